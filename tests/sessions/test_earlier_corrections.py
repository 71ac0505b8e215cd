"""`amend N`, `undo N` and `redo`."""

import random
from itertools import islice

import pytest

from rules.engine.events import Answered, Tossed
from rules.refusal import Refused
from sessions.reading.parts import parts_back
from tests.play import GAMES, NAMES, propose, random_play
from tests.support import AKI, WOLF, fighter, findings


@pytest.fixture
def game(start):
    game = start("coin", AKI, WOLF, fighter("Rat", "side=vermin"), "attack Aki force Rat --faces H HHH")
    game("say Wolf Grr", "attack Wolf force Aki --faces HH HT")
    return game


def toughness(game):
    return [game[who]["toughness"] for who in ("Aki", "Wolf", "Rat")]


def standing(game):
    return [part.action for part in parts_back(game.view, game.view.standing(game.view.last))][::-1]


def test_a_wrong_target_is_put_right_and_the_past_stays_as_it_was_believed(game):
    game("amend 4 attack Aki force Wolf")
    assert toughness(game) == [9, 6, 10]
    assert [action.number for action in standing(game)] == [1, 2, 3, 7, 5, 6]
    assert game.view.state(6).sheets["Rat"].toughness == 7
    assert "In the end:\nRat: toughness 7 → 10\nWolf: toughness 9 → 6" in game.story()


def test_undo_and_redo_go_back_and_forth_over_a_correction(game):
    for line, expected, gone in [
        ("amend #4 attack Aki force Wolf", [9, 6, 10], {4}),
        ("undo", [9, 9, 7], {7}),
        ("redo", [9, 6, 10], {4, 8}),
        ("undo 6", [10, 6, 10], {4, 6, 8}),
        ("undo 7", [10, 9, 7], {6, 7, 8}),
        ("undo 10", [9, 9, 7], {7, 8, 10}),
        ("undo", [10, 9, 7], {6, 7, 8, 12}),
    ]:
        game(line)
        assert (toughness(game), set(game.view.taken_back())) == (expected, gone), line


def test_what_does_not_stand_or_cannot_be_corrected_is_refused(game):
    game("cut Aki wind", "undo 4")
    game.refuses("undo 4", "does-not-stand")
    game.refuses("amend 4 note x", "does-not-stand")
    game.refuses("undo 7", "cannot-correct")
    game.refuses("amend 8 note x", "cannot-correct")
    game.refuses("undo 99", "no-such-action")
    game.refuses("amend 6", "missing-argument")
    game.refuses("redo", "nothing-to-redo")
    assert "#6 could then not be played" in game.refuses("undo 2", "later-illegal")


def test_a_later_result_that_changes_is_told_and_audited(start, tosslog):
    game = start("3d6", "character Aki DX=11", "check Aki DX --faces 4,4,4", "check Aki DX --faces 1,2,3")
    reply = tosslog("record", game.path, "--json", "amend 1 character Aki DX=12").json
    assert [(each["action"], each["was"]["result"], each["now"]["result"]) for each in reply["replayed"]] == [
        (2, "failure", "success"),
        (3, "success", "success"),
    ]
    assert "Before the correction: => failure" in tosslog("explain", game.path, 2).out
    assert "#2 replayed: came out differently when #4 played it again, from failure to success" in (
        tosslog("audit", game.path).out
    )


def test_a_face_no_longer_needed_is_dropped_and_comes_back_with_the_need(game, tosslog):
    game(f"amend 2 {WOLF} fixed=rook")
    assert (game["Aki"]["toughness"], (6, "replayed") in findings(game.path)) == (8, True)
    assert "Faces dropped: 1" in tosslog("audit", game.path).out
    game(f"amend 7 {WOLF}")
    assert game["Aki"]["toughness"] == 9


def test_a_further_face_is_asked_for_or_drawn_as_the_originals_were(game):
    game("attack Wolf force Rat --ruled success --why x")
    game.refuses(f"amend 2 {WOLF} power=3", "later-illegal")
    assert game.asks(f"amend 2 {WOLF} power=3")["key"] == "faces"
    game.refuses("undo 4", "correction-waiting")
    assert game("answer H")["status"] == "done"
    assert [(toss.draw, len(toss.reused)) for toss in game.last.of(Tossed)][-3:] == [(None, 2), (None, 2), (5, 2)]
    assert game["Aki"]["toughness"] == 8


def test_a_new_question_is_put_as_usual(game):
    question = game.asks(f"amend 3 {fighter('Rat')}")
    assert (question["who"], question["key"]) == ("Aki", "cover")
    game("answer Rat")
    assert toughness(game) == [10, 9, 6]


def test_redo_brings_a_waiting_action_back_to_its_question(game):
    asked = game.asks("attack Aki force Wolf --faces H HHT")
    game("undo")
    assert game.asks("redo")["key"] == asked["key"]
    game("answer no")
    assert game["Wolf"]["toughness"] == 7


