"""The sheets and the board. They change only by recorded effects, never by running a rule again."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, NoReturn, Self

import attrs
from typing_extensions import TypeVar

from rules.engine.entries import Entries
from rules.engine.events import EFFECTS, Changed, Effect, Event, Joined, Removed
from rules.engine.sheets import Board, Sheet
from rules.words.spelling import unknown

TAKEN_BACK = "undo"  # The cause of a change that puts an earlier value back.
_EFFECTS = frozenset(EFFECTS)

# Covariant, so that the engine can hold any game's state, table and commands without knowing its types.
S = TypeVar("S", bound=Sheet, default=Sheet, covariant=True)
B = TypeVar("B", bound=Board, default=Board, covariant=True)


_Held = TypeVar("_Held", bound=Sheet)


class Cast(dict[str, _Held]):
    """A recorded name is only a string, so one that nobody has is refused like a mistyped one."""

    def __missing__(self, name: str) -> NoReturn:
        raise unknown("character", name, self)


@attrs.define(repr=False)
class State(Generic[S, B]):
    _sheet_kind: type[S]
    board: B
    _cast: Cast[S] = attrs.Factory(Cast)
    sheets: Mapping[str, S] = attrs.field(init=False, eq=False)  # The cast, for reading.

    def __attrs_post_init__(self) -> None:
        self.sheets = self._cast

    def copy(self) -> Self:
        cast = Cast({name: sheet.copy() for name, sheet in self._cast.items()})
        return type(self)(self._sheet_kind, self.board.copy(), cast)

    def place(self, who: str | None) -> Entries:
        """A character's sheet, or for None the board."""
        return self.board if who is None else self._cast[who]

    def sides(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (sheet.allegiance() for sheet in self._cast.values()))))

    def apply(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) not in _EFFECTS:
                continue
            if type(event) is Changed:
                (self.board if event.who is None else self._cast[event.who]).put(event.key, event.after)
            elif type(event) is Joined:
                self._cast[event.who] = self._sheet_kind.from_entries(event.sheet)
            elif type(event) is Removed:
                self._remove(event.who)

    def rewind(self, events: Sequence[Event]) -> None:
        """Goes back to just before `events`, which are the last ones applied."""
        for event in reversed(events):
            if type(event) not in _EFFECTS:
                continue
            if type(event) is Changed:
                (self.board if event.who is None else self._cast[event.who]).put(event.key, event.before)
            elif type(event) is Joined:
                self._remove(event.who)
            elif type(event) is Removed:
                self._cast[event.who] = self._sheet_kind.from_entries(event.sheet)

    def _remove(self, who: str) -> None:
        if self._cast.pop(who, None) is None:
            raise unknown("character", who, self._cast)

    def before(self, events: Sequence[Event]) -> Self:
        earlier = self.copy()
        earlier.rewind(events)
        return earlier


def own_effects(events: Iterable[Event]) -> list[Changed | Joined]:
    """An action's effects, without those by which it took another action back."""
    return [
        event for event in events if type(event) is Joined or (type(event) is Changed and event.cause != TAKEN_BACK)
    ]


def restorations(events: Iterable[Event]) -> list[Effect]:
    """Effects that put back the recorded earlier values. No arithmetic is reversed, so clamps lose nothing."""
    return [
        Removed(effect.who, effect.sheet)
        if isinstance(effect, Joined)
        else Changed(effect.key, effect.after, effect.before, effect.who, TAKEN_BACK)
        for effect in reversed(own_effects(events))
    ]
