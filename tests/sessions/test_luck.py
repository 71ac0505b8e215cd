import random
import shutil
from collections import Counter
from itertools import islice

import pytest

from sessions.analysis.fairness import binomial_p, judge
from sessions.analysis.odds.hindsight import Hindsight
from tests.chat_logs import classic_page
from tests.play import GAMES, random_play
from tests.support import fighter


def cries_foul(seen):
    return any(tally.verdict == "unfair" for tally in judge(seen))


@pytest.mark.parametrize("characters", [1, 5, 40])
def test_fair_dice_are_accused_in_at_most_one_session_in_twenty(characters):
    rng, sessions = random.Random(characters), 4000 // (characters + 4)

    def session():
        return {
            (str(who), sides): Counter(rng.choices(range(1, sides + 1) if sides else "HT", k=rng.randint(1, 300)))
            for who in range(characters)
            for sides in (0, 6, 100)
        }

    assert sum(cries_foul(session()) for _ in range(sessions)) <= 0.05 * sessions


@pytest.mark.parametrize(("loaded", "fair"), [(1, 0), (5, 0), (1, 5)])
def test_a_sixty_percent_coin_is_caught_in_five_hundred_tosses(loaded, fair):
    rng = random.Random(loaded + fair)

    def session():
        seen = {(f"L{who}", 0): Counter(rng.choices("HT", (6, 4), k=500 // loaded)) for who in range(loaded)}
        return seen | {(f"F{who}", 0): Counter(rng.choices("HT", k=500)) for who in range(fair)}

    assert sum(cries_foul(session()) for _ in range(200)) >= 180


def test_the_binomial_test_is_exact():
    assert binomial_p(9, 10, 0.5) == pytest.approx(2 * 11 / 1024)
    assert binomial_p(0, 12, 1 / 6) == pytest.approx(2 * (5 / 6) ** 12)


def test_faces_and_successes_are_counted_once_across_files(start, tosslog, tmp_path):
    game = start("coin", fighter("A"), "do A force --faces H", "do A dodge --faces HT", "amend do A senses")
    shutil.copyfile(game.path, tmp_path / "copy.tosslog")
    other = start("3d6", "character a", "check a 10 --faces 1,2,3")
    luck = tosslog("luck", game.path, "copy.tosslog", other.path, "--json").json
    assert luck["checks"] == {
        "A": {"checks": 3, "successes": 2, "expected": "5/4", "criticals": 0, "fumbles": 0, "mean": None}
    }
    assert [(one["die"], one["rolls"], one["verdict"]) for one in luck["dice"] if one["who"]] == [
        ("coin", 3, "too-few"),
        ("d6", 3, "too-few"),
    ]
    assert "too few rolls to tell" in tosslog("luck", game.path).out


def test_choosing_to_assist_is_not_counted_as_luck(start, tosslog):
    game = start("coin", fighter("A"))
    game.asks("do A force --faces T HH")
    game("answer yes")
    assert tosslog("luck", game.path, "--json").json["checks"]["A"]["expected"] == "3/4"


@pytest.fixture
def room(tosslog, tmp_path):
    bonus = "ボーナス・ペナルティダイス"
    messages = [
        ("main", "Aki", "CCB<=50 【目星】 (1D100<=50) ＞ 2 ＞ 決定的成功/スペシャル"),
        ("main", "Aki", "CCB<=50 部屋を【目星】 (1D100<=50) ＞ 40 ＞ 成功"),
        ("other", "Aki", "CCB<=20 回避 (1D100<=20) ＞ 99 ＞ 致命的失敗"),
        ("main", "Ben", f"CC1<=50 (1D100<=50) {bonus}[1] ＞ 85, 65 ＞ 65 ＞ 失敗"),
        ("main", "Ben", "1d6 (1D6) ＞ 4"),
        ("main", "Ben", "K20 KeyNo.20c[10] ＞ 2D:[1,3]=4 ＞ 2"),
        ("main", "Ben", "XX1 (XX1) ＞ 5[2,3] ＞ 5"),
        ("main", "Ben", "XX2 (XX2) ＞ 11[2,9] ＞ 11"),
        ("main", "KP", "SCCB<=50 (1D100<=50) ＞ 60 ＞ 失敗"),
    ]
    (tmp_path / "log.html").write_text(classic_page(messages), "utf-8")
    tosslog("import", "log.html", "room.tosslog")
    return "room.tosslog"


def test_imported_checks_are_counted_by_character_and_skill(room, tosslog):
    luck = tosslog("luck", room, "--json").json
    assert luck["checks"] == {
        "Aki": {"checks": 3, "successes": 2, "expected": "6/5", "criticals": 1, "fumbles": 1, "mean": 47.0},
        "Ben": {"checks": 1, "successes": 0, "expected": "3/4", "criticals": 0, "fumbles": 0, "mean": 85.0},
    }
    assert {skill: one["successes"] for skill, one in luck["skills"]["Aki"].items()} == {"目星": 2, "回避": 0}
    assert (luck["uncounted"], luck["mean_of"]) == (3, "d100")
    bens = {one["die"]: one["rolls"] for one in luck["dice"] if one["who"] == "Ben"}
    assert bens == {"d6": 3, "d10": 1, "d100": 1}
    assert "KP" in tosslog("luck", room, "--json", "--gm").json["checks"]


def test_the_table_comes_first_and_histograms_on_request(room, tosslog):
    lines = tosslog("luck", room).out.splitlines()
    assert [line.split() for line in lines[2:4]] == [
        ["Aki", "3", "2", "1.2", "+0.8", "1", "1", "47.0"],
        ["Ben", "1", "0", "0.8", "-0.8", "0", "0", "85.0"],
    ]
    assert lines[4].startswith("3 rolls are not in the table")
    assert "91-100" not in "".join(lines) and "91-100" in tosslog("luck", room, "--histograms").out


def test_it_filters_by_character_and_tab(room, tosslog):
    assert list(tosslog("luck", room, "--json", "--who", "be").json["checks"]) == ["Ben"]
    assert tosslog("luck", room, "--json", "--tab", "other").json["checks"]["Aki"]["checks"] == 1
    assert "other" in tosslog("luck", room, "--tab", "othr", status=2).err
    assert "KP" not in tosslog("luck", room, "--who", "Zed", status=2).err


def test_the_page_has_the_same_table(room, tosslog, tmp_path):
    tosslog("export", room, "room.html")
    page = (tmp_path / "room.html").read_text("utf-8")
    assert "<th>Aki</th><td>3</td><td>2</td><td>1.2</td><td>+0.8</td><td>1</td><td>1</td>" in page
    assert "KP" not in page and 'class="histogram"' in page


def test_a_games_own_rolls_count_in_a_recorded_session(start, tosslog):
    game = start("free", "house bcdice=ShinobiGami", "character Aki", "roll Aki SG>=7 【刀術】 --faces 6,6")
    game("roll Aki SG --faces 1,1", "rename Aki Rin")
    luck = tosslog("luck", game.path, "--json").json
    assert luck["checks"] == {
        "Rin": {"checks": 1, "successes": 1, "expected": "7/12", "criticals": 1, "fumbles": 1, "mean": 3.5}
    }
    assert list(luck["skills"]["Rin"]) == ["刀術"]


def test_explain_gives_the_chance_of_an_imported_result(room, tosslog):
    assert "1/20 = 5.0%" in tosslog("explain", room, 1).out


def test_two_imports_of_one_log_count_once(room, tosslog):
    tosslog("import", "log.html", "again.tosslog", "--rename", "KP=GM")
    assert tosslog("luck", room, "again.tosslog", "--json").json["checks"]["Aki"]["checks"] == 3


@pytest.mark.parametrize("rules", GAMES)
def test_odds_that_are_kept_from_one_action_to_the_next_are_those_worked_out_afresh(start, rules):
    game = start(rules)
    for _ in islice(random_play(rules, random.Random(5), game.recorder, game.recorder.record), 400):
        pass
    keeping = Hindsight(game.view)
    for action, before in game.view.walk_before():
        if action.number and action.outcome.verdict:
            assert keeping.as_played(before, action) == Hindsight(game.view).as_played(before, action)
        keeping.pass_by(action)
