"""The events of a session itself, and the codec for every event."""

from attrs import frozen

from ledger.codec import Codec
from rules import events as play
from rules.events import Event

SEALED, TABLE = DICE_MODES = ("sealed", "table")


@frozen
class Opened(Event):
    """Starts action 0."""

    wire = "opened"
    rules: str
    dice: str
    at: int
    title: str = ""
    continues: str | None = None  # The receipt of the session before.
    imported: int = 0  # How many actions, from 1 on, came from another tool's log.


@frozen
class Retracted(Event):
    wire = "retracted"
    taken: int
    standing: int  # The latest action that still stands afterwards, or 0.


@frozen
class Sealed(Event):
    """The SHA-256 of the seed for open dice, and of the seed for secret ones."""

    wire = "sealed"
    public: str
    secret: str


@frozen
class Cut(Event):
    wire = "cut"
    phrase: str


@frozen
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
