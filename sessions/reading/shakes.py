"""The shakes in a session: who witnessed each toss, and what became of each that was asked for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ledger.chain import PUBLIC, Row
from rules.engine.events import SHAKE, Answered, Asked, Event, Tossed
from rules.engine.wire import Unreadable
from sessions.codec import Codec
from sessions.events import Sealed
from sessions.reading.receipts import Receipt

_QUESTIONS = frozenset({Asked.wire, Answered.wire})


def witnesses(events: Iterable[Event]) -> dict[int, str]:
    """For the id of each toss whose new faces were shaken, the player. A shake lasts until the next question."""
    found, player = {}, None
    for event in events:
        if type(event) is Answered and event.key == SHAKE:
            player = event.who if event.value else None
        elif type(event) in (Asked, Sealed):  # A seal that is made after the shake could be chosen to suit it.
            player = None
        elif player and type(event) is Tossed and event.draw is not None:
            found[id(event)] = player
    return found


class Shake(NamedTuple):
    asked: Receipt
    action: int
    player: str
    value: str  # Empty if play went on without it.


def shakes_in(rows: Iterable[Row], codec: Codec) -> Iterator[Shake]:
    """Those that are no longer open. A row that cannot be read has none, and is for the audit to name."""
    asked = None
    for row in rows:
        if row.audience != PUBLIC:
            continue
        events: list[Event] = []
        if b'"shake"' in (row.body or b""):  # A glance at the bytes spares decoding every row.
            with suppress(Unreadable):
                events = codec.decode(row.body or b"", _QUESTIONS)
        if asked:
            match events:
                case [Answered(who, key, value), *_] if (who, key, row.action) == (asked.player, SHAKE, asked.action):
                    yield asked._replace(value=value)
                case _:
                    yield asked
        match events:
            case [*_, Asked(who, key)] if key == SHAKE:
                asked = Shake(Receipt.of(row.position, row.hash), row.action, who, "")
            case _:
                asked = None
