"""Writing one commit's rows."""

from ledger.store import MOST_BODY_BYTES, Ledger
from rules.engine.events import Event
from sessions.codec import encode
from sessions.events import Addressed
from sessions.reading.marks import marks_for
from sessions.recording.secrecy import Commit


def write_split(ledger: Ledger, number: int, commit: Commit) -> None:
    """Its public row, after a secret one with all its events, and one with what a whisper shows if that is less."""
    events, public, to, whispered = commit
    if public is not events:
        address: list[Event] = [Addressed(to)] if to else []
        for secret in [address + events] if whispered is None else [events, address + whispered]:
            ledger.append(number, encode(secret), secret=True)
            mark_row(ledger, secret)
    write_commit(ledger, number, public)


def write_commit(ledger: Ledger, number: int, events: list[Event]) -> None:
    """For events that everyone may see."""
    if len(body := encode(events)) <= MOST_BODY_BYTES or len(events) == 1:
        ledger.append(number, body)
        mark_row(ledger, events)
    else:  # Hundreds of full sheets at once.
        write_commit(ledger, number, events[: len(events) // 2])
        write_commit(ledger, number, events[len(events) // 2 :])


def mark_row(ledger: Ledger, events: list[Event]) -> None:
    for kind, subject in marks_for(events):
        ledger.mark(kind, subject)
