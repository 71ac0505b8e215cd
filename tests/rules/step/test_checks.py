import pytest

LADDER = {0: 2, 1: 4, 2: 6, 3: 8, 4: 10, 5: 12} | dict.fromkeys(range(6, 10), 20) | dict.fromkeys(range(10, 15), 30)
NAMED = {"trivial": 0, "easy": 1, "average": 2, "hard": 3, "very-hard": 4, "extreme": 5, "master": 6, "superhuman": 10}


@pytest.fixture
def game(start):
    return start(
        "step", "character A ego=3 empathy=4 knack=2 body=0 specialties=swim,talk xp=5", "character B knack=2 xp=1"
    )


def test_every_rung_of_the_ladder(game):
    for level in range(-2, 53):
        sides, plus = LADDER.get(max(level, 0), 100), level if level >= 50 else 0
        game.refuses(f"check A body{level:+} 0 --faces {sides + 1},1", "impossible-face")
        game(f"check A body{level:+} 0 --faces {sides},1")
        assert f"{sides + plus} against 1" in game.story()


@pytest.mark.parametrize(("name", "level"), [*NAMED.items(), ("godlike", 15), ("超絶", 50)])
def test_a_difficultys_name_is_its_lowest_level(game, name, level):
    game(f"check A knack {name}")
    assert f"Difficulty: level {level}," in game.story()


def test_a_tie_fails(game):
    assert [game(f"check A knack 2 --faces {faces}")["result"] for faces in ("4,4", "5,4")] == ["failure", "success"]
    assert game("oppose A knack B knack --faces 4,4")["result"] == "failure"


@pytest.mark.parametrize(
    ("depth", "level"), [("ankle", 6), ("knee", 5), ("waist", 4), ("chest", 3), ("shoulder", 2), ("水中", 2)]
)
def test_modifiers_are_summed_before_the_die_is_chosen(game, depth, level):
    game(f"check A ego+1 2 --with swim --with talk --with swim --water {depth}")
    assert f"level {level}, d" in game.story().split("\n")[1]


def test_aids_belong_to_someone_in_the_check(game):
    assert game.refuses("check A ego 2 --with climb", "unknown")
    assert game.refuses("check A ego 2 --water B:knee", "not-in-check")
    assert game.refuses("oppose A knack B knack --water B:knee --faces 6,5", "impossible-face")


def test_a_crowd_takes_the_lower_of_empathy_and_knack(game):
    assert game.refuses("crowd A 2 --faces 7,1", "impossible-face")
    assert game("crowd A 2 --mod 1 --faces 8,1", "crowd A 2 --ability empathy --faces 10,1")["result"] == "success"


def test_experience_is_spent_before_the_roll_only_under_a_house_rule(game):
    game.refuses("check A knack 2 --xp 1", "xp-off")
    assert game("house xp=before", "check A knack 2 --xp 2 --faces 3,4")["result"] == "success"
    game.refuses("check A knack 2 --xp 4", "not-enough-xp")
    assert game("check A knack 2 --faces 3,4", defaults=False)["result"] == "failure"


def test_after_the_roll_the_loser_is_asked_if_they_can_turn_it(game):
    game("house xp=after")
    assert game.asks("check A knack 2 --faces 2,4")["options"] == ["0", "3", "4", "5"]
    assert (game("answer 4")["result"], game["A"]["xp"], game.board["npc_budget"]) == ("success", 1, 1)
    assert game("oppose A knack B knack --faces 5,3", defaults=False)["result"] == "success"
    assert game("oppose A knack B knack --faces 4,3 --choose B:xp=1")["result"] == "failure"
