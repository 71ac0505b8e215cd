"""Nothing is lost to a kill, a full disk, a lock, or other writers."""

import json
import os
import random
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from ledger import connection
from ledger.errors import FileProblem
from rules.grammar.line import Line
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.players_copy import write_players_copy
from tests.support import AKI, faults, spawn

posix_only = pytest.mark.skipif(os.name == "nt", reason="uses POSIX permissions and limits")


def test_a_killed_writer_loses_nothing_acknowledged_and_leaves_nothing_half(start, tosslog, tmp_path, length):
    game, rng, last = start("free"), random.Random(7), 0
    (tmp_path / "lines").write_text("roll GM 3d6\nroll GM s2d6\n" * 2000)
    for _ in range(length(12, 1000)):
        with (tmp_path / "lines").open() as lines, spawn("record", game.path, "--json", stdin=lines) as writer:
            first = writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.01))
            writer.kill()
            *whole, _ = (first + writer.stdout.read()).split("\n")
        replies = list(map(json.loads, whole))
        assert replies[0]["action"] == last + 1
        last = tosslog("state", game.path, "--json").json["at"]
        assert last - replies[-1]["action"] in (0, 1)
        with View.open(game.path, THE_GM) as history:
            assert [history.action(reply["action"]).outcome.text for reply in replies] == [
                reply["text"] for reply in replies
            ]
    tosslog("record", game.path, "reveal")
    assert faults(game.path) == []


def test_a_reader_rolls_an_interrupted_write_back(start, tosslog, tmp_path):
    game = start("free", "note kept")
    with closing(sqlite3.connect(game.path, isolation_level=None)) as db:
        db.executescript("PRAGMA cache_size=1; BEGIN; INSERT INTO snapshots VALUES (1, 1, zeroblob(500000), '');")
        shutil.copyfile(f"{game.path}-journal", "crashed-journal")
        shutil.copyfile(game.path, "crashed")
    assert tosslog("audit", "crashed", "--json").json["receipt"] == str(game.view.receipt())


def test_eight_writers_and_their_readers(start, tmp_path, length):
    game, each = start("free"), length(25, 1000)
    (tmp_path / "lines").write_text("roll GM 1d6\n" * each)
    writers = []
    for number in range(8):
        with (tmp_path / "lines").open() as lines, (tmp_path / f"{number}.out").open("w") as out:
            writers.append(spawn("record", game.path, "--json", stdin=lines, stdout=out))
    while any(writer.poll() is None for writer in writers):
        assert faults(game.path) == []
    outputs = [
        ((tmp_path / f"{n}.out").read_text("utf-8"), writer.communicate()[1]) for n, writer in enumerate(writers)
    ]
    assert [errors for _, errors in outputs] == [""] * 8
    assert sorted(json.loads(line)["action"] for out, _ in outputs for line in out.splitlines()) == list(
        range(1, 8 * each + 1)
    )


@posix_only
@pytest.mark.parametrize("verb", ["record", "export", "new"])
def test_a_full_disk_gives_a_message_and_leaves_all_whole(start, tmp_path, verb):
    import resource

    game = start("free", f"note {'x' * 9000}")
    before = game.path.read_bytes(), set(tmp_path.iterdir())
    arguments = {
        "record": (game.path, f"note {'x' * 9000}"),
        "export": (game.path, "out.html"),
        "new": ("b", "--rules", "free"),
    }
    limit = len(before[0]) if verb == "record" else 4000
    with spawn(
        verb, *arguments[verb], preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    ) as process:
        out, errors = process.communicate()
    assert (process.returncode, out, errors.count("\n")) == (2, "", 1)
    assert "full" in errors or "too large" in errors
    assert (game.path.read_bytes(), set(tmp_path.iterdir())) == before


