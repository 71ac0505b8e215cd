"""Odds, against icepool and against sums worked by hand."""

from fractions import Fraction

import pytest
from icepool import Die, d, d6
from icepool import map as chain

from rules.refusal import Refused
from tests.support import fighter

COIN = d(2) - 1


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)}


def test_a_do_with_spare_coins(start):
    game = start("coin", fighter("A", "fixed=lucky variable=courage"))
    assert game.odds("do A dodge --hard").results == chances((5 @ COIN >= 3).if_else("success", "fail"))


def test_power_ten_with_bloodlust_endurance_and_a_counter(start):
    big = "power=10 toughness=30"
    game = start(
        "coin", fighter("A", f"{big} variable=bloodlust weapon=2"), fighter("X", f"{big} variable=endurance side=x")
    )
    roll = 10 @ COIN
    damage = COIN.if_else(chain(lambda a, b: min(a, b), roll.highest(2), roll), roll.highest(2)) + 2
    lands = 2 @ COIN == 2
    changes = game.odds("attack A force X --choose react=counter").changes
    assert changes["X", "toughness"] == chances(-lands.if_else(COIN.if_else((damage + 1) // 2, damage), 0))
    assert changes["A", "toughness"] == chances(-lands.if_else(COIN.if_else(roll // 2, 0), 0))


def test_special_damage_stops_at_its_cap(start):
    game = start("coin", fighter("A", "power=0"), fighter("X", "toughness=2 side=x"))
    changes = game.odds("attack A force X --ruled success-special --why x").changes
    assert changes["X", "toughness"] == {0: Fraction(1, 2), -1: Fraction(3, 8), -2: Fraction(1, 8)}


def test_open_ended_tosses_are_exact(start):
    game = start("coin", fighter("A", "mind=3"), fighter("B", "mind=3 max_mind=9"))
    assert game.odds("mental A").changes["A", "mind"] == {-1: Fraction(1, 2), -2: Fraction(1, 4), -3: Fraction(1, 4)}
    assert game.odds("mental B").changes["B", "mind"] == {-2: Fraction(1, 4), -3: Fraction(3, 4)}
    assert game.odds("retag GM A focus --choose A:will=no").results["success"] == Fraction(2, 3)
    game("house last-toss=free")
    assert game.odds("mental A").changes["A", "mind"][-3] == Fraction(1, 8)


@pytest.mark.parametrize("target", [4, 10, 15])
def test_contests(start, target):
    game = start("3d6", "character A", "character B", "character C")

    def winner(*margins):
        return "ABC"[margins.index(max(margins))] if margins.count(max(margins)) == 1 else "draw"

    margins = target - 3 @ d6, 10 - 3 @ d6, 12 - 3 @ d6
    assert game.odds(f"contest A {target} B 10 C 12").results == chances(chain(winner, *margins, star=False))
    opposed = chain(lambda a, b: "failure" if a < 0 else "success" if a > b else "blocked", *margins[:2])
    assert game.odds(f"oppose A {target} B 10").results == chances(opposed)


@pytest.mark.parametrize(("level", "mine"), [(0, d(2)), (3, d(8)), (20, d(100)), (60, d(100) + 60)])
@pytest.mark.parametrize(("difficulty", "theirs"), [(1, d(4)), (10, d(30)), (50, d(100) + 50)])
def test_step_dice(start, level, mine, difficulty, theirs):
    game = start("step", f"character A body={level} xp=3", "house xp=after")
    assert game.odds(f"check A body {difficulty}").results == chances((mine > theirs).if_else("success", "failure"))
    with_xp = game.odds(f"check A body {difficulty} --choose xp=3").results
    assert with_xp == chances((mine + 3 > theirs).if_else("success", "failure"))


@pytest.mark.parametrize(
    ("expression", "die"),
    [
        ("30d6", 30 @ d6),
        ("4d6kh3", d6.highest(4, 3)),
        ("(2d6+1d4)*2/3", (2 @ d6 + d(4)) * 2 // 3),
        ("+".join(["1d10"] * 9), 9 @ d(10)),
        ("20b6+5b10>=5", 20 @ (d6 >= 5).if_else(1, 0) + 5 @ (d(10) >= 5).if_else(1, 0)),
        ("d66", Die([10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)])),
    ],
)
def test_sums_and_pools(start, expression, die):
    assert start("free").odds(f"roll GM {expression}").totals == chances(die)


@pytest.mark.parametrize("line", ["roll GM 200d10000", "roll GM 40d20kh3", "roll GM 3r6>=4", "scene battle"])
def test_past_the_budget_it_refuses(start, line):
    with pytest.raises(Refused, match="odds-budget"):
        start("coin", fighter("A", "count=2")).odds(line)


def test_the_answers_to_an_open_question_are_compared(start, tosslog):
    game = start("coin", fighter("A"))
    game.asks("do A force --faces T")
    before = game.path.read_bytes()
    answers = tosslog("odds", game.path, "--json").json["answers"]
    assert answers["no"] == {"results": {"fail": "1"}, "changes": {}}
    assert answers["yes"]["results"] == {"success-special": "1/4", "fail": "1/2", "fail-special": "1/4"}
    assert "success 25.0%  special 25.0%  A mind -2.0" in tosslog("odds", game.path).out
    assert game.path.read_bytes() == before


def test_odds_are_on_the_sheets_at_any_point(start, tosslog):
    game = start("coin", fighter("A"), "tag A confusion")
    assert [
        tosslog("odds", game.path, "--at", at, "--json", "do A force").json["results"]["success"] for at in (1, 2)
    ] == ["1/2", "1/4"]
    assert "1/4  25.0%  ████████" in tosslog("odds", game.path, "do", "A", "force").out


def test_a_loss_from_a_number_of_the_tables_own_is_among_the_changes(start):
    odds = start("coin", "character Aki power=1 speed=1 toughness=1 mind=1 money=9").odds(
        "roll Aki 1d2 --lose Aki:money"
    )
    assert odds.changes == {("Aki", "money"): {-1: Fraction(1, 2), -2: Fraction(1, 2)}}
