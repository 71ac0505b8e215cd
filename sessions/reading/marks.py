"""Which rows are marked in the file's index, so that rulings, scenes and the like are found without reading it all."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import StrEnum

from ledger.chain import Row
from ledger.codec import Unreadable
from ledger.marks import Mark
from rules.engine.events import Changed, Declared, Event
from sessions.events import CODEC, Retracted, Revealed


class Marked(StrEnum):
    ABOUT = "about"  # The row is about the subject: a ruling, or a `set --about`.
    TAKES_BACK = "takes-back"
    REVEAL = "reveal"
    SCENE = "scene"
    ROUND = "round"


_MARKED_EVENTS = frozenset(kind.wire for kind in (Declared, Changed, Retracted, Revealed))


def marks_for(events: Iterable[Event]) -> set[tuple[Marked, int]]:
    """Each with its subject."""
    marks: set[tuple[Marked, int]] = set()
    for event in events:
        if type(event) is Changed:
            if event.who is None and event.key == "round" and event.after:
                marks.add((Marked.ROUND, 0))
        elif type(event) is Declared:
            if event.command == "scene":
                marks.add((Marked.SCENE, 0))
            elif type(about := event.args.get("about")) is int:
                marks.add((Marked.ABOUT, about))
        elif type(event) is Retracted:
            marks.add((Marked.TAKES_BACK, event.taken))
        elif type(event) is Revealed:
            marks.add((Marked.REVEAL, 0))
    return marks


def find_marks(rows: Iterable[Row]) -> Iterator[Mark]:
    """By reading the rows. One that cannot be read has none, and is for the audit to name."""
    for row in rows:
        with suppress(Unreadable):
            for kind, subject in marks_for(CODEC.decode(row.body or b"[]", _MARKED_EVENTS)):
                yield Mark(kind, row.position, subject)