@contextmanager
def as_an_ordinary_user():
    """Root may write anywhere."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


@posix_only
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_file_or_folder_can_be_read_but_not_written(start, tosslog, file_mode, folder_mode):
    game = start("coin", AKI)
    tosslog("record", game.path, "note loads the modules")
    expected = tosslog("state", game.path).out
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(game.path, folder))
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        with as_an_ordinary_user():
            assert "read-only" in tosslog("record", path, "note a", status=2).err
            assert tosslog("state", path).out == expected
        assert path.read_bytes() == game.path.read_bytes()


@pytest.mark.parametrize("lock", ["BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM commits"])
def test_a_locked_file_gives_a_message_and_shows_no_toss(start, tosslog, monkeypatch, lock):
    game = start("free")
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(game.path, isolation_level=None)) as other:
        other.executescript(lock)
        ran = tosslog("record", game.path, "roll GM 1d6", status=2)
    assert (ran.out, "locked by another program" in ran.err) == ("", True)
    assert tosslog("record", game.path, "--json", "note a").json["action"] == 1


def test_an_unusable_seed_folder_gives_a_message_and_records_nothing(start, tosslog, tmp_path, monkeypatch):
    game = start("free")
    (tmp_path / "file").touch()
    monkeypatch.setenv("TOSSLOG_SEEDS", str(tmp_path / "file" / "seeds"))
    before = game.path.read_bytes()
    assert "seed folder" in tosslog("record", game.path, "roll GM 1d6", status=2).err
    assert "seed folder" in tosslog("new", "b", "--rules", "free", status=2).err
    assert (game.path.read_bytes(), (tmp_path / "b").exists()) == (before, False)


def test_a_long_script_leaves_the_file_untouched_until_it_commits(start, tosslog, tmp_path):
    game = start("free", "note kept")
    backup = game.path.read_bytes()
    game("note after the backup")
    before = game.path.read_bytes()
    with game.recorder.all_or_nothing():
        for _ in range(1000):
            game.recorder.add(Line(f"note {'x' * 9000}"), defaults=True)
        # What a kill would leave: the file, and a journal that must not be played back onto a restored backup.
        assert game.path.read_bytes() == before
        shutil.copyfile(f"{game.path}-journal", "restored-journal")
    (tmp_path / "restored").write_bytes(backup)
    assert tosslog("audit", "restored", "--json").json["actions"] == 1


@pytest.mark.parametrize("put", [shutil.copyfile, pytest.param(os.replace, marks=posix_only)])
@pytest.mark.parametrize("more", [0, 1, 2])
def test_an_open_recorder_does_not_write_over_another_copy_put_in_its_place(start, tosslog, tmp_path, put, more):
    game = start("free")
    shutil.copyfile(game.path, other := tmp_path / "other")
    game("note mine")
    tosslog("record", other, stdin="note ours\n" * more)
    theirs = other.read_bytes()
    put(other, game.path)
    for _ in range(2):
        with pytest.raises(FileProblem, match="replaced"):
            game("note lost")
    assert game.path.read_bytes() == theirs


@pytest.mark.parametrize("put", [shutil.copyfile, pytest.param(os.replace, marks=posix_only)])
def test_it_goes_on_in_a_later_copy_but_not_in_the_players(start, tosslog, tmp_path, put):
    game = start("free", "note one")
    tosslog("record", other := shutil.copy(game.path, "other"), "note two")
    put(other, game.path)
    assert game("note three")["action"] == tosslog("state", game.path, "--json").json["at"] == 3
    write_players_copy(game.view, tmp_path / "players", overwrite=False, progress=lambda *_: None)
    put("players", game.path)
    with pytest.raises(FileProblem, match="players-copy"):
        game("note four")


def test_an_error_that_is_not_damage_is_not_called_damage(start, tosslog, monkeypatch):
    game = start("free")
    with monkeypatch.context() as older_sqlite:
        older_sqlite.setattr("ledger.store._SELECT", "SELECT newer_function() FROM commits")
        for verb in ("audit", "state"):
            ran = tosslog(verb, game.path, status=2)
            assert (ran.out, "no such function" in ran.err, "damage" in ran.err) == ("", True, False)
