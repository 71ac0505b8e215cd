import pytest


@pytest.fixture
def game(start):
    return start("step", "character A ego=0 empathy=2 knack=3")


def fear(game):
    return game["A"]["fear"], game["A"]["penalty"], game["A"]["fatigue"]


@pytest.mark.parametrize(
    ("intensity", "effect"),
    list(
        enumerate(
            (
                "Startled",
                "Startled",
                "Cold",
                "Trembling",
                "Panic",
                "Confusion",
                "Withdrawal",
                "Madness",
                "Death",
                "Death",
            ),
            -2,
        )
    ),
)
def test_each_row_of_the_fear_table(game, intensity, effect):
    assert game(f"psych A {intensity} --faces 1,2")["result"] == "affected"
    assert fear(game) == (intensity, max(intensity, 0), 0)
    assert effect in game.story()


def test_a_tie_resists_and_a_slight_fright_needs_no_roll(game):
    assert game("psych A 1 --faces 2,2")["result"] == "resisted"
    assert game("psych A -3 --ruled affected --why no")["unused"] == ["--ruled affected"]
    assert fear(game) == (None, 0, 0)


@pytest.mark.parametrize(("house", "penalty"), [("worst", 2), ("adds", 3)])
def test_penalties_keep_the_worst_or_add(game, house, penalty):
    game(f"house fear={house}", "psych A 2 --faces 1,2", "psych A 1 --faces 1,8")
    assert fear(game) == (2, penalty, 0)


def test_fatigue_offsets_the_penalty_and_outlasts_recovery(game):
    game("psych A 2 --faces 1,2")
    game.refuses("check A knack 0 --faces 5,1", "impossible-face")
    game.refuses("offset A 3", "offset-too-much")
    game("offset A 1", "check A knack 0 --faces 6,1")
    assert fear(game) == (2, 1, 1)
    game("recover A")
    assert fear(game) == (None, 0, 1)


def test_the_gms_own_effect_leaves_fear_alone(game):
    assert game("psych A 6 --effect tempted --faces 1,2")["text"] == "tempted"
    assert fear(game) == (None, 6, 0)


def test_the_dead_do_nothing_more(game):
    game("psych A 6 --faces 1,2")
    for line in ("check A knack 2", "psych A 1", "offset A 1", "recover A"):
        assert game.refuses(line, "dead")
