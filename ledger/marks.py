"""An index of notable rows, so that a few can be found without reading all. What a mark means is not known here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from ledger.connection import Connection


class Mark(NamedTuple):
    kind: str
    position: int
    subject: int  # The action that the row refers to, or 0.


def _tally(marks: Iterable[Mark]) -> int:
    return sum(crc32(b"%d:%d" % (position, subject)) for _, position, subject in marks)


def add(connection: Connection, marks: Sequence[Mark]) -> None:
    connection.run_many("INSERT INTO marks VALUES (?, ?, ?)", marks)
    for kind in {mark.kind for mark in marks}:
        more = _tally(mark for mark in marks if mark.kind == kind)
        connection.run("INSERT OR IGNORE INTO tallies VALUES (?, 0)", (kind,))
        connection.run("UPDATE tallies SET total = total + ? WHERE kind = ?", (more, kind))


def read(connection: Connection, kind: str) -> list[Mark] | None:
    """All of one kind, oldest first. None if they do not come to their tally: no hash covers them."""
    rows = connection.run(
        "SELECT CAST(coalesce(position, 0) AS INTEGER), CAST(coalesce(subject, 0) AS INTEGER) FROM marks"
        " WHERE kind = ?1 UNION ALL SELECT 0, total FROM tallies WHERE kind = ?1",
        (kind,),
    )
    marks = sorted(Mark(kind, position, subject) for position, subject in rows if position)
    totals = [total for position, total in rows if not position]
    return marks if totals == ([_tally(marks)] if marks else []) else None
