"""Properties of random legal play, in all three games."""

import json
import random
import shutil
from itertools import islice

import pytest

from rules.grammar.line import Line
from rules.words.catalogue import LANGUAGES
from sessions.analysis.explaining import explain
from sessions.audit.whole import audit_files
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.players_copy import write_players_copy
from sessions.recording.recorder import Recorder
from sessions.telling.json_views import reply_view
from sessions.telling.narration import Narrator
from sessions.telling.wording import Wording
from tests.play import GAMES, forget_dealing, random_play
from tests.support import faults, spawn

pytestmark = [pytest.mark.parametrize("rules", GAMES), pytest.mark.parametrize("seed", [1, 2])]


def play(game, seed, commands, corrections="all"):
    recorder = game.recorder
    return islice(
        random_play(game.view.opened.rules, random.Random(seed), recorder, recorder.record, corrections=corrections),
        commands,
    )


def test_the_audit_is_clean_in_the_file_and_in_the_players_copy(start, rules, seed, tmp_path):
    game = start(rules)
    for _ in play(game, seed, 600):
        pass
    game("undo", "reveal")
    write_players_copy(game.view, tmp_path / "copy", overwrite=False, progress=lambda *_: None)
    assert faults(game.path) == faults(tmp_path / "copy", game.view.receipt()) == []
    mine, theirs = audit_files([game.path, tmp_path / "copy"])
    assert (mine.findings, mine.faces) == (theirs.findings, theirs.faces)


def test_the_state_at_n_is_the_live_state_after_n(start, rules, seed):
    game = start(rules)
    live = {recorded.action.number: game.recorder.state().copy() for _, recorded in play(game, seed, 500)}
    assert len(live) > 200
    with View.open(game.path, THE_GM) as history:
        assert {number: history.state(number) for number in live} == live
        assert all(state == live[action.number] for action, state in history.walk(1))


def test_an_action_and_its_undo_change_nothing(start, rules, seed):
    game, rng = start(rules), random.Random(seed)
    before, undone = None, 0
    for line, recorded in play(game, seed, 400, corrections=False):
        if not line.startswith("answer"):
            before = game.view.state(recorded.action.number - 1)
        if recorded.action.number > 10 and rng.random() < 0.3:
            game("undo")
            undone += 1
            assert game.recorder.state() == game.view.state() == before
    assert undone > 50


def test_a_fresh_recorder_at_every_line_gives_the_same_events(start, rules, seed, tmp_path):
    game = start(rules)
    shutil.copyfile(game.path, again := tmp_path / "again.tosslog")
    for line, recorded in play(game, seed, 200):
        forget_dealing()
        with View.open(again, THE_GM) as history:
            assert Recorder(history, clock=lambda: game.now).record(Line(line)).action.events == recorded.action.events


def test_resuming_in_a_new_process_gives_the_same_events(start, rules, seed, tmp_path):
    game = start(rules, dice="table" if rules == "3d6" else "sealed")
    if rules == "3d6":  # Its only questions are for faces.
        game("character Aki", "character Ben")
        game.asks(f"oppose Aki 1{seed} Ben 10 --faces 1,2")
        line = "answer 3 4 5 6"
    else:
        waiting = next(recorded for _, recorded in play(game, seed, 300) if recorded.action.question)
        line = f"answer {waiting.action.question.options[-1]}"
    shutil.copyfile(game.path, again := tmp_path / "again.tosslog")
    reply = json.loads(spawn("record", again, "--json", line).communicate()[0])
    forget_dealing()
    game(line, defaults=False)
    with View.open(again, THE_GM) as history:
        assert history.action(history.last).events == game.last.events
    assert reply == json.loads(json.dumps(reply_view(game.last)))


def test_every_action_can_be_told_and_explained_in_both_languages(start, rules, seed):
    game = start(rules)
    for _ in play(game, seed, 250):
        pass
    for action in game.view.actions(1):
        for language in LANGUAGES:
            story = "".join(text.text for text in Narrator(Wording(language, game.view.game), game.view).action(action))
            assert "{'" not in story and "None" not in story
        explanation = explain(game.view, action.number)
        assert not any(finding.is_fault for finding in explanation.findings)
        assert explanation.chance is None or explanation.chance > 0
