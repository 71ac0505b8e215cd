import pytest

from tests.support import fighter


@pytest.fixture
def game(start):
    return start("coin", fighter("A"), fighter("B", "speed=1"), fighter("X", "side=foes"))


@pytest.mark.parametrize(
    ("faces", "opposed", "held"), [("H T", "success", "success"), ("H H", "success", "fail"), ("T H", "fail", "fail")]
)
def test_ties_go_to_the_starter_but_in_a_hold_to_whoever_resists(game, faces, opposed, held):
    assert game(f"oppose A force X force --faces {faces}")["result"] == opposed
    assert game(f"restrain A force X force --faces {faces}")["result"] == held


def test_an_apathetic_opponent_loses_without_a_toss(game):
    assert game("tag X apathy", "oppose A force X force --faces T")["result"] == "success"


def test_a_faster_resister_needs_one_fewer_but_never_none(game):
    assert game("restrain B force X dodge --faces H H")["result"] == "fail"
    assert game("restrain B force X force --faces H T")["result"] == "success"


def test_a_hold_bars_checks_shares_damage_and_runs_out(game):
    game("restrain A force X force --faces H T", "set A armour=1", "set B weapon=2")
    game.refuses("do A force", "in-hold")
    game("attack B force X --faces H HHH")
    assert (game["X"]["toughness"], game["A"]["toughness"]) == (7, 9)
    game("scene action", "next")
    assert game["X"]["held_by"] == "A"
    game("next")
    assert game["A"]["holding"] is game["X"]["held_by"] is None


@pytest.mark.parametrize("line", ["escape X force A force --faces T T", "release A", "leave X", "set A mind=0"])
def test_a_hold_ends(game, line):
    game("restrain A force X force --faces H T", line)
    assert game["A"]["holding"] is game["X"]["held_by"] is None


def test_only_the_right_people_hold_escape_and_release(game):
    game("set A power=0")
    assert game.refuses("restrain A force X force", "too-weak-to-hold")
    assert game.refuses("escape X force A force", "not-held-by")
    assert game.refuses("release A", "not-holding")
