"""Four times the actions take about four times the reading, counted rather than timed."""

import pytest

from ledger.store import Ledger
from rules.grammar.line import Line
from sessions.reading.view import View

CAST = ("character A", "character B", "effect A blast")


@pytest.mark.parametrize(
    ("lines", "verb"),
    [
        (["amend effect A blast"], ["audit"]),
        (["respond B {n} --to 3"], ["audit"]),
        (["respond B {n} --to 3", "effect A other", "respond B 9 --to {last}", "undo"], ["audit"]),
        (["ruling 3 Number {n}"], ["explain", 3]),
    ],
)
def test_reading_grows_in_step_with_the_session(start, tosslog, monkeypatch, lines, verb):
    reads = []
    action, rows = View.action, Ledger.rows
    monkeypatch.setattr(View, "action", lambda *args: reads.append(1) or action(*args))
    monkeypatch.setattr(Ledger, "rows", lambda *args: (reads.append(1) or row for row in rows(*args)))

    def work(times):
        game = start("3d6", *CAST)
        with game.recorder.all_or_nothing():
            for n in range(times):
                for line in lines:
                    game.recorder.add(Line(line.format(n=n, last=game.view.last)), defaults=True)
        reads.clear()
        tosslog(verb[0], game.path, *verb[1:])
        return len(reads)

    assert work(600) < 6 * work(150)
