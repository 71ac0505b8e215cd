import pytest

from tests.support import fighter


@pytest.fixture
def game(start):
    return start(
        "coin", *(fighter(name, f"speed={speed}") for name, speed in zip("ABCDE", (4, 4, 4, 6, 2), strict=True))
    )


def order(game):
    return " ".join(map("".join, game.board["order"]))


def test_ties_are_tossed_for_until_none_is_left(game):
    game("scene battle --faces HHH TTH TH")
    assert (order(game), game.board["turn"]) == ("D C B A E", ["D"])


def test_a_group_has_its_slowest_speed_and_talk_beats_coins(game):
    game("system turn-order --group D,E --first C --faces TH")
    assert order(game) == "C B A DE"


@pytest.mark.parametrize("kind", ["past", "action", "after", "player", "master"])
def test_other_scenes_are_free_play_and_refresh_reactions(game, kind):
    game("scene battle --first A,B", "set A reaction=no", f"scene {kind} A title")
    assert (game.board["system"], order(game), game.board["turn"], game["A"]["reaction"]) == ("free-play", "", [], True)


def test_next_passes_over_the_fallen_and_counts_rounds(game):
    game("scene battle --first A,B", "set A mind=0", "next")
    assert game.board["turn"] == ["B"]
    game("next", "next", "next")
    assert (game.board["turn"], game.board["round"]) == (["D"], 2)


def test_a_check_out_of_turn_needs_the_gms_leave(game):
    game("scene battle --first A,B")
    game.refuses("do A force", "out-of-turn")
    assert game("do A force --out-of-turn --faces H", "do @ force --faces H")["result"] == "success"


def test_when_the_acting_place_leaves_nobody_has_the_turn(game):
    game("scene battle --first A,B", "next", "leave A")
    assert game.board["turn"] == []
    game.refuses("do @ force", "no-single-turn")
    game(fighter("F", "speed=5"), "enter A", "next")
    assert (order(game), game.board["turn"]) == ("D F B C A E", ["B"])


def test_the_absent_neither_act_nor_are_targeted(game):
    game("leave A")
    for line in ("do A force", "attack B force A", "mental A", "leave A"):
        assert game.refuses(line, "absent")


def test_with_nobody_standing_there_is_no_next(start):
    game = start("coin", fighter("A"), "set A mind=0", "scene battle")
    game.refuses("next", "nobody-standing")
    game("set A mind=1", "next")
    assert game.board["turn"] == ["A"]


def test_actions_past_a_time_limit_are_overtime(game):
    game("system 時間制限10分")
    game.now += 600
    game("do A force --faces H")
    assert "Overtime" not in game.story()
    game.now += 1
    game("do A force --faces H")
    assert "Overtime" in game.story()
