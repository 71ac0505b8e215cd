"""Finding what a file's disclosures have opened."""

from collections.abc import Iterator
from contextlib import suppress

from ledger.chain import PUBLIC
from ledger.store import Ledger
from rules.engine.wire import Unreadable
from sessions.codec import Codec
from sessions.events import Disclosed
from sessions.reading.marks import Marked
from sessions.reading.viewers import EVERYTHING, Sight, Viewer


def sight_of(ledger: Ledger, viewer: Viewer, codec: Codec, end: int, *, checked: bool = True) -> Sight:
    """As far as row `end`. Only the audit, which checks every row anyway, may leave those read here unchecked."""
    if viewer.sees_secrets and not ledger.is_players_copy():
        return EVERYTHING
    return Sight.after(viewer, _disclosures(ledger, codec, end, checked))


def _disclosures(ledger: Ledger, codec: Codec, end: int, checked: bool) -> Iterator[tuple[int, Disclosed]]:
    if not ledger.has_marks():  # Nothing could be disclosed in that format.
        return
    rows, marks = ledger.rows if checked else ledger.unchecked_rows, ledger.marks(Marked.DISCLOSE)
    spans = [(1, end)] if marks is None else [(mark.position, mark.position) for mark in marks if mark.position <= end]
    for row in (row for span in spans for row in rows(*span) if row.audience == PUBLIC):
        with suppress(Unreadable):
            events = codec.decode(row.body or b"", frozenset({Disclosed.wire}))
            yield from ((row.action, event) for event in events if type(event) is Disclosed)
