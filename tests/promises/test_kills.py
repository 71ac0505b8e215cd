"""A kill in the middle of a migration, a correction, a disclosure or a shake loses nothing, and leaves nothing half."""

import json
import random
import shutil
import time
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from threading import Timer

import pytest

from sessions.audit.whole import audit_files
from sessions.reading.viewers import THE_GM
from tests.serving import Device, Served, record
from tests.support import ROOT, faults, spawn


def kill_while_it_writes(rng, path, *command):
    """Its reply, if it got that far. SQLite's journal shows when the commit has begun."""
    journal = Path(f"{path}-journal")
    journal.unlink(missing_ok=True)  # An empty one, which a reader leaves lying.
    with spawn("record", path, "--json", *command) as writer:
        while writer.poll() is None and not journal.exists():
            pass
        time.sleep(rng.choice((0, rng.uniform(0, 0.003), rng.uniform(0, 0.03))))
        writer.kill()
        return writer.stdout.read()


def test_a_migration(tosslog, length):
    released, rng = ROOT / "tests" / "released" / "1.0.0" / "3d6.tosslog", random.Random(1)
    kept = json.loads(released.with_suffix(".json").read_text("utf-8"))
    for _ in range(length(3, 150)):
        reply = kill_while_it_writes(rng, shutil.copy(released, "old.tosslog"), "note after")
        added = (
            tosslog("audit", "old.tosslog", "--receipt", kept["receipt"], "--json").json["actions"]
            - kept["state"]["at"]
        )
        assert added in ((1,) if reply else (0, 1))
        assert added or Path("old.tosslog").read_bytes() == released.read_bytes()


@pytest.mark.parametrize(
    "command", ["amend 4 roll Boss 1d6+9 --lose Aki:HP", "undo 5", "disclose Boss", "disclose all"]
)
def test_a_correction_or_a_disclosure(start, tosslog, length, command):
    game, rng = start("free", "character Aki HP=900", "character Boss HP=900 --secret", "enter Boss"), random.Random(2)
    game(*["roll Boss 1d6 --lose Aki:HP", "roll Aki 1d6 --lose Boss:HP"] * 30)

    def shown(path):
        return [tosslog("state", path, "--json", *options).out for options in ((), ("--gm",))]

    tosslog("record", shutil.copy(game.path, "whole.tosslog"), command)
    before, after = shown(game.path), shown("whole.tosslog")
    for _ in range(length(2, 60)):
        reply = kill_while_it_writes(rng, shutil.copy(game.path, "cut.tosslog"), command)
        assert shown("cut.tosslog") in ([after] if reply else [before, after])
        assert faults(Path("cut.tosslog")) == []


def test_a_server_that_is_shaking(start, tosslog, length, monkeypatch):
    monkeypatch.setattr("sessions.recording.shaking.SHAKE_SECONDS", 0)
    game, rng = start("free", "character Aki HP=9", "player Mina Aki"), random.Random(3)
    kept, acknowledged = [], {}
    for _ in range(length(2, 100)):
        server = Served(game.path)
        with Device(server.seats["Mina"]) as device, suppress(OSError, HTTPException, ValueError):
            Timer(rng.uniform(0.05, 0.15), server.process.kill).start()
            while True:
                reply = record(device.link, "roll Aki 3d6")[1]
                acknowledged[reply["action"]] = reply["text"]
        assert server.kill() == ""
        kept += device.kept
    game.recorder.presence.unmark("Mina")
    game("reveal")
    assert {number: game.view.action(number).outcome.text for number in acknowledged} == acknowledged != {}
    Path("list").write_text("\n".join(map(json.dumps, kept)))
    findings = tosslog("audit", game.path, "--witness", "list", "--json").json["findings"]
    # A shake that was on its way when the server died is not used, and the audit rightly says so.
    assert {finding["reason"] for finding in findings if finding["kind"] != "uncut"} <= {"passed-over"}
    assert audit_files([game.path], (), THE_GM)[0].faces.witnessed > 0
