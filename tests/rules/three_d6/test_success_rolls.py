from itertools import product

import pytest

from rules.engine.wire import fields_of
from rules.grammar.line import Line


def by_the_text(roll, target):
    """Worded as the source text words it, not as the table of rows."""
    fumble = roll == 18 or (target <= 15 if roll == 17 else False) or roll - target >= 10
    critical = roll <= target and (roll in (3, 4) or (target - roll >= 10 and roll < 7))
    return "fumble" if fumble else "critical" if critical else "success" if roll <= min(target, 16) else "failure"


@pytest.fixture
def game(start):
    return start("3d6", "character A DX=12 sword=14:physical hp=10", "character B DX=11 HT=11 hp=10")


def test_every_roll_at_every_target(game):
    with game.recorder.all_or_nothing():
        for target, faces in product(range(-10, 31), product("123456", repeat=3)):
            outcome = game.recorder.add(
                Line(f"check A {target} --faces {','.join(faces)}"), defaults=True
            ).action.outcome
            roll = sum(map(int, faces))
            assert fields_of(outcome) == {"result": by_the_text(roll, target), "margin": target - roll}


def test_the_working_shows_base_modifier_faces_and_margin(game):
    game("check A sword-3 --faces 3,3,4")
    assert (
        "sword 14, modifier -3 = 11\nA rolls 3d6 for the check: 3 3 4\nRolled 10 against 11: margin 1" in game.story()
    )


def test_bad_faces_and_traits_are_refused(game):
    assert "7 is not a face of the d6" in game.refuses("check A sword --faces 1,2,7", "impossible-face")
    assert "Did you mean: sword" in game.refuses("check A swrod", "unknown")


def test_a_critical_or_fumble_rolls_on_its_table(game):
    game.refuses("table critical 4-18=x", "row-missing")
    game("table クリティカル 3-10=double 11-18=stun", "table fumble 3-18=trip")
    assert game("check A sword --faces 1,1,1,6,6,6")["text"] == "stun"
    assert game("check A sword --faces 6,6,6,1,1,1")["total"] == 3


def test_a_check_takes_one_passive_action_from_each_other_character(game):
    game("check A sword --faces 3,3,3", "check A sword --faces 6,5,5", "respond B DX --to 3 --faces 3,3,3")
    assert game.refuses("respond B HT --to 3", "second-response")
    assert game.refuses("respond A DX --to 3", "own-action")
    assert game.refuses("respond B DX --to 4", "nothing-to-answer")
    assert game("undo", "respond B HT --to 3 --faces 3,3,3")["result"] == "success"
    assert game("amend respond B DX+1 --to 3")["margin"] == 3
    game("undo", "undo", "undo", "undo")
    assert game.refuses("respond B DX --to 3", "taken-back")


def test_an_effect_takes_any_passive_action_but_the_same_one(game):
    game("effect A damage", "respond B HT --to 3", "respond B DX --to 3", "respond A DX --to 3")
    assert game.refuses("respond B HT+2 --to 3", "same-response")


def test_a_move_lasts_until_the_next_active_action(game):
    game("check A sword --move spin:1 --move vault:1", "effect B damage", "respond A DX --to 4")
    assert game["A"]["size"] == 2
    assert "coming out of a showy move" in game.story()
    game("contest B DX A DX --move leap:1")
    assert (game["A"]["size"], game["B"]["size"]) == (0, 1)


def test_an_effect_may_be_negative_but_takes_nothing_then(game):
    assert game("effect A damage 1D-3 --lose B:hp --faces 1")["total"] == -2
    game("effect A damage 2D+1 --lose B:hp --faces 6,6")
    assert game["B"]["hp"] == -3


def test_a_table_must_have_one_row_for_every_possible_total(game):
    game.refuses("table t 1-5=a 5-9=b", "rows-overlap")
    game('table t -2-0=none 2="a scratch" 4=b 6=c')
    assert game("effect A x 1D3*2 --table T --faces 1")["text"] == "a scratch"
    assert "no row for 1" in game.refuses("effect A x 1D3 --table t", "row-missing")
