import pytest

from tests.support import fighter


@pytest.mark.parametrize(
    ("sheet", "faces", "mind"),
    [
        ("mind=10", "TTH", 7),
        ("mind=5 max_mind=10", "H", 4),
        ("mind=4 max_mind=10", "HTH", 1),
        ("fixed=optimist", "H", 8),
        ("fate=hollow", "TTH", 8),
    ],
)
def test_a_mental_costs_its_tosses(start, sheet, faces, mind):
    assert start("coin", fighter("A", sheet), f"mental A --faces {faces}")["A"]["mind"] == mind


@pytest.mark.parametrize(
    ("field", "faces", "key", "value"),
    [
        ("psychology", "HH HHT", "mind", 4),
        ("first-aid", "HH THT", "toughness", 3),
        ("psychology --choose assist=yes", "TT HH THT", "mind", 4),
        ("first-aid --choose assist=yes", "TT HH TTHHHHHHHHHT", "toughness", 10),
    ],
)
def test_healing_restores_its_tosses(start, field, faces, key, value):
    game = start("coin", fighter("A"), fighter("B"), "set B toughness=0 mind=1")
    game(f"heal A {field} B --faces {faces}")
    assert game["B"][key] == value


def test_failed_healing_costs_the_healer(start):
    assert start("coin", fighter("A"), "heal A first-aid A --faces HT")["A"]["mind"] == 9


def test_psychology_heals_neither_oneself_nor_the_emotionless(start):
    game = start("coin", fighter("A"), fighter("B", "fixed=emotionless"))
    assert game.refuses("heal A psychology A", "needs-another")
    assert game.refuses("heal A psychology B", "emotionless-patient")
    assert game.refuses("heal A force B", "cannot-heal-with")


def test_parting_takes_a_do_unless_by_flight_or_courage(start):
    game = start("coin", fighter("X"), fighter("A", "fate=enthralled:X"), dice="table")
    game.refuses("part X", "not-enthralled")
    assert game("part A --faces HT")["result"] == "fail"
    assert [game(f"set A variable={tag}", "part A")["result"] for tag in ("flight", "courage")] == ["success"] * 2
