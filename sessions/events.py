"""The events of a session itself, and the codec for every event."""

import attrs

from ledger.codec import Codec
from rules.engine import events as play
from rules.engine.events import LEAN, Event

WITHHELD = "secret"  # The command, and the question, that stands in public for a secret one.
SEALED, TABLE = DICE_MODES = ("sealed", "table")
CHAT, CHAT_ROLL, CHAT_STATUS = IMPORTED_COMMANDS = ("chat", "chat-roll", "chat-status")


@attrs.frozen(**LEAN)
class Opened(Event):
    """Starts action 0."""

    wire = "opened"
    rules: str
    dice: str
    at: int
    title: str = ""
    continues: str | None = None  # The receipt of the session before.
    follows: str | None = None  # That session's first receipt, which all its copies share.
    imported: int = 0  # How many actions, from 1 on, came from another tool's log.


@attrs.frozen(**LEAN)
class Retracted(Event):
    wire = "retracted"
    taken: int
    standing: int  # The latest action that still stands afterwards, or 0.


@attrs.frozen(**LEAN)
class Sealed(Event):
    """The SHA-256 of the seed for open dice, and of the seed for secret ones."""

    wire = "sealed"
    public: str
    secret: str
    forked: bool = False  # This computer had gone further with the last seal than this file has.


@attrs.frozen(**LEAN)
class Cut(Event):
    wire = "cut"
    phrase: str


@attrs.frozen(**LEAN)
class Revealed(Event):
    wire = "revealed"
    seed: str
    secret: bool = False


CODEC: Codec[Event] = Codec(
    (
        *(play.Declared, play.Tossed, play.Asked, play.Answered, play.Applied, play.Overruled, play.Resolved),
        *play.EFFECTS,
        *(Opened, Retracted, Sealed, Cut, Revealed),
    )
)
