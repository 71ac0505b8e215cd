import re
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.serving import Device, ask, record

pytest.importorskip("pexpect", reason="the console's tests need a POSIX pseudo-terminal")

from rules.engine.events import Answered
from tests.support import AKI, WOLF, fighter
from tests.terminal import Terminal


@pytest.fixture
def game(start):
    sure = f"{AKI} variable=fighting-spirit speed=9"
    return start("coin", sure, WOLF, fighter("狼男", "side=foes"), "scene battle At the gate")


def console(game, **options):
    terminal = Terminal("record", game.path, rows=40, columns=100, **options)
    terminal.wait_for(f"#{game.view.last} |")
    return terminal


def latest(game):
    game.recorder.state()
    return game.last


def test_a_plain_attack_is_one_line_and_three_keys(game):
    with console(game) as terminal:
        assert "Scene (battle): At the gate | round 1 | [Aki] → Wolf → 狼男" in terminal.text
        terminal.press("attack @ force Wolf", "enter")
        terminal.wait_for("success 75.0%")
        assert "Costs 1 mind" in terminal.text
        terminal.press("enter", "enter", "enter")
        terminal.wait_for("=> {Success, Normal}")
        assert [answer.key for answer in latest(game).of(Answered)] == ["assist", "react", "cover"]
        terminal.wait_for(f"Wolf toughness {game['Wolf']['toughness']}/9")


def test_completion_history_and_looking_things_up(game):
    with console(game) as terminal:
        for typed, completed in (("att", "> attack"), ("a", "> attack Aki"), ("fo", "Aki force"), ("狼", "force 狼男")):
            terminal.press(typed, "tab")
            terminal.wait_for(completed)
        terminal.press("ctrl-c", "odds do Aki dodge", "enter")
        terminal.wait_for("1/4  25.0%")
        terminal.press("state Wolf", "enter", "explain 4", "enter")
        terminal.wait_for("follows from the rules")
        terminal.press("help heal", "enter")
        terminal.wait_for("Usage: heal NAME FIELD TARGET")
        terminal.press("note again", "enter")
        terminal.wait_for("#5 |")
        terminal.press("up", "enter")
        terminal.wait_for("#6 Note: again")


def test_japanese_and_full_width_keys(game):
    with console(game, TOSSLOG_LANG="ja") as terminal:
        terminal.press("判定　Ａｋｉ　回避　ーーfaces　表", "enter")
        terminal.wait_for("コインを 1 枚投げてください")
        terminal.press("裏", "enter")
        terminal.wait_for("アシストしますか")
        terminal.press("２")
        terminal.wait_for("コインを 2 枚")
        terminal.press("ｈｈ", "enter")
        terminal.wait_for("=> 大成功")


@pytest.mark.parametrize("how", ["ctrl-c", "closed window"])
def test_an_open_question_is_there_on_return(game, how):
    with console(game) as terminal:
        terminal.press("do Aki dodge", "enter")
        terminal.wait_for("One key answers")
        if how == "ctrl-c":
            terminal.press("ctrl-c")
            terminal.wait_for("The question stays open")
            terminal.press("ctrl-c")
            assert terminal.finish() == 0
        else:
            terminal.child.kill(signal.SIGHUP)
    seen = list(latest(game).events)
    with console(game) as terminal:
        terminal.wait_for("Aki: Assist?")
        terminal.press("1")
        terminal.wait_for("=> ")
    assert latest(game).events[: len(seen)] == seen


def test_a_line_typed_at_a_question_is_a_line_and_not_a_key(game):
    with console(game) as terminal:
        terminal.press("do Aki force", "enter")
        terminal.wait_for("One key answers")
        terminal.press("say Aki yes, run 2 metres", "enter")
        terminal.wait_for("is waiting for an answer")
        terminal.press("enter", "undo", "enter", "do Aki force", "enter", "いいえ", "enter")
        terminal.wait_for("=> {Success, Normal}")
    assert (latest(game).number, game["Aki"]["mind"]) == (7, 8)


