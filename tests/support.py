"""Driving a session from a test, and forging one."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest

from ledger import marks
from ledger.chain import GENESIS, link, secret_digest
from ledger.connection import Connection
from ledger.store import Ledger
from rules.engine.wire import to_json
from rules.grammar.line import Line
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from sessions.analysis.odds.chances import odds_of_command
from sessions.audit.whole import audit_files
from sessions.codec import codec_of
from sessions.reading.marks import find_marks
from sessions.reading.view import View
from sessions.reading.viewers import EVERYONE, THE_GM
from sessions.recording.recorder import Recorder
from sessions.recording.starting import start
from sessions.telling.json_views import reply_view
from sessions.telling.narration import Narrator
from sessions.telling.wording import Wording
from tests.play import SeededStore

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "cli"]

AKI = "character Aki power=3 speed=4 toughness=10 mind=8 fixed=belligerent"
WOLF = "character Wolf power=2 speed=5 toughness=9 mind=4 side=foes"


def fighter(name, extra=""):
    """Selects force, and nothing else."""
    return f"character {name} power=3 speed=4 toughness=10 mind=10 fixed=rook {extra}"


def spawn(*arguments, **options):
    """The program in a process of its own."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    environment.pop("PYTHONIOENCODING", None)  # Users do not have it.
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env=environment, encoding="utf-8", **(piped | options))


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.split("\n") if line]

    @property
    def json(self):
        [only] = self.lines
        return only


def plain(value):
    """As JSON gives it."""
    return json.loads(to_json(value))


class Game:
    def __init__(self, path, rules, **options):
        self.path = path
        seeds = SeededStore(path.name)
        self.receipt = start(path, rules, seeds=seeds, **options)
        self._opened = View.open(path, THE_GM)
        self.now = 1_800_000_000
        self.recorder = Recorder(self._opened, seeds, clock=lambda: self.now)
        self.view = self.recorder.view

    def __call__(self, *lines, defaults=True):
        """The reply to the last line."""
        replies = [plain(reply_view(self.recorder.record(Line(line), defaults=defaults).action)) for line in lines]
        return replies[-1] if replies else None

    def asks(self, line):
        """The question at which the line waits."""
        return self(line, defaults=False)["question"]

    def refuses(self, line, key, *, defaults=True):
        before = self.recorder.state().copy(), self.view.end
        with pytest.raises(Refused) as refusal:
            self(line, defaults=defaults)
        assert refusal.value.key == key
        assert (self.recorder.state(), self.view.end) == before
        return {language: Wording(language, self.view.game).problem(refusal.value) for language in LANGUAGES}["en"]

    def __getitem__(self, who):
        return plain(self.recorder.state().sheets[who].shown())

    @property
    def board(self):
        state = self.recorder.state()
        return plain(state.board.shown(state.sheets))

    @property
    def last(self):
        return self.view.action(self.view.last)

    def odds(self, line):
        return odds_of_command(self.view, self.recorder.state(), self.view.last, Line(line))

    def story(self, language="en"):
        """Of the last action."""
        return "\n".join(text.text for text in Narrator(Wording(language, self.view.game), self.view).action(self.last))

    def finish(self):
        self._opened.__exit__()
        assert not faults(self.path)


def findings(path, *receipts, gm=False):
    return [
        (finding.action, finding.kind)
        for finding in audit_files([path], receipts, THE_GM if gm else EVERYONE)[0].findings
    ]


def faults(path, *receipts):
    return [(one.action, one.kind) for one in audit_files([path], receipts)[0].findings if one.is_fault]


def forge(path, *statements, rechain=False):
    """A copy, edited as by someone who knows the format. With `rechain` they make every hash fit again."""
    copy = path.with_name(f"forged-{os.urandom(4).hex()}.tosslog")
    shutil.copyfile(path, copy)
    with closing(sqlite3.connect(copy)) as db, db:
        triggers = db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
        for name, _ in triggers:
            db.execute(f"DROP TRIGGER {name}")
        for statement in statements:
            db.execute(statement)
        if rechain:
            previous = GENESIS
            rows = db.execute("SELECT position, action, audience, CAST(body AS BLOB), salt, digest FROM commits")
            for position, action, audience, body, salt, digest in rows.fetchall():
                digest = secret_digest(salt, body) if salt else digest
                previous = link(previous, position, action, audience, digest or body)
                db.execute("UPDATE commits SET hash = ?, digest = ? WHERE position = ?", (previous, digest, position))
            db.execute("UPDATE head SET position = ?, hash = ?", (position, previous))
            db.execute("DELETE FROM snapshots")
        for _, sql in triggers:
            db.execute(sql)
    if rechain:
        with View.open(path, THE_GM) as original:
            _mark_again(copy, codec_of(original.game))
    assert copy.read_bytes() != path.read_bytes()
    return copy


def _mark_again(path, codec):
    with closing(Ledger.open(path)) as ledger:
        if not ledger.has_marks():
            return
        found = list(find_marks(ledger.unchecked_rows(), codec))
    connection = Connection(path)
    with closing(connection.db):
        connection.db.executescript("DELETE FROM marks; DELETE FROM tallies")
        marks.add(connection, found)


def replace(action, old, new):
    return f"UPDATE commits SET body = replace(body, '{old}', '{new}') WHERE action = {action}"


class Devices:
    """Players' devices without a server: they are present, and give a shake when told to."""

    def __init__(self, game, *players):
        self.game, self.players, self.kept, self._count = game, players, [], 0

    def commit(self, line, player=None, **options):
        for present in self.players:
            self.game.recorder.presence.mark(present)
        recorded = self.game.recorder.commit(Line(line), player=player, **options)
        self.kept.append({"receipt": str(self.game.view.receipt())})
        return recorded

    def shake(self):
        self._count += 1
        action, value = self.game.last, f"{self._count:032x}"
        self.kept.append({"receipt": str(self.game.view.receipt()), "shake": value})
        return self.commit(f"answer {value} --to {action.question_id}", action.question.who)

    def __call__(self, line, player=None, **options):
        recorded = self.commit(line, player, **options)
        return self.shake() if self.game.recorder.open_shake() else recorded

    def save(self, path):
        path.write_text("".join(json.dumps(line) + "\n" for line in self.kept))
        return path
