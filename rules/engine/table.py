"""The table through which a rule tosses, asks and changes things."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

import attrs

from rules.engine.entries import LAYOUTS
from rules.engine.events import Applied, Args, Changed, Effect, Event, Joined, Outcome
from rules.engine.house import HouseRule
from rules.engine.sheets import Sheet
from rules.engine.sources import AnswerSource, FaceSource
from rules.engine.state import B, S, State
from rules.engine.values import Value

A = TypeVar("A", bound=str)
W = TypeVar("W", bound=StrEnum)

_NO_MEANINGS: Mapping[str, str] = MappingProxyType({})


class Recalled(NamedTuple):
    """An earlier action that still stands."""

    args: Args
    outcome: Outcome


@attrs.define(eq=False, repr=False)
class Table(ABC, Generic[S, B]):
    state: State[S, B]
    number: int  # Of the action under way.
    now: int | None
    faces: FaceSource
    answers: AnswerSource
    events: list[Event]
    sheets: Mapping[str, S] = attrs.field(init=False)
    board: B = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.sheets, self.board = self.state.sheets, self.state.board

    @abstractmethod
    def ruled(self, result: W) -> W:
        """The command's result, or the one that the GM put in its place. Call it once, before the consequences."""

    @abstractmethod
    def recall(self, number: int) -> Recalled | None:
        """An earlier action, if it still stands."""

    @abstractmethod
    def is_claimed(self, claim: Hashable) -> bool:
        """Whether an action that stands has made this claim on the one just recalled."""

    @abstractmethod
    def has_sealed_dice(self) -> bool: ...

    @abstractmethod
    def is_secret(self) -> bool:
        """Whether the action under way is."""

    def is_only_supposed(self) -> bool:
        """Whether this is for odds, which do not wait for anyone's turn."""
        return False

    def ask(
        self, who: str, question: StrEnum, options: Sequence[A], means: Mapping[str, str] = _NO_MEANINGS, **facts: Value
    ) -> A:
        """One of `options`, the first being the default. `means` says what an answer like `on-fail` means now."""
        return options[options.index(self.answers.answer(who, question, options, means, facts))]

    def house(self, rule: HouseRule[W]) -> W:
        """Ask only where it could matter: a changed house rule is shown in the working."""
        if rule.key not in self.board.house:
            return rule.default
        value = rule.value_in(self.board.house)
        if value is not rule.default:
            self.note("house", key=rule.key, value=value)
        return value

    def note(self, rule: str, /, **facts: Value) -> None:
        self.events.append(Applied(rule, MappingProxyType(facts)))

    def change(self, who: str, cause: str) -> S:
        """Stands in for a sheet, and records what is assigned to it: `table.change(who, "hit").toughness = 3`."""
        changing: S = _stand_in((self, who, cause))
        return changing

    def change_board(self, cause: str) -> B:
        changing: B = _stand_in((self, None, cause))
        return changing

    def put(self, who: str | None, key: str, value: Value, cause: str) -> None:
        """Changes an entry by its stored key, for when that was typed rather than written in a rule."""
        place = self.state.place(who)
        if (before := place.get(key)) != value:
            self.events.append(Changed(key, before, value, who, cause))
            place.put(key, value)

    def join(self, who: str, sheet: Sheet) -> None:
        self.emit([Joined(who, MappingProxyType(sheet.entries()))])

    def emit(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            self.state.apply((effect,))
            self.events.append(effect)


class _Changing(NamedTuple):
    table: Table
    who: str | None
    cause: str

    def __setattr__(self, attribute: str, value: Value) -> None:
        table, who, cause = self
        place = table.board if who is None else table.sheets[who]
        if (before := getattr(place, attribute)) != value:
            layout = LAYOUTS[type(place)]
            empty = layout.fields[key := layout.keys[attribute]].empty
            table.events.append(
                Changed(key, None if before is empty else before, None if value is empty else value, who, cause)
            )
            setattr(place, attribute, value)

    def __getattr__(self, attribute: str) -> "_ChangingGroup":
        group = LAYOUTS[type(self.table.state.place(self.who))].groups[attribute].group
        assert group
        return _ChangingGroup(self, group.prefix)


# It passes for any sheet or board. Rules make very many, and this skips a named tuple's slow constructor.
_stand_in: Callable[[tuple[Table, str | None, str]], Any] = partial(tuple.__new__, _Changing)


class _ChangingGroup(NamedTuple):
    changing: _Changing
    prefix: str

    def __setitem__(self, name: str, value: Value) -> None:
        table, who, cause = self.changing
        table.put(who, self.prefix + name, value, cause)

    def __delitem__(self, name: str) -> None:
        self[name] = None
