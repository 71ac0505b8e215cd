import pytest

from rules.engine.events import Answered
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from tests.support import AKI, WOLF, fighter


@pytest.fixture
def game(start):
    return start("coin", AKI, WOLF)


def answers(game):
    return [(answer.who, answer.key, answer.value, answer.how) for answer in game.last.of(Answered)]


def test_an_unanswered_question_waits_with_the_effects_so_far(game):
    question = game.asks("attack Aki force Wolf --choose assist=yes --faces H HT HHH")
    assert (question["who"], question["key"], question["default"], game["Aki"]["mind"]) == ("Wolf", "react", "none", 6)
    game.refuses("note later", "waiting")
    assert "The answers are: none, counter" in game.refuses("answer maybe", "not-on-offer")
    assert game("answer なし") == {"status": "done", "action": 3, "result": "success"}
    game.refuses("answer none", "no-question")


def test_of_two_racing_answers_one_lands(game):
    first = game.asks("attack Aki force Wolf --faces H HHH")["id"]
    with View.open(game.path, THE_GM) as other:
        game.recorder, mine = Recorder(other), game.recorder
        game(f"answer no --to {first}", defaults=False)
    game.recorder = mine
    game.refuses(f"answer yes --to {first}", "question-closed")


def test_too_few_faces_wait_for_the_rest_and_are_never_made_up(game):
    assert game.asks("attack Aki force Wolf --choose assist=no --faces H H")["count"] == 2
    game.refuses("answer H", "too-few-faces")
    game.refuses("answer HHH", "faces-left-over")
    assert game.asks("answer H")["count"] == 1
    game("answer 裏")
    assert game["Wolf"]["toughness"] == 7


def test_resuming_keeps_the_faces_already_drawn(game):
    game.asks("do Aki dodge")
    before = list(game.last.events)
    game.refuses("answer yes --faces HH", "program-tosses")
    game("answer yes")
    assert game.last.events[: len(before)] == before


def test_the_log_says_where_each_answer_came_from(game):
    game("always foes react=sprint")
    game.asks("attack Aki force Wolf --faces H HHH TT")
    game("answer no")
    assert answers(game) == [("Aki", "assist", "no", "typed"), ("Wolf", "react", "sprint", "standing")]
    game("next", "attack Aki force Wolf --choose react=none --faces H TTT")
    assert answers(game) == [("Aki", "assist", "no", "default"), ("Wolf", "react", "none", "chosen")]


def test_a_characters_standing_answer_beats_the_sides_until_it_is_ended(game):
    game("always party assist=yes", "always Aki assist=no", "do Aki force --faces T")
    assert game("always Aki assist=ask", "do Aki force --faces T HH")["result"] == "success-special"


def test_choices_are_used_in_order_and_the_last_is_never_used_up(start):
    game = start("coin", fighter("A", "targets=4"), fighter("X", "count=4 side=foes"))
    game(
        "attack A force X1 X2 X3 X4 --choose react=parry --choose react=sprint --choose X2:react=dodge"
        " --ruled success --why x"
    )
    assert [value for _, key, value, _ in answers(game) if key == "react"] == ["parry", "dodge", "sprint", "sprint"]


def test_a_choice_without_a_name_is_the_actors_alone(game):
    game("oppose Aki force Wolf force --choose assist=yes --faces H HH HT")
    assert (game["Aki"]["mind"], game["Wolf"]["mind"]) == (6, 4)


def test_a_choice_that_is_not_on_offer_gives_way_and_is_reported(game):
    game("set Wolf speed=1", "always Wolf react=dodge")
    assert game("attack Aki force Wolf --choose react=sprint --faces H HHH TT")["unused"] == ["--choose react=sprint"]
    game.refuses("do Aki force --choose asist=yes", "unknown")
    game.refuses("do Aki force --choose assist=counter", "unknown")
