"""What happens in play. The wire names and fields are the file format, and never change once released."""

from typing import Any, ClassVar

import attrs

# A value that JSON gives back unchanged: lists rather than tuples. It is replaced, never changed in place.
Json = Any
Facts = dict[str, Json]

COIN = 0  # In place of a number of sides.
HEADS, TAILS = "H", "T"
Faces = str | tuple[int, ...]


# attrs compiles each method at every start, so events do without those that they never use.
LEAN: dict[str, Any] = {"unsafe_hash": False, "repr": False, "getstate_setstate": False, "weakref_slot": False}


class Event:
    __slots__ = ()
    wire: ClassVar[str]

    def __repr__(self) -> str:
        return f"{self.wire} {attrs.asdict(self)}"  # type: ignore[arg-type]


@attrs.frozen(**LEAN)
class Choice:
    """An answer given ahead with --choose."""

    key: str
    value: str
    who: str | None = None


@attrs.frozen(**LEAN)
class Declared(Event):
    """Starts an action: the command as understood, with all that was given ahead."""

    wire = "declared"
    command: str
    args: Facts
    at: int | None  # Seconds since 1970. Some imported logs have no times.
    revision: int
    faces: str | None = None  # Not None when people toss, even if they have given no faces yet.
    choose: tuple[Choice, ...] = ()
    ruled: str | None = None
    why: str | None = None
    secret: bool = False
    amends: bool = False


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


@attrs.frozen(**LEAN)
class Asked(Event):
    """A question that nobody had answered ahead. The action waits here."""

    wire = "asked"
    who: str
    key: str
    options: tuple[str, ...]
    default: str | None
    facts: Facts


@attrs.frozen(**LEAN)
class Answered(Event):
    wire = "answered"
    who: str
    key: str
    value: str
    how: str  # typed, default, chosen (ahead), standing, or reused (by an amendment)
    faces: str = ""


@attrs.frozen(**LEAN)
class Applied(Event):
    """One step of a rule's working, with the source of every modifier."""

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
    """A value on `who`'s sheet, or on the board if there is no `who`. None is an empty place."""

    wire = "changed"
    key: str
    before: Json = None
    after: Json = None
    who: str | None = None
    cause: str | None = None


@attrs.frozen(**LEAN)
class Joined(Event):
    wire = "joined"
    who: str
    sheet: Facts


@attrs.frozen(**LEAN)
class Removed(Event):
    """A character whose joining was taken back."""

    wire = "removed"
    who: str
    sheet: Facts


@attrs.frozen(**LEAN)
class Resolved(Event):
    wire = "resolved"
    outcome: Facts
    unused: tuple[str, ...] = ()


Effect = Changed | Joined | Removed
EFFECTS = (Changed, Joined, Removed)
