import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from sessions.demo import EXAMPLE_GAMES
from tests.support import AKI, WOLF, spawn

READERS = [
    ("state",),
    ("log",),
    ("replay",),
    ("audit",),
    ("explain", 1),
    ("odds", "next"),
    ("luck",),
    ("export", "out.md"),
]


@pytest.fixture
def path(start):
    return start("coin", AKI, WOLF, "attack Aki force Wolf --choose assist=yes --faces H HT HHT", "say Wolf Grr.").path


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("rules", EXAMPLE_GAMES)
def test_the_demo_passes_its_audit_and_catches_the_edit(tosslog, tmp_path, rules, language):
    demo = tosslog("demo", "--rules", rules, "--lang", language, "--json").json
    assert demo["audit"]["ok"]
    assert demo["edited"]["findings"][0]["kind"] == "tampered"
    assert demo["audit"]["actions"] > 15
    assert not list(tmp_path.iterdir())


def test_new_never_overwrites_and_leaves_nothing_when_refused(tosslog, path, tmp_path):
    before = path.read_bytes(), set(tmp_path.iterdir())
    assert "already exists" in tosslog("new", path, "--rules", "coin", status=2).err
    assert "Did you mean: last-toss" in tosslog("new", "b", "--rules", "coin", "--house", "last-tos=free", status=2).err
    assert "--rules takes coin, 3d6" in tosslog("new", "b", "--rules", "d20", status=2).err
    assert "does not exist" in tosslog("new", "no/b", "--rules", "coin", status=2).err
    assert "Name the game" in tosslog("new", "b", status=2).err
    assert (path.read_bytes(), set(tmp_path.iterdir())) == before


def test_next_weeks_session_carries_sheets_rules_and_the_receipt(start, tosslog):
    old = start(
        "coin",
        "define 狩人 --slot fixed",
        f"{AKI},狩人",
        "house last-toss=free",
        "always Aki assist=yes",
        "scene battle",
    )
    tosslog("new", "next.tosslog", "--from", old.path)
    was, now = (tosslog("state", file, "--json").json for file in (old.path, "next.tosslog"))
    assert (now["at"], now["characters"], now["house"], now["order"]) == (0, was["characters"], was["house"], [])
    assert tosslog("log", "next.tosslog", "--kind", "opened", "--json").json["continues"] == str(old.view.receipt())
    replies = tosslog("record", "next.tosslog", "--json", stdin="set Aki fixed=狩人\ndo Aki force").lines
    assert [reply["status"] for reply in replies] == ["done", "waiting"]


def test_a_refusal_does_not_end_the_stream_or_use_a_number(tosslog, path):
    replies = tosslog("record", path, "--json", stdin="# hi\n\nnote a\nbogus\nnote b", status=1).lines
    assert [(reply["status"], reply.get("action")) for reply in replies] == [
        ("done", 5),
        ("refused", None),
        ("done", 6),
    ]


@pytest.mark.parametrize(
    ("words", "args"),
    [
        (["say", "Aki", "it's", "--", "--json", "*"], {"who": "Aki", "text": "it's -- --json *"}),
        (["say Aki one argument"], {"who": "Aki", "text": "one argument"}),
        (["scene", "action", "-5", "degrees", "ーーdefaults"], {"kind": "action", "title": ["-5", "degrees"]}),
    ],
)
def test_the_shell_gives_the_same_grammar(tosslog, path, words, args):
    tosslog("record", path, *words)
    assert tosslog("log", path, "ーーｆｒｏｍ", "５", "--kind", "declared", "--json").json["args"] == args


