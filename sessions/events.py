"""The events of a session itself, and the arguments of the actions that nobody types."""

from enum import StrEnum

import attrs

from rules.engine.events import Args, Event
from rules.engine.values import LEAN, record

LAST_SECOND = 32_503_680_000  # The year 3000, past which Windows has no calendar.
WITHHELD = "secret"  # The command, and the question, that stands in public for a secret one.


class Dice(StrEnum):
    SEALED = "sealed"
    TABLE = "table"


@attrs.frozen(**LEAN)
class Opened(Event):
    """Starts action 0."""

    wire = "opened"
    rules: str
    dice: Dice
    at: int
    title: str = ""
    continues: str | None = None  # The receipt of the session before.
    follows: str | None = None  # That session's first receipt, which all its copies share.
    imported: int = 0  # How many actions, from 1 on, came from another tool's log.


@attrs.frozen(**LEAN)
class Sealed(Event):
    """The SHA-256 of the seed for open dice, and of the seed for secret ones."""

    wire = "sealed"
    public: str
    secret: str
    forked: bool = False  # This computer had gone further with the last seal than this file has.


@attrs.frozen(**LEAN)
class Revealed(Event):
    wire = "revealed"
    seed: str
    secret: bool = False


@attrs.frozen(**LEAN)
class Addressed(Event):
    """Starts a secret row that these players may read. It is part of the row, not of the action."""

    wire = "addressed"
    players: tuple[str, ...]


@attrs.frozen(**LEAN)
class Disclosed(Event):
    """Opens secret rows to everyone: those at these positions, or all up to the end of this action."""

    wire = "disclosed"
    rows: tuple[int, ...] = ()
    everything: bool = False


@record
class Imported(Args):
    who: str
    tab: str = ""
    colour: str = ""
    edited: bool = False  # As the tool marks a message that was changed after it was sent.


@record
class Chat(Imported):
    text: str


@record
class ChatRoll(Imported):
    text: str
    output: str
    answers: str | None = None  # For a result in a message of its own, the text that was typed for it.

    @property
    def typed(self) -> str:
        return self.answers or self.text


@record
class ChatStatus(Imported):
    key: str
    start: int | None = attrs.field(default=None, metadata={"wire": "from"})
    to: int


FIRST_SEEN = "first-seen"  # The cause of a value that a log's first change of it starts from.
IMPORTED_COMMANDS: dict[type[Imported], str] = {Chat: "chat", ChatRoll: "chat-roll", ChatStatus: "chat-status"}
