"""An action: the events of one accepted command, which may lie in several rows."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import TypeVar

import attrs

from ledger.chain import PUBLIC, Row
from rules.common.corrections import TAKING_BACK, Undo
from rules.common.dice import CUT, REVEAL
from rules.common.disclosure import DISCLOSE
from rules.engine import commands
from rules.engine.events import (
    NO_OUTCOME,
    SHAKE,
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
    Replayed,
    Resolved,
    Retracted,
    Tossed,
    is_shake,
)
from rules.engine.game import Game
from rules.engine.values import strings_in
from rules.engine.wire import Unreadable
from sessions.codec import Codec
from sessions.events import WITHHELD, Addressed, Disclosed, Opened, Revealed, Sealed
from sessions.reading.viewers import Sight

E = TypeVar("E", bound=Event)
_RECORDERS_OWN = (Sealed, Revealed, Disclosed)
_LASTING = (CUT.name, REVEAL.name, DISCLOSE.name)


@attrs.define(eq=False)
class Action:
    number: int
    events: list[Event]  # All that its viewer may see.
    public: list[Event]  # What everyone may see.
    partial: bool = False  # Whether it has a secret row that was not read.
    is_whole: bool = True  # Whether it was read with all that came before it, so that its sheets are the true ones.
    declared: Declared = attrs.field(init=False, repr=False)  # Action 0 has none.
    withheld: bool = attrs.field(init=False)  # Whether it is only the public stand-in for a secret one.

    retraction: Retracted | None = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        events = self.events
        self.withheld, self.retraction = False, None
        if events and type(first := events[0]) is Declared:
            self.declared, self.withheld = first, first.command == WITHHELD
            if first.amends or first.command in TAKING_BACK:
                self.retraction = next((event for event in events[1:3] if type(event) is Retracted), None)

    @property
    def has_secret_rows(self) -> bool:
        return self.partial or self.events is not self.public

    @property
    def effective(self) -> list[Event]:
        """The events that its viewer's state follows."""
        return self.events if self.is_whole else self.public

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
        last = self.own_events[-1]
        return last.outcome if type(last) is Resolved else NO_OUTCOME

    @property
    def own_events(self) -> list[Event]:
        """Without the later actions that it played again."""
        if not (self.retraction and self.retraction.later):
            return self.events
        return list(takewhile(lambda event: type(event) is not Replayed, self.events))

    @property
    def playing(self) -> Declared:
        """The declaration of its last part, to which an open question belongs."""
        return self.of(Declared)[-1]

    @property
    def place(self) -> int:
        """Where it stands in the order of play. A correction takes the place of what it corrects."""
        return (self.retraction.place or self.retraction.taken) if self.retraction else self.number

    @property
    def is_lasting(self) -> bool:
        """Whether `undo` passes over it: it is about the dice or the secrets, or is itself a plain undo or redo."""
        declared = self.declared
        if declared.command in TAKING_BACK:
            names_an_action = isinstance(declared.args, Undo) and declared.args.action is not None
            return not (names_an_action or (self.retraction and self.retraction.later))
        return declared.command in _LASTING

    @property
    def played(self) -> list[Event]:
        """What the rules gave. Seals, shakes and disclosed rows are added by the recorder, outside any rule."""
        return [event for event in self.events if type(event) not in _RECORDERS_OWN and not is_shake(event)]

    @property
    def answers(self) -> list[Answered]:
        """To the rules' questions."""
        return [event for event in self.events if type(event) is Answered and event.key != SHAKE]

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if type(event) is kind]


def read_action(rows: list[Row], sight: Sight, codec: Codec) -> Action:
    """Raises Unreadable unless the rows are whole commits."""
    first = rows[0]
    if len(rows) == 1 and first.audience == PUBLIC:
        events = public = codec.decode(first.body or b"")
        partial, is_whole = False, True
    else:
        events, public, partial = [], [], False
        for secret_rows, row in commits_of(rows):
            public += (shown := codec.decode(row.body or b"", None, _command_of(public)))
            fullest = next(filter(sight.may_read, secret_rows), None)
            partial |= bool(secret_rows) and fullest is not secret_rows[0]
            events += read_secret(fullest, codec, _command_of(events)) if fullest else shown
        if all(row.audience == PUBLIC for row in rows):
            events = public
        is_whole = events is public or (first.action <= sight.whole_to and not partial)
    opener = Declared if first.action else Opened
    if rows[-1].audience != PUBLIC or not (public and type(public[0]) is opener is type(events[0])):
        raise Unreadable(f"action {first.action} is not whole")
    action = Action(first.action, events, public, partial, is_whole)
    if action.retraction:
        _require_earlier_actions(action, action.retraction)
    return action


def commits_of(rows: Iterable[Row]) -> Iterator[tuple[list[Row], Row]]:
    """Each public row, with the secret rows before it. The first of those is whole, and a second is a whisper's."""
    secret_rows: list[Row] = []
    for row in rows:
        if row.audience == PUBLIC:
            yield secret_rows, row
            secret_rows = []
        else:
            secret_rows.append(row)


def read_secret(row: Row, codec: Codec, command: str) -> list[Event]:
    return [event for event in codec.decode(row.body or b"", None, command) if type(event) is not Addressed]


def _require_earlier_actions(action: Action, retraction: Retracted) -> None:
    """So that no walk back through the corrections can go round in a circle."""
    named = [
        *retraction.gone,
        *retraction.back,
        retraction.standing or 1,
        retraction.place or 1,
        retraction.holder or 1,
    ]
    named += (number for event in action.of(Replayed) for number in (event.action, event.place, event.holder))
    if not all(0 < number < action.number for number in named):
        raise Unreadable(f"action {action.number} corrects what did not come before it")


def _command_of(events: list[Event]) -> str:
    return next((event.command for event in reversed(events) if type(event) is Declared), "")


def names_in(game: Game, event: Event) -> list[str]:
    """The strings in an event that may be characters' names."""
    match event:
        case Asked() | Answered() if event.key == SHAKE:  # It names a player.
            return []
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
