"""What happens in play. The wire names and fields are the file format, and never change once released."""

from collections.abc import Container
from enum import StrEnum
from typing import ClassVar, Self, TypeGuard

import attrs

from rules.engine.values import LEAN, Facts, Record, Value, record

COIN = 0  # In place of a number of sides.
HEADS, TAILS = "H", "T"
SECRET_DRAW = -1  # In place of a reused face's draw, where that would tell how many secret ones there have been.
UNNUMBERED = 0  # In place of a draw's number, in a whisper.
TAKEN_BACK = "undo"  # The cause of an effect that puts back what was there before.

Faces = str | tuple[int, ...]


@record
class Args(Record):
    """What a command was given. Each command has a subclass, in which the actor is called `who`."""

    @property
    def actor(self) -> str | None:
        who: str | None = self.__dict__.get("who")
        return who

    @property
    def skill(self) -> str:
        """What the actor tried, for `luck`."""
        return ""

    @property
    def further_names(self) -> tuple[str, ...]:
        """The characters that it names other than by a parameter of their own."""
        return ()

    @property
    def decides_for(self) -> tuple[str | None, ...]:
        """The characters whose own choices it makes. A player may give it only if all are theirs."""
        return (self.actor,)

    def veiled(self, hidden: Container[str]) -> Self | None:
        """What the players are told of it when it names these hidden characters. None makes the action secret."""
        return None


class Overt(Args):
    """Arguments that say only who does what to whom, which is seen at the table even of a hidden character."""

    def veiled(self, hidden: Container[str]) -> Self:
        return self


@record
class Outcome(Record):
    """What came of a command. Its fields are part of the reply's JSON."""

    @property
    def verdict(self) -> StrEnum | None:
        return None

    @property
    def amount(self) -> int | None:
        """What the dice came to, if that is a number."""
        return None

    @property
    def label(self) -> str | None:
        """What it is called among the odds."""
        return self.verdict or (None if self.amount is None else str(self.amount))

    @property
    def told_as(self) -> str:
        """Its key in the wording."""
        return "outcome"

    def veiled(self) -> "Outcome":
        """Whether it succeeded, without the numbers, for when a hidden character had a hand in it."""
        return NO_OUTCOME


NO_ARGS, NO_OUTCOME = Args(), Outcome()


class Event(Record):
    wire: ClassVar[str]


@attrs.frozen(**LEAN)
class Choice(Record):
    """An answer given ahead with --choose."""

    key: str
    value: str
    who: str | None = None


@attrs.frozen(**LEAN)
class Declared(Event):
    """Starts an action: the command as understood, with all that was given ahead."""

    wire = "declared"
    command: str
    args: Args
    at: int | None  # Seconds since 1970. Some imported logs have no times.
    revision: int
    faces: str | None = None  # Not None when people toss, even if they have given no faces yet.
    choose: tuple[Choice, ...] = ()
    ruled: str | None = None
    why: str | None = None
    secret: bool = False
    amends: bool = False
    corrects: int | None = None  # The action that an amendment names, if it names one.
    to: tuple[str, ...] = ()  # The players who see it though it is secret.
    for_sheet: bool = False  # Whether it is secret only because it concerns a hidden sheet.
    by: str | None = None  # The player who gave it from their own device.


@attrs.frozen(**LEAN)
class Tossed(Event):
    """Coins or dice. The faces that an amendment reused come first; the rest were drawn or typed."""

    wire = "tossed"
    who: str
    why: str
    faces: Faces
    sides: int = COIN
    draw: int | None = None  # The number of the first draw from the seed. The others follow it.
    reused: tuple[int, ...] = ()  # The draw behind each reused face, or 0 for a typed one.
    hidden: bool = False  # A hidden character's. Like a secret action's, it is drawn from the secret seed.


FACES = "faces"  # The key of the question that asks for faces.
# That of the one that asks a player's device for random bytes. No rule asks it, and its answer is empty after silence.
SHAKE = "shake"


@attrs.frozen(**LEAN)
class Asked(Event):
    """A question that nobody had answered ahead. The action waits here."""

    wire = "asked"
    who: str
    key: str
    options: tuple[str, ...]
    default: str | None
    facts: Facts


class How(StrEnum):
    TYPED = "typed"
    DEFAULT = "default"
    CHOSEN = "chosen"  # Ahead, with --choose.
    STANDING = "standing"
    REUSED = "reused"  # By an amendment.


@attrs.frozen(**LEAN)
class Answered(Event):
    wire = "answered"
    who: str
    key: str
    value: str
    how: How
    faces: str = ""
    by: str | None = None  # As in a declaration.


def is_shake(event: Event | None) -> TypeGuard[Asked | Answered]:
    return (type(event) is Asked or type(event) is Answered) and event.key == SHAKE


@attrs.frozen(**LEAN)
class Applied(Event):
    """One step of a rule's working, with the source of every modifier. It is only ever told, never computed with."""

    wire = "applied"
    rule: str
    facts: Facts


@attrs.frozen(**LEAN)
class Overruled(Event):
    wire = "overruled"
    was: str
    now: str


@attrs.frozen(**LEAN)
class Changed(Event):
    """An entry on `who`'s sheet, or on the board if there is no `who`. None is an empty place."""

    wire = "changed"
    key: str
    before: Value = None
    after: Value = None
    who: str | None = None
    cause: str | None = None

    @property
    def difference(self) -> int | None:
        """By how much a number changed."""
        return self.after - self.before if type(self.after) is int and type(self.before) is int else None


@attrs.frozen(**LEAN)
class Joined(Event):
    wire = "joined"
    who: str
    sheet: Facts
    cause: str | None = None
    ahead_of: str | None = None  # Its place in the cast, unless that is the end.


@attrs.frozen(**LEAN)
class Removed(Event):
    wire = "removed"
    who: str
    sheet: Facts
    cause: str = TAKEN_BACK
    ahead_of: str | None = None  # The place to which it would come back.


@attrs.frozen(**LEAN)
class Renamed(Event):
    wire = "renamed"
    who: str
    name: str
    cause: str | None = None


@attrs.frozen(**LEAN)
class Resolved(Event):
    wire = "resolved"
    outcome: Outcome
    unused: tuple[str, ...] = ()


@attrs.frozen(**LEAN)
class Retracted(Event):
    """Starts a correction. The effects that put the earlier values back follow it."""

    wire = "retracted"
    taken: int
    # After a plain undo or redo, the latest action that stands. Otherwise the one that holds what comes before `place`.
    standing: int
    place: int | None = None  # Where in the order of play `taken` stood, if not at its own number.
    holder: int | None = None  # The action in which `taken` was last played, if not itself.
    later: int = 0  # How many actions are played again.
    also: tuple[int, ...] = ()  # Others that no longer stand.
    back: tuple[int, ...] = ()  # Those that stand again.

    @property
    def gone(self) -> tuple[int, ...]:
        return (self.taken, *self.also)


@attrs.frozen(**LEAN)
class Replayed(Event):
    """Starts a later action as a correction plays it again. Talk stays as it was, so nothing follows for it."""

    wire = "replayed"
    action: int
    place: int
    holder: int  # The action in which it was played before.


@attrs.frozen(**LEAN)
class Cut(Event):
    wire = "cut"
    phrase: str


Effect = Changed | Joined | Removed | Renamed
EFFECTS = (Changed, Joined, Removed, Renamed)
