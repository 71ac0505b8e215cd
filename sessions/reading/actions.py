"""An action: the events of one accepted command, which may lie in several rows."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import attrs

from ledger.chain import PUBLIC, Row
from ledger.codec import Unreadable
from rules.engine.events import Asked, Declared, Event, Facts, Json, Resolved
from sessions.events import CODEC, WITHHELD, Retracted, Revealed, Sealed
from sessions.reading.viewers import Viewer

E = TypeVar("E", bound=Event)

_NAMING_KEYS = ("who", "whom", "other", "owner", "target", "targets", "rivals", "lose")


@attrs.define(eq=False)
class Action:
    number: int
    events: list[Event]  # All that its viewer may see.
    public: list[Event]  # What everyone may see.
    partial: bool = False  # Whether it has a secret row that was not read.

    def seen_by(self, viewer: Viewer) -> "Action":
        if viewer.sees_secrets or self.events is self.public:
            return self
        return Action(self.number, self.public, self.public, partial=True)

    @property
    def declared(self) -> Declared:
        first = self.events[0]
        if type(first) is not Declared:
            raise Unreadable(f"action {self.number} has no declaration")
        return first

    @property
    def withheld(self) -> bool:
        return self.number > 0 and self.declared.command == WITHHELD

    @property
    def question(self) -> Asked | None:
        last = self.events[-1]
        return last if type(last) is Asked else None

    @property
    def question_id(self) -> str:
        """Counted in public events, so that it is the same with and without --gm."""
        return f"{self.number}.{len(self.public)}"

    @property
    def outcome(self) -> Facts:
        last = self.events[-1]
        return last.outcome if type(last) is Resolved else {}

    @property
    def retraction(self) -> Retracted | None:
        return next(iter(self.of(Retracted)), None)

    @property
    def played(self) -> list[Event]:
        """What the rules gave. Seals are kept by the recorder, outside any rule."""
        return [event for event in self.events if type(event) not in (Sealed, Revealed)]

    def takes_back(self, number: int) -> bool:
        return any(retraction.taken == number for retraction in self.of(Retracted))

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if type(event) is kind]


def names_in(event: Event) -> list[str]:
    """The strings in an event that may be characters' names."""

    def strings(value: Json) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, list):
            for item in value:
                yield from strings(item)

    details = getattr(event, "args", None) or getattr(event, "facts", {})
    return list(strings([getattr(event, "who", None), *(details.get(key) for key in _NAMING_KEYS)]))


def read_action(rows: list[Row], viewer: Viewer) -> Action:
    """Raises Unreadable unless the rows are whole commits."""
    first = rows[0]
    if len(rows) == 1 and first.audience == PUBLIC:
        events = public = CODEC.decode(first.body or b"")
        partial = False
    else:
        events, public, hidden = [], [], None
        partial = not all(map(viewer.may_read, rows))
        for row in rows:
            decoded = CODEC.decode(row.body or b"") if viewer.may_read(row) else None
            if row.audience != PUBLIC:
                hidden = decoded
            else:
                public += decoded or ()
                events += hidden or decoded or ()
                hidden = None
    if not public or rows[-1].audience != PUBLIC:
        raise Unreadable(f"action {first.action} is not whole")
    return Action(first.action, events, public, partial=partial)


def group_rows(rows: Iterable[Row]) -> Iterator[list[Row]]:
    group: list[Row] = []
    for row in rows:
        if group and row.action != group[0].action:
            yield group
            group = []
        group.append(row)
    if group:
        yield group
