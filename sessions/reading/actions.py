"""An action: the events of one accepted command, which may lie in several rows."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import attrs

from ledger.chain import PUBLIC, Row
from rules.engine import commands
from rules.engine.events import (
    NO_OUTCOME,
    Answered,
    Applied,
    Asked,
    Changed,
    Declared,
    Event,
    Joined,
    Outcome,
    Removed,
    Renamed,
    Resolved,
    Retracted,
    Tossed,
)
from rules.engine.game import Game
from rules.engine.values import strings_in
from rules.engine.wire import Unreadable
from sessions.codec import Codec
from sessions.events import WITHHELD, Opened, Revealed, Sealed
from sessions.reading.viewers import Viewer

E = TypeVar("E", bound=Event)


@attrs.define(eq=False)
class Action:
    number: int
    events: list[Event]  # All that its viewer may see.
    public: list[Event]  # What everyone may see.
    partial: bool = False  # Whether it has a secret row that was not read.
    declared: Declared = attrs.field(init=False, repr=False)  # Action 0 has none.
    withheld: bool = attrs.field(init=False)  # Whether it is only the public stand-in for a secret one.

    def __attrs_post_init__(self) -> None:
        first = self.events[0] if self.events else None
        self.withheld = False
        if type(first) is Declared:
            self.declared, self.withheld = first, first.command == WITHHELD

    def seen_by(self, viewer: Viewer) -> "Action":
        if viewer.sees_secrets or self.events is self.public:
            return self
        return Action(self.number, self.public, self.public, partial=True)

    @property
    def question(self) -> Asked | None:
        last = self.events[-1]
        return last if type(last) is Asked else None

    @property
    def question_id(self) -> str:
        """Counted in public events, so that it is the same with and without --gm."""
        return f"{self.number}.{len(self.public)}"

    @property
    def outcome(self) -> Outcome:
        last = self.events[-1]
        return last.outcome if type(last) is Resolved else NO_OUTCOME

    @property
    def retraction(self) -> Retracted | None:
        second = self.events[1:2]
        return second[0] if second and type(second[0]) is Retracted else None

    @property
    def played(self) -> list[Event]:
        """What the rules gave. Seals are kept by the recorder, outside any rule."""
        return [event for event in self.events if type(event) not in (Sealed, Revealed)]

    def takes_back(self, number: int) -> bool:
        return any(retraction.taken == number for retraction in self.of(Retracted))

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if type(event) is kind]


def read_action(rows: list[Row], viewer: Viewer, codec: Codec) -> Action:
    """Raises Unreadable unless the rows are whole commits."""
    first = rows[0]
    if len(rows) == 1 and first.audience == PUBLIC:
        events = public = codec.decode(first.body or b"")
        partial = False
    else:
        events, public, hidden = [], [], None
        partial = not all(map(viewer.may_read, rows))
        for row in rows:
            if row.audience == PUBLIC:
                public += (decoded := codec.decode(row.body or b"", None, _command_of(public)))
                events += hidden or decoded
                hidden = None
            elif viewer.may_read(row):
                hidden = codec.decode(row.body or b"", None, _command_of(events))
    opener = Declared if first.action else Opened
    if rows[-1].audience != PUBLIC or not (public and type(public[0]) is opener is type(events[0])):
        raise Unreadable(f"action {first.action} is not whole")
    return Action(first.action, events, public, partial)


def _command_of(events: list[Event]) -> str:
    return events[0].command if events and type(events[0]) is Declared else ""


def names_in(game: Game, event: Event) -> list[str]:
    """The strings in an event that may be characters' names."""
    match event:
        case Declared(args=args):
            return commands.names_in(args)
        case Applied(facts=facts):
            return strings_in(tuple(map(facts.get, game.name_facts)))
        case Asked(who=who, facts=facts):
            return strings_in((who, *map(facts.get, game.name_facts)))
        case Renamed(who=who, name=name):
            return [who, name]
        case Tossed(who=who) | Answered(who=who) | Changed(who=str(who)) | Joined(who=who) | Removed(who=who):
            return [who]
    return []


def group_rows(rows: Iterable[Row]) -> Iterator[list[Row]]:
    group: list[Row] = []
    for row in rows:
        if group and row.action != group[0].action:
            yield group
            group = []
        group.append(row)
    if group:
        yield group
