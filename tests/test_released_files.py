"""Sessions written by each release. Every later version must open them whole, so they are never recorded again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ledger.formats import FORMAT
from tests.support import ROOT

FILES = sorted((ROOT / "tests" / "released").glob("*/*.tosslog"))


def name_of(file):
    return f"{file.parent.name}/{file.stem}"


def holds(found, kept):
    """Whether all that was kept is still there. Later versions may add keys."""
    if isinstance(kept, dict):
        return all(key in found and holds(found[key], value) for key, value in kept.items())
    return found == kept


@pytest.mark.parametrize("file", FILES, ids=name_of)
def test_it_opens_audits_and_reads_as_it_did(tosslog, file):
    kept, path = json.loads(file.with_suffix(".json").read_text("utf-8")), shutil.copy(file, "copy.tosslog")
    audit = tosslog("audit", path, "--receipt", kept["receipt"], "--gm", "--json").json
    assert (audit["receipt"], audit["proved_faces"]) == (kept["receipt"], kept["proved_faces"])
    assert holds(tosslog("state", path, "--gm", "--json").json, kept["state"])
    assert audit["witnessed_faces"] == kept.get("witnessed_faces", 0)
    assert holds(tosslog("state", path, "--json").json, kept.get("players_state", {}))
    assert len(tosslog("log", path, "--gm", "--json").lines) == kept["events"]
    assert tosslog("replay", path, "--gm").out


def test_the_waiting_question_can_still_be_answered_and_the_secret_is_still_kept(tosslog):
    path = shutil.copy(ROOT / "tests" / "released" / "1.0.0" / "coin.tosslog", "copy.tosslog")
    assert ["innkeeper" in tosslog("replay", path, *gm).out for gm in ((), ("--gm",))] == [False, True]
    assert tosslog("record", path, "--json", "answer no").json["status"] == "done"
    assert tosslog("audit", path, "--json").json["ok"]


def test_the_whisper_is_still_one_players_and_her_list_still_fits_her_copy(tosslog):
    folder = ROOT / "tests" / "released" / "2.0.0"
    told = [tosslog("replay", folder / "coin.tosslog", *viewer).out for viewer in ((), ("--for", "Mina"), ("--gm",))]
    assert [("innkeeper" in text, "miller" in text) for text in told] == [(False, False), (True, False), (True, True)]
    assert tosslog("replay", folder / "players-copy.tosslog").out == told[1]
    audit = tosslog("audit", folder / "players-copy.tosslog", "--witness", folder / "witness.jsonl", "--json").json
    assert audit["witnessed_faces"] > 0 and "witness" not in [finding["kind"] for finding in audit["findings"]]


def layout(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], db.execute("SELECT hash FROM commits").fetchall()


@pytest.mark.parametrize("file", [file for file in FILES if file.stem != "players-copy"], ids=name_of)
def test_the_first_write_migrates_it_and_play_goes_on_under_the_old_receipt(tosslog, file):
    kept, path = json.loads(file.with_suffix(".json").read_text("utf-8")), shutil.copy(file, "copy.tosslog")
    last, (_, hashes) = kept["state"]["at"], layout(path)
    story = tosslog("replay", path, "--gm").out
    tosslog("record", path, "bogus", status=1)
    assert Path(path).read_bytes() == file.read_bytes()
    tosslog("record", path, stdin="undo\nroll GM 2d6\nreveal")
    assert (layout(path)[0], layout(path)[1][: len(hashes)]) == (FORMAT, hashes)
    before, mark, after = tosslog("replay", path, "--gm", "--to", last).out.partition(
        f"    Taken back by #{last + 1}\n"
    )
    assert mark and before + after == story
    assert tosslog("audit", path, "--receipt", kept["receipt"], "--json").json["actions"] == last + 3


def test_a_migration_that_is_cut_short_leaves_the_file_as_it_was(tosslog, monkeypatch):
    file = ROOT / "tests" / "released" / "1.0.0" / "3d6.tosslog"
    path = Path(shutil.copy(file, "copy.tosslog"))

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("ledger.marks.add", interrupt)
    tosslog("record", path, "note lost", status=130)
    assert path.read_bytes() == file.read_bytes()