@pytest.mark.parametrize("resave", [lambda text: text, lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n \t")])
def test_a_script_reads_the_same_after_an_editor_saved_it(tosslog, path, tmp_path, resave):
    (tmp_path / "s.txt").write_bytes(resave("# a comment\nmental Aki --faces TH\nsay Aki  Ouch!\n").encode())
    assert [reply["action"] for reply in tosslog("record", path, "--script", "s.txt", "--json").lines] == [5, 6]
    assert tosslog("replay", path, "--from", 5).out.endswith("mind 6 → 4 (Mental)\n#6 Aki: Ouch!\n")


def test_a_bad_script_records_nothing_names_its_line_and_shows_no_faces(tosslog, path, tmp_path):
    (tmp_path / "s.txt").write_text("mental Aki\n\nmental Akki\n")
    before = path.read_bytes()
    ran = tosslog("record", path, "--script", "s.txt", status=1)
    assert (ran.out, path.read_bytes()) == ("", before)
    assert "s.txt, line 3: Unknown character 'Akki'" in ran.err
    (tmp_path / "s.txt").write_bytes("メモ こんにちは".encode("cp932"))
    assert "line 1: This is not UTF-8" in tosslog("record", path, "--script", "s.txt", status=1).err


def test_state_goes_to_an_action_or_an_event(tosslog, path):
    def mind(at):
        return tosslog("state", path, "aki", "--at", at, "--json").json["characters"]["Aki"]["mind"]

    assert [mind(at) for at in ("2", "3.5", "3.6", "3")] == [8, 8, 7, 6]
    assert "The last is 4" in tosslog("state", path, "--at", 9, status=2).err
    assert "no event 99" in tosslog("state", path, "--at", "3.99", status=2).err


def test_replay_gives_what_state_gives(tosslog, path):
    lines = tosslog("replay", path, "--json").lines
    assert lines == [{"action": at, "state": tosslog("state", path, "--at", at, "--json").json} for at in range(1, 5)]


def test_log_filters(tosslog, path):
    def ids(*options):
        return [event["id"] for event in tosslog("log", path, "--json", *options).lines]

    assert ids("--kind", "tossed") == ["3.3", "3.7", "3.10"]
    assert ids("--who", "wolf", "--kind", "changed", "--kind", "発言") == ["3.13", "4.1"]
    assert ids("--from", 2, "--to", 2) == ["2.1", "2.2"]
    assert "Did you mean: Wolf" in tosslog("log", path, "--who", "Wlof", status=2).err


@pytest.mark.parametrize("verb", [*READERS, ("record", "next")], ids=lambda verb: verb[0])
def test_a_missing_foreign_or_newer_file_is_refused_untouched(tosslog, path, tmp_path, verb):
    with closing(sqlite3.connect("other.db")) as db:
        db.execute("CREATE TABLE commits (x)")
    with closing(sqlite3.connect(shutil.copy(path, "newer"))) as db:
        db.execute("PRAGMA user_version=99")
    (tmp_path / "notes.txt").write_text("hello" * 100)
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(path.read_bytes()[:6000])
    before = {file: file.read_bytes() for file in tmp_path.iterdir() if file.is_file()}
    causes = {
        "typo": "does not exist",
        "other.db": "not a tosslog",
        "notes.txt": "not a tosslog",
        "empty": "not a tosslog",
    }
    for file, cause in (causes | {"newer": "newer tosslog", "seeds": "not a file", "cut": "damaged"}).items():
        assert cause in tosslog(verb[0], file, *verb[1:], status=2).err
    assert {file: file.read_bytes() for file in tmp_path.iterdir() if file.is_file()} == before


@pytest.mark.parametrize("verb", READERS, ids=lambda verb: verb[0])
def test_reading_changes_nothing(tosslog, path, verb):
    before = path.read_bytes()
    assert tosslog(verb[0], path, *verb[1:]).out
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["stat"], "Did you mean: state"),
        (["state"], "FILE is missing"),
        (["state", "a", "b", "c"], "Unexpected argument: c"),
        (["state", "a", "--jsno"], "Did you mean: --json"),
        (["state", "a", "--at"], "--at needs a value"),
        (["state", "a", "--gm=1"], "--gm takes no value"),
        (["state", "a", "--at", "x"], "--at takes N[.K]"),
        (["audit", "a", "--receipt", "12"], "not a receipt"),
    ],
)
def test_wrong_usage_is_one_message_and_status_two(tosslog, arguments, said):
    assert said in tosslog(*arguments, status=2).err


def test_players_text_stays_text_in_the_terminal(start, tosslog):
    game = start("free", 'character "\x1b[2J" "k\x07=1"', "note \x1b]0;title\x07 \x9b31m \u202e {who} [[x]]")
    for verb in (("state",), ("log",), ("replay",), ("explain", 2), ("log", "--json"), ("state", "\x1b")):
        ran = tosslog(verb[0], game.path, *verb[1:], status=None)
        assert not set(ran.out + ran.err) & set("\x1b\x07\x9b")
    assert "\\x1b]0;title\\x07 \\x9b31m \\u202e {who} [[x]]" in tosslog("replay", game.path).out


@pytest.mark.skipif(os.name == "nt", reason="Windows buffers the pipe differently")
def test_a_closed_pipe_ends_quietly(start):
    game = start("free", *[f"note {'x' * 9000}"] * 30)
    with spawn("log", game.path) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_each_reply_is_flushed_before_the_next_command_is_read(path):
    with spawn("record", path, "--json", stdin=subprocess.PIPE) as process:
        for action in (5, 6):
            process.stdin.write("note a\n")
            process.stdin.flush()
            assert process.stdout.readline() == f'{{"status":"done","action":{action}}}\n'


@pytest.mark.parametrize("verb", ["record", "replay"])
def test_the_null_device_is_not_taken_for_a_terminal(path, verb):
    with spawn(verb, path, stdout=subprocess.DEVNULL) as process:
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_wildcard_works_where_the_shell_leaves_it_alone(start, tosslog):
    start("free"), start("coin")
    assert len(tosslog("audit", "*.tosslog", "--json").lines) == 2


def test_only_the_present_state_reads_the_clock(tosslog, path):
    tosslog("record", path, stdin="system time-limit:10\nnote tick")
    assert ["Time left: " in tosslog("state", path, *at).out for at in ((), ("--at", 5))] == [True, False]


def test_the_beginning_of_a_name_is_enough_only_where_nothing_is_recorded(start, tosslog):
    game = start("3d6", "character 鴻上真一 DX=10", "character 佐藤A", "character 佐藤B", "say 鴻上真一 ＫＥＹはここだ")
    game("rename 鴻上真一 鴻上先生", "say 鴻上先生 行こう")
    assert list(tosslog("state", game.path, "鴻上", "--json").json["characters"]) == ["鴻上先生"]
    assert len(tosslog("log", game.path, "--who", "鴻上先", "--kind", "say").out.splitlines()) == 2
    assert len(tosslog("log", game.path, "--who", "鴻上", "--kind", "say").out.splitlines()) == 2
    assert tosslog("odds", game.path, "check 鴻上 DX", "--json").json["results"]
    assert "佐藤A, 佐藤B" in tosslog("log", game.path, "--who", "佐藤", status=2).err
    game.refuses("check 鴻上 DX", "unknown")
    assert [line["action"] for line in tosslog("log", game.path, "--search", "key", "--json").lines] == [4]
