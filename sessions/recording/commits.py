"""Writing one commit's rows."""

from ledger.store import MOST_BODY_BYTES, Ledger
from rules.engine.events import Event
from sessions.codec import encode
from sessions.reading.marks import marks_for


def write_commit(ledger: Ledger, number: int, events: list[Event], public: list[Event] | None = None) -> None:
    """One public row, after a secret row with all the events if the public part is less than that."""
    if public is not None and public is not events and public != events:
        ledger.append(number, encode(events), secret=True)
        mark_row(ledger, events)
        write_commit(ledger, number, public)
    elif len(body := encode(events)) <= MOST_BODY_BYTES or len(events) == 1:
        ledger.append(number, body)
        mark_row(ledger, events)
    else:  # Hundreds of full sheets at once.
        write_commit(ledger, number, events[: len(events) // 2])
        write_commit(ledger, number, events[len(events) // 2 :])


def mark_row(ledger: Ledger, events: list[Event]) -> None:
    for kind, subject in marks_for(events):
        ledger.mark(kind, subject)
