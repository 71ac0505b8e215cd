import pytest

from rules.engine.events import Tossed
from tests.support import AKI, WOLF, fighter, findings


@pytest.fixture
def game(start):
    return start("coin", AKI, WOLF, fighter("Rat", "side=vermin"))


def faces(game):
    return "".join(toss.faces for toss in game.last.of(Tossed))


def test_undo_gives_back_what_was_there_at_a_clamp(game):
    game("set Aki weapon=50", "attack Aki force Wolf --faces H HHH", "undo")
    assert (game["Wolf"]["toughness"], game.view.state(5).sheets["Wolf"].toughness) == (9, 0)


def test_undo_goes_further_back_and_passes_over_the_dices_own_actions(game):
    game("mental Aki --faces H", "cut Aki wind", "undo", "reveal", "undo", "undo", "undo")
    assert game.recorder.state().sheets == {}
    game.refuses("undo", "nothing-to-undo")


def test_undo_takes_back_a_waiting_action(game):
    game.asks("attack Aki force Wolf --choose assist=yes --faces H HT HHH")
    game("undo")
    assert (game["Aki"]["mind"], game.view.waiting()) == (8, None)


def test_undo_never_turns_the_counter_back(game):
    game("do Aki dodge", "undo", "do Aki dodge")
    assert game.last.of(Tossed)[0].draw == 3


def test_amend_keeps_drawn_faces_and_cites_their_draws(game):
    game("attack Aki force Wolf --ruled success --why x")
    seen = faces(game)
    game("amend attack Aki force Rat --hard --ruled success --why x")
    assert faces(game)[:4] == seen
    assert [(toss.reused, toss.draw) for toss in game.last.of(Tossed)] == [((1, 2), None), ((3, 4), 5)]
    assert game["Wolf"]["toughness"] == 9


def test_amend_draws_no_faces_if_the_original_was_typed(game):
    game("attack Aki force Wolf --faces T")
    game.refuses("amend attack Aki force Wolf --ruled success --why asleep", "too-few-faces")
    game("amend attack Aki force Wolf --ruled success --why asleep --faces HHT")
    assert (faces(game), game["Wolf"]["toughness"]) == ("THHT", 7)


def test_amend_stops_reusing_where_the_dice_differ(game):
    assert game("roll GM 1d6+1d8+1d6 --faces 1,2,3", "amend roll GM 3d6 --faces 5,6")["total"] == 12


def test_amend_reuses_answers_unless_told_otherwise(game):
    game.asks("do Aki force --faces T HH")
    game("answer yes")
    assert game("amend do Aki firearms", defaults=False)["result"] == "success-special"
    assert game("amend do Aki firearms --choose assist=no")["result"] == "fail"


def test_amend_takes_a_waiting_action_with_the_faces_it_had_not_reached(game):
    game.asks("attack Aki force Wolf --faces H HHT")
    game("amend attack Aki force Rat")
    assert game["Rat"]["toughness"] == 8


def test_undoing_an_amendment_brings_back_the_original(game):
    game("mental Aki --faces H", "amend mental Wolf", "undo")
    assert (game["Aki"]["mind"], game["Wolf"]["mind"], set(game.view.taken_back())) == (7, 4, {5})
    game("undo", "undo")
    assert "Rat" not in game.recorder.state().sheets


def test_an_amendment_is_read_against_the_state_before_the_original(game):
    game(f"amend {fighter('Rat', 'power=9')}")
    assert game["Rat"]["power"] == 9
    game.refuses("amend undo", "cannot-amend-to")


def test_a_ruling_needs_a_reason_and_a_result_to_replace(game):
    assert game.refuses("do Aki force --ruled success", "ruled-needs-why")
    assert game.refuses("mental Aki --ruled success --why x", "no-result-to-rule")
    assert game.refuses("do Aki force --ruled skipped --why x", "unknown")
    assert game.refuses("ruling 4 Not yet", "no-such-action")


def test_the_audit_lists_every_correction(game, tosslog):
    game("do Aki force --ruled fail --why dark", "amend do Aki force", "undo", "note a", "undo", "ruling 4 Fine.")
    game("set Aki mind=1 --about 4", "do Aki force --faces H")
    listed = [(4, "overruled"), (4, "amended"), (5, "undone"), (7, "undone"), (9, "ruling"), (10, "set"), (11, "typed")]
    assert findings(game.path) == [*listed, (4, "uncut"), (4, "unrevealed")]
    report = tosslog("audit", game.path).out
    assert "#5 undone: taken back by #6, after its dice had been seen" in report
    assert "#7 undone: taken back by #8; no dice had been seen" in report


def test_amending_there_and_back_is_no_reroll(game):
    game("set Aki power=15", "attack Aki force Wolf --ruled success --why x")
    seen = faces(game)
    game("amend attack Aki force Wolf --ruled fail --why x", "amend set Aki mind=1")
    game("amend attack Aki force Wolf --ruled success --why x")
    assert faces(game) == seen


@pytest.mark.parametrize("aside", ["next", "say Wolf Ouch", "note hm", "ruling 4 Fine.", "scene action"])
def test_an_amendment_does_not_replace_the_talk_or_the_turn_after_its_action(game, aside):
    game("attack Aki force Wolf --faces H HHH", "mental Rat --faces H", aside)
    assert "#6, which is of another kind. If you mean #4" in game.refuses(
        "amend attack Aki force Rat", "amend-passes-over"
    )
    assert "If you mean #5" in game.refuses("amend do Aki force", "amend-passes-over")
    assert game(f"amend {aside}")["action"] == 7
