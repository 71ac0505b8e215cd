import pytest

from tests.support import AKI, WOLF, faults, fighter, forge, replace


@pytest.fixture
def game(start):
    game = start("coin", AKI, WOLF, fighter("Ben"), "set Aki weapon=5", "set Wolf toughness=3")
    game.asks("attack Aki force Wolf --choose react=counter --faces H HHH HH TT")
    game("answer no", "ruling 6 It stands.", "set Wolf mind=1 --about 6", "ruling 6 No it doesn't.", "undo")
    return game


def test_it_shows_sheets_steps_rules_sources_chance_verdict_and_rulings(game, tosslog):
    shown = tosslog("explain", game.path, 6).out
    for part in (
        "Wolf  toughness ███░░░░░░░ 3/9",
        "3 rolled, weapon +5 = 8",
        "(Ruling; house rule damage-cap)",
        "H H H  [tossed by hand and typed in]",
        "Aki does not Assist  [answered when asked]",
        "Wolf counters (given ahead)",
        "Wolf does not Assist (default)",
        "1/2 = 50.0%",
        "follows from the rules",
        "Ruling on #6: It stands.",
        "Wolf: mind 4 → 1",
    ):
        assert part in shown
    assert "Ben" not in shown and "doesn't" not in shown


@pytest.mark.parametrize("damage", ["DELETE FROM marks WHERE kind = 'about'", "UPDATE marks SET subject = 5"])
def test_a_damaged_index_hides_no_ruling_and_is_named_by_the_audit(game, tosslog, damage):
    damaged = forge(game.path, damage)
    assert tosslog("explain", damaged, 6).out == tosslog("explain", game.path, 6).out
    assert faults(damaged) == [(None, "tampered")]


def test_an_index_forged_with_its_tally_is_named_too(game):
    assert faults(
        forge(game.path, *(f"DELETE FROM {table} WHERE kind = 'about'" for table in ("marks", "tallies")))
    ) == [(None, "tampered")]


def test_another_reading_plays_the_same_faces(game, tosslog):
    what_if = tosslog("explain", game.path, 6, "--house", "damage-cap=last").out.split("The same faces")[1]
    assert "Wolf: toughness 3 → 0" in what_if


def test_it_says_when_the_other_reading_needs_a_toss_that_nobody_made(start, tosslog):
    game = start("coin", fighter("A", "variable=fighting-spirit"), "do A force")
    assert "needs a toss that nobody made" in tosslog("explain", game.path, 2, "--house", "zero-tosses=toss-one").out


def test_drawn_faces_are_proved_after_a_reveal(start, tosslog):
    game = start("free", "roll GM 2d6")
    assert "cannot be checked until" in tosslog("explain", game.path, 1).out
    game("reveal")
    shown = tosslog("explain", game.path, 1).out
    assert "[sealed draw 1 to 2]" in shown and "match the revealed seed" in shown


def test_a_forged_action_is_not_explained_away(game, tosslog):
    forged = forge(game.path, replace(6, '"after":1', '"after":0'), rechain=True)
    assert [finding["kind"] for finding in tosslog("explain", forged, 6, "--json").json["findings"]] == [
        "differs",
        "typed",
    ]


@pytest.mark.parametrize(
    ("roll", "chance"), [("2b2 --faces 2,1", "1/2"), ("choice[a,b,c] --faces 1", "1/3"), ("x2 1d6 --faces 1,1", None)]
)
def test_a_roll_with_no_total_has_its_true_chance_or_none(start, tosslog, roll, chance):
    assert tosslog("explain", start("free", f"roll GM {roll}").path, 1, "--json").json["chance"] == chance


def test_a_ruling_that_stands_is_shown_with_its_action_in_replays_too(game, tosslog, tmp_path):
    assert tosslog("replay", game.path, "--from", 6, "--to", 6).out.endswith(
        "}\n    Later ruling (#7): It stands.\n    The GM later changed a sheet over this (#8)\n"
    )
    tosslog("export", game.path, "out.html")
    assert (tmp_path / "out.html").read_text("utf-8").count("Later ruling") == 1
