"""The store against `eventsourcing`, in one process, on 100,000 events of each game."""

import random
import sqlite3
from itertools import accumulate

import orjson

from ledger.store import Ledger
from rules.engine.wire import fields_of
from rules.grammar.line import Line
from sessions.audit.whole import audit_files
from sessions.codec import EVENTS, codec_of, encode
from sessions.reading.projection import SNAPSHOT_INTERVAL
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.commits import write_commit
from sessions.recording.recorder import Recorder
from sessions.recording.scripts import read_script, record_script
from tests.bench.measure import duration, fresh, row, session, side_by_side, table
from tests.bench.peer import Plain, Tuned
from tests.play import GAMES
from tests.support import plain as plain_json

SIZE, ROUNDS, POINTS, COMMITS = 100_000, 5, 200, 200


def run(folder):
    table("Work", "Game", "tosslog", "Peer, tuned", "Peer, as it comes", "Against tuned")
    for game in GAMES:
        _against_peer(folder, game)
    print()
    table("Work", "Game", "tosslog", "Bare SQLite commit", "Time, as a multiple")
    for game in GAMES:
        _durable_action(folder, game)


def _against_peer(folder, game):
    played = session(folder, game, SIZE)
    with View.open(played.path, THE_GM) as history:
        whole = list(history.actions())
        # Each side starts from fields as it holds them, and makes its own event objects.
        typed = [[(event.wire, fields_of(event)) for event in action.events] for action in whole]
        actions = [orjson.loads(encode(action.events)) for action in whole]
        versions = list(accumulate(map(len, actions)))
        del whole

        def compare(work, ours, tuned, plain, each=versions[-1]):
            times = side_by_side(ROUNDS, cold(ours), tuned, *([plain] if plain else []))
            shown = [duration(seconds / each) for seconds in times] + [""] * (not plain)
            row(work, game, *shown, f"{times[1] / times[0]:.2f}×")

        def append():
            with Ledger.create(fresh(folder)) as ledger:
                for number, events in enumerate(typed):
                    write_commit(ledger, number, [EVENTS[wire](**fields) for wire, fields in events])

        def script():
            with View.open(fresh(folder, played.empty), THE_GM) as empty:
                record_script(Recorder(empty), read_script(played.script), lambda _: None)

        def cold(work):
            """Without the events that the codec kept from the last round."""
            return lambda: (codec_of.cache_clear(), work())

        def audit():
            assert audit_files([played.path])[0].ok

        paths = fresh(folder), fresh(folder)
        tuned, plain = Tuned(paths[0]), Plain(paths[1])
        tuned.append(actions)
        plain.append(actions)
        for version in versions[SNAPSHOT_INTERVAL::SNAPSHOT_INTERVAL]:
            tuned.snapshot(version)
        sheets = plain_json({name: sheet.entries() for name, sheet in history.state().sheets.items()})
        assert tuned.rebuild().sheets == tuned.replay().sheets == plain.rebuild().sheets == sheets
        points = random.Random(1).sample(range(history.last), POINTS)

        def tuned_append():
            Tuned(fresh(folder)).append(actions)

        compare("Append in bulk, each event", append, tuned_append, lambda: Plain(fresh(folder)).append(actions))
        compare("Rebuild, each event", lambda: history.state(use_snapshots=False), tuned.rebuild, plain.rebuild)
        compare(
            "State at a random point",
            lambda: [history.state(point) for point in points],
            lambda: [tuned.state(versions[point]) for point in points],
            None,
            POINTS,
        )
        compare("Whole audit against bare replay, each event", audit, tuned.replay, None)
        compare("`record --script` against bare append, each event", script, tuned_append, None)
    for peer in (tuned, plain):
        peer.app.close()
    sizes = [path.stat().st_size / versions[-1] for path in (played.path, *paths)]
    row("Bytes for each event", game, *(f"{size:.0f}" for size in sizes), f"{sizes[0] / sizes[1]:.2f} of it")


def _durable_action(folder, game):
    played = session(folder, game, SIZE)
    lines = iter(read_script(played.script))
    bare = sqlite3.connect(fresh(folder), isolation_level=None)
    bare.executescript("PRAGMA synchronous=EXTRA; PRAGMA fullfsync=ON; CREATE TABLE log (id INTEGER PRIMARY KEY, body)")
    with View.open(fresh(folder, played.empty), THE_GM) as history:
        recorder = Recorder(history)
        ours, theirs = side_by_side(
            ROUNDS * 3,
            lambda: [recorder.record(Line(next(lines)[1]), defaults=True) for _ in range(COMMITS)],
            lambda: [bare.execute("INSERT INTO log (body) VALUES (?)", ("x" * 500,)) for _ in range(COMMITS)],
        )
    bare.close()
    row("One durable action", game, duration(ours / COMMITS), duration(theirs / COMMITS), f"{ours / theirs:.2f}×")