def test_pasted_lines_are_obeyed_one_by_one(game):
    with console(game) as terminal:
        terminal.press("\x1b[200~say Aki one\r\rsay Aki two\rnext\x1b[201~", "enter")
        terminal.wait_for("#7 Next")


def test_a_lock_does_not_end_the_console(game):
    with console(game) as terminal, closing(sqlite3.connect(game.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        terminal.press("note kept", "enter")
        terminal.wait_for("locked")
        other.execute("ROLLBACK")
        terminal.press("up", "enter")
        terminal.wait_for("#5 Note: kept")


def test_leaving_offers_the_reveal_and_prints_the_receipt(game):
    game("mental Aki")
    with console(game) as terminal:
        terminal.press("ctrl-d")
        terminal.wait_for("Reveal the seed")
        terminal.press("enter")
        assert terminal.finish() == 0
        assert latest(game).declared.command == "reveal"
        assert f"Receipt: {game.view.receipt()}" in terminal.text


def test_the_status_bar_counts_the_time_down(game, tosslog):
    tosslog("record", game.path, "system time-limit:10")
    latest(game)
    with console(game) as terminal:
        terminal.wait_for("| 9:5")


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_one_command_in_the_shell_asks_the_same_way(game, environment, coloured):
    with Terminal("record", game.path, "do", "Aki", "force", **environment) as terminal:
        terminal.wait_for("One key answers")
        terminal.press("enter")
        assert terminal.finish() == 0
        assert ("\x1b[32m" in terminal.raw) == coloured
    assert latest(game).outcome.verdict == "success"


def test_shorthand_the_log_and_the_marks_on_what_is_hidden(game):
    game("character Boss power=1 speed=1 toughness=77 mind=4 side=foes --secret", "enter Boss")
    with console(game) as terminal:
        terminal.wait_for("Boss toughness 77/77 mind 4/4 [hidden]")
        terminal.press("2d6*0+5", "enter", "Aki「Who goes there?」", "enter", "undo 7", "enter", "log 3", "enter")
        terminal.wait_for("#7 (taken back) GM rolls 2d6*0+5")
        assert game.recorder.state() and game.view.action(8).declared.args.text == "Who goes there?"
        terminal.press("log gate", "enter", "attack Aki force Wolf", "enter")
        terminal.wait_for("special 25.0%  Aki mind -2.0")


def test_it_serves_shows_a_phones_action_at_once_and_lets_the_gm_answer_for_a_player(game):
    with console(game) as terminal:
        terminal.press("serve --port 0", "enter")
        terminal.wait_for("no players yet")
        terminal.press("player Mina Aki", "enter")
        terminal.wait_for("For Mina alone:\nhttp")
        terminal.wait_for("#5 |")
        with Device(re.findall(r"http://\S+", terminal.text)[-1]) as mina:
            terminal.press("note half")
            terminal.wait_for("> note half")
            record(mina.link, "attack Aki force Wolf")
            terminal.wait_for("Asked on the device of Mina")
            assert "#6 Aki attacks Wolf with force  [Mina]" in terminal.text
            terminal.wait_for("> note half")
            terminal.press("ctrl-c", "enter")
            terminal.wait_for("success 75.0%")
            record(mina.link, "answer no")
            terminal.wait_for("Press Enter to answer")
            terminal.press("enter", "enter", "enter")
            terminal.wait_for("=> {Success, Normal}")
            assert mina.hears("result good")
            assert [answer.by for answer in latest(game).answers] == ["Mina", None, None]
            terminal.press("serve --replace Mina", "enter")
            assert mina.hears(lambda _: False) is None and ask(mina.link)[0] == 404
        with socket.create_server(("127.0.0.1", 0)) as busy:
            terminal.press(f"serve --port {busy.getsockname()[1]}", "enter")
            terminal.wait_for("is in use")
            terminal.press("note still serving", "enter")
            terminal.wait_for("#7 |")
        assert ask(mina.link)[0] == 404
