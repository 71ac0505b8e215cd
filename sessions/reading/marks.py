"""Which rows are marked in the file's index, so that rulings, scenes and the like are found without reading it all."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import StrEnum

from ledger.chain import Row
from ledger.marks import Mark
from rules.common.cast import SetSheet
from rules.common.talk import SCENE, Ruling
from rules.engine.events import Changed, Declared, Event, Replayed, Retracted
from rules.engine.sheets import ROUND
from rules.engine.wire import Unreadable
from sessions.codec import Codec
from sessions.events import Disclosed, Revealed


class Marked(StrEnum):
    ABOUT = "about"  # The row is about the subject: a ruling, or a `set --about`.
    TAKES_BACK = "takes-back"
    PUTS_BACK = "puts-back"
    REPLAYS = "replays"  # It plays again all that stood after the place that is its subject.
    REVEAL = "reveal"
    DISCLOSE = "disclose"
    SCENE = "scene"
    ROUND = "round"


_MARKED_KINDS: frozenset[type[Event]] = frozenset({Declared, Changed, Retracted, Replayed, Revealed, Disclosed})
_WITH_SUBJECT = (Ruling, SetSheet)
MARKED_EVENTS = frozenset(kind.wire for kind in _MARKED_KINDS)


def subject_of(declared: Declared) -> int | None:
    """The earlier action that a ruling or a `set` is about."""
    return declared.args.about if isinstance(declared.args, _WITH_SUBJECT) else None


def marks_for(events: Iterable[Event]) -> set[tuple[Marked, int]]:
    """Each with its subject."""
    marks: set[tuple[Marked, int]] = set()
    for event in events:
        if type(event) not in _MARKED_KINDS:
            continue
        if type(event) is Changed:
            if event.who is None and event.key == ROUND and event.after:
                marks.add((Marked.ROUND, 0))
        elif type(event) is Declared:
            if event.command == SCENE.name:
                marks.add((Marked.SCENE, 0))
            elif type(event.args) in _WITH_SUBJECT and (about := subject_of(event)) is not None:
                marks.add((Marked.ABOUT, about))
        elif type(event) is Retracted:
            marks.update((Marked.TAKES_BACK, number) for number in event.gone)
            marks.update((Marked.PUTS_BACK, number) for number in event.back)
            if event.later:
                marks.add((Marked.REPLAYS, event.place or event.taken))
        elif type(event) is Replayed:  # It keeps the marks that it first had.
            break
        elif type(event) is Revealed:
            marks.add((Marked.REVEAL, 0))
        elif type(event) is Disclosed:
            marks.add((Marked.DISCLOSE, 0))
    return marks


def find_marks(rows: Iterable[Row], codec: Codec) -> Iterator[Mark]:
    """By reading the rows. One that cannot be read has none, and is for the audit to name."""
    for row in rows:
        with suppress(Unreadable):
            for kind, subject in marks_for(codec.decode(row.body or b"[]", MARKED_EVENTS)):
                yield Mark(kind, row.position, subject)