def test_undoing_the_amendment_of_a_waiting_action_leaves_neither(game):
    game.asks("do Aki force --faces T H")
    game("amend mental Aki", "undo")
    assert (game["Aki"]["mind"], set(game.view.taken_back())) == (8, {7, 8})


def test_a_response_follows_its_check_through_a_correction(start):
    game = start("3d6", "character A", "character B", "check A 12 --faces 3,3,3", "respond B 10 --to 3 --faces 3,3,3")
    game.refuses("amend 3 check A 5", "later-illegal")
    game("amend 3 check A 11")
    game.refuses("respond B 10 --to 5", "second-response")
    game.refuses("respond B 10 --to 3", "taken-back")


def test_one_response_in_all_under_the_house_rule(start):
    game = start("3d6", "character A", "character B", "character C", house=["responses=one"])
    game("check A 12 --faces 3,3,3", "respond B 10 --to 4")
    game.refuses("respond C 10 --to 4", "already-answered")
    game("undo", "respond C 10 --to 4")


def test_secret_later_actions_stay_secret_when_played_again(game, tosslog):
    game("note --secret MARKER", "roll GM s1d6 MARKER", "amend 4 attack Aki force Wolf")
    assert "MARKER" not in tosslog("log", game.path).out
    assert tosslog("log", game.path, "--gm", "--from", 9, "--kind", "declared").out.count("MARKER") == 1


def test_undo_goes_further_back_in_overtime_too(game):
    game("system time-limit:1", "mental Aki --faces H", "mental Aki --faces H")
    game.now += 61
    game("undo", "undo")
    assert game["Aki"]["mind"] == 8


def typed_again(line, action):
    """The line with the faces and the answers that the action came to have."""
    faces = ",".join(str(face) for toss in action.of(Tossed) for face in toss.faces)
    answers = (f" --choose {answer.who}:{answer.key}={answer.value}" for answer in action.of(Answered) if answer.value)
    return line if line.startswith("say") else line + (f" --faces {faces}" if faces else "") + "".join(answers)


def face_list(action):
    return [(toss.sides, face) for toss in action.of(Tossed) for face in toss.faces]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", GAMES)
def test_the_sheets_are_those_of_a_session_played_right_in_the_first_place(start, rules, seed):
    game, rng, lines, corrected = start(rules), random.Random(seed), {}, 0
    recorder = game.recorder
    plays = random_play(rules, rng, recorder, lambda line: recorder.record(line, defaults=True), corrections=False)
    for line, recorded in islice(plays, 150):
        lines[recorded.action.number] = line
        if len(lines) < 20 or rng.random() > 0.3:
            continue
        before = {action.number: face_list(action) for action in standing(game)}
        target = rng.choice(list(before)[len(NAMES) :][-8:])
        instead = propose(rules, rng, game.view.state(target - 1), target - 1, corrections=False)
        correction = rng.choice((f"amend {target} {instead}", f"amend {target} {instead}", f"undo {target}", "undo"))
        try:
            lines[game(correction)["action"]] = instead
        except Refused:
            continue
        corrected += 1
        for action in standing(game):
            old, new = before.get(action.number, []), face_list(action)
            for (old_die, old_face), (die, face) in zip(old, new, strict=False):
                if die != old_die:
                    break
                assert face == old_face
    right, numbers = start(rules, dice="table"), {}
    for action in standing(game):
        line = lines[action.number]
        if line.startswith("respond"):
            line, _, to = line.rpartition(" ")
            line += f" {numbers[game.view.action(int(to)).place]}"
        numbers[game.view.action(action.number).place] = right(typed_again(line, action))["action"]
    assert corrected > 8
    assert right.recorder.state() == game.recorder.state()


def test_a_character_who_was_removed_comes_back_to_the_same_place_in_the_cast(start):
    game = start("free", "character Rat count=3 HP=5/5 side=foes", "character Aki HP=10/10", "order foes Aki")
    game("next", "remove Rat1")
    before = game.board
    game("amend 2 character Aki HP=12/12")
    assert game.board == before
    game("undo 5", "remove foes", "undo", "order foes")
    assert game.board["order"] == [["Rat1"], ["Rat2"], ["Rat3"]]


def test_neither_disclosing_nor_taking_back_an_entrance_changes_the_order_of_a_side(start):
    game = start("free", "character Rat count=3 HP=5 side=foes --secret", "enter Rat1", "undo", "note x", "enter foes")
    game("character Imp HP=5 side=foes", "disclose Rat2", "order foes", "amend 4 note y")
    assert game.board["order"] == [["Rat1"], ["Rat2"], ["Rat3"], ["Imp"]]
    game("disclose all", "order foes")
    assert game.board["order"] == [["Rat1"], ["Rat2"], ["Rat3"], ["Imp"]]
