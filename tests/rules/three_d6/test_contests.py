import pytest

from rules.engine.wire import fields_of


@pytest.fixture
def game(start):
    return start("3d6", "character A odd=16 ST=40 IQ=40", "character B", "character C")


@pytest.mark.parametrize(
    ("faces", "winner", "gap"),
    [("3,3,3 3,3,4 6,6,6", "A", 1), ("3,3,4 3,3,3 3,3,3", None, 0), ("6,6,6 6,6,5 6,6,1", "C", 4)],
)
def test_the_highest_margin_wins_even_if_all_failed(game, faces, winner, gap):
    reply = game(f"contest A 10 B 10 C 10 --faces {faces}")
    assert (reply["winner"], reply["gap"]) == (winner, gap)


@pytest.mark.parametrize(
    ("kind", "cap"),
    [("physical", 30), ("mental", 20), ("physical-cinematic", 20), ("mental-cinematic", 16), ("uncapped", 42)],
)
def test_a_class_caps_the_target_after_modifiers_and_outlives_a_set(game, kind, cap):
    game(f"set A skill=1:{kind}", "set A skill=40")
    assert game("contest A skill+2 B 3 --faces 1,1,1,1,1,1")["gap"] == cap - 3
    assert game("check A skill+2 --faces 1,1,1")["margin"] == 39


def test_attributes_have_their_classes_by_themselves(game):
    assert [game(f"contest A {trait} B 3 --faces 1,1,1,1,1,1")["gap"] for trait in ("ST", "IQ")] == [27, 17]


def test_a_trait_with_no_class_is_refused_only_where_it_matters(game):
    game("contest A odd B 10")
    game.refuses("contest A odd+1 B 10", "needs-class")
    assert game("house contest-caps=off", "contest A odd+9 B 3 --faces 1,1,1,1,1,1")["gap"] == 22


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ("4,4,4", {"result": "failure"}),
        ("3,3,4 6,6,6", {"result": "success", "gap": 0}),
        ("3,3,2 3,3,3", {"result": "success", "gap": 1}),
        ("3,3,3 3,3,3", {"result": "blocked", "gap": 0}),
        ("3,3,3 1,1,1", {"result": "blocked", "gap": 6}),
    ],
)
def test_an_opposed_contest(game, faces, outcome):
    game(f"oppose A 10 B 10 --faces {faces}")
    assert fields_of(game.last.outcome) == outcome
    game.refuses("respond C 10 --to 4", "oppose-answered")


def test_a_failed_defence_may_count_as_zero(game):
    assert game("house failed-defence=counts-zero", "oppose A 10 B 10 --faces 3,3,4,6,6,6")["result"] == "blocked"
