import random
import shutil
from collections import Counter

import pytest

from sessions.analysis.fairness import binomial_p, judge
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
    assert luck["checks"] == {"A": {"checks": 3, "successes": 2, "expected": "5/4"}}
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
