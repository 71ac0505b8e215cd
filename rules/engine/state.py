"""The sheets and the board. They change only by recorded effects, never by running a rule again."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NoReturn, Self

import attrs
from typing_extensions import TypeVar

from rules.engine.entries import Entries
from rules.engine.events import EFFECTS, TAKEN_BACK, Changed, Effect, Event, Joined, Removed, Renamed
from rules.engine.sheets import Board, Sheet
from rules.words.spelling import unknown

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
    # False only if no sheet is hidden or masked, so that most sessions need never look.
    may_hide: bool = attrs.field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        self.sheets, self.may_hide = self._cast, any(map(_may_hide, self._cast.values()))

    def copy(self) -> Self:
        cast = Cast({name: sheet.copy() for name, sheet in self._cast.items()})
        return type(self)(self._sheet_kind, self.board.copy(), cast)

    def place(self, who: str | None) -> Entries:
        """A character's sheet, or for None the board."""
        return self.board if who is None else self._cast[who]

    def sides(self) -> list[str]:
        return list(dict.fromkeys(sheet.allegiance() for sheet in self._cast.values()))

    def is_hidden(self, who: str) -> bool:
        """Whether this is a true sheet that the players may not see."""
        sheet, board = self._cast.get(who), self.board
        if sheet is None or sheet.hidden_since is None:
            return False
        return (board.all_disclosed or 0) <= sheet.hidden_since and self.identity(who) not in board.disclosed

    def identity(self, who: str) -> str:
        """What a character made in secret is known by, whatever it is called."""
        sheet = self._cast[who]
        return f"{sheet.hidden_since}:{(*sheet.former, who)[0]}"

    def drawn_on(self, who: str) -> list[S]:
        """The sheets on which a character's checks rest: their own, and any that it mirrors."""
        sheet = self._cast.get(who)
        return [] if sheet is None else [sheet, *filter(None, [self._cast.get(sheet.mirrors() or "")])]

    def draws_on_hidden(self, who: str) -> bool:
        return who in self._cast and (self.is_hidden(who) or self.is_hidden(self._cast[who].mirrors() or ""))

    def is_unknown(self, who: str) -> bool:
        """Whether the players do not even know of this character."""
        return self.is_hidden(who) and self._cast[who].unseen

    def removal(self, who: str, cause: str) -> Removed:
        """Its place is told by the next character that the players know of, so that their cast has the same order."""
        names = list(self._cast)
        following = [] if self.is_unknown(who) else names[names.index(who) + 1 :]
        ahead_of = next((other for other in following if not self.is_unknown(other)), None)
        return Removed(who, MappingProxyType(self._cast[who].entries()), cause, ahead_of)

    def face(self, who: str) -> S | None:
        """What the players have of a sheet: all of it, a mask, or nothing."""
        sheet = self._cast.get(who)
        if sheet and self.is_hidden(who):
            return None if sheet.unseen else sheet.mask()
        if sheet := sheet and sheet.copy():
            sheet.private = {}
        return sheet

    def for_players(self, knowing: Mapping[str, S] = MappingProxyType({})) -> Self:
        """The sheets in `knowing` take the place of any of the same names."""
        faces = Cast({who: face for who in self._cast if (face := self.face(who))})
        faces.update((who, sheet.copy()) for who, sheet in knowing.items())
        return type(self)(self._sheet_kind, self.board.copy(), faces)

    def carried_over(self) -> Self:
        """What the next session starts with."""
        cast = Cast({who: sheet.carried_over() for who, sheet in self._cast.items()})
        for who, sheet in cast.items():
            hidden = self.is_hidden(who)
            sheet.hidden_since, sheet.unseen = 0 if hidden else None, hidden and sheet.unseen
        return type(self)(self._sheet_kind, self.board.carried_over(), cast)

    def apply(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) not in _EFFECTS:
                continue
            if type(event) is Changed:
                (self.board if event.who is None else self._cast[event.who]).put(event.key, event.after)
            elif type(event) is Joined:
                self._add(event)
            elif type(event) is Removed:
                self._remove(event.who)
            elif type(event) is Renamed:
                self._rename(event.who, event.name)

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
                self._add(event)
            elif type(event) is Renamed:
                self._rename(event.name, event.who)

    def put_in_order(self, names: list[str]) -> None:
        """A rewind does not restore the places of those whom the players do not know of."""
        if list(self._cast) != names:
            self._cast.update({who: self._cast.pop(who) for who in names})

    def _add(self, event: Joined | Removed) -> None:
        self._cast[event.who] = sheet = self._sheet_kind.from_entries(event.sheet)
        self.may_hide |= _may_hide(sheet)
        if event.ahead_of in self._cast:
            others = [who for who in self._cast if who != event.who]
            self.put_in_order(
                [name for who in others for name in ((event.who, who) if who == event.ahead_of else (who,))]
            )

    def _rename(self, old: str, new: str) -> None:
        if old not in self._cast:
            raise unknown("character", old, self._cast)
        sheets = list(self._cast.items())
        self._cast.clear()
        self._cast.update((new if who == old else who, sheet) for who, sheet in sheets)

    def _remove(self, who: str) -> None:
        if self._cast.pop(who, None) is None:
            raise unknown("character", who, self._cast)

    def before(self, events: Sequence[Event]) -> Self:
        earlier = self.copy()
        earlier.rewind(events)
        return earlier


def _may_hide(sheet: Sheet) -> bool:
    return sheet.masked or sheet.hidden_since is not None or bool(sheet.private)


def effects_in(events: Iterable[Event]) -> list[Effect]:
    return [event for event in events if isinstance(event, EFFECTS)]


def is_restoration(event: Event | None) -> bool:
    return isinstance(event, EFFECTS) and event.cause == TAKEN_BACK


def restorations(effects: Sequence[Effect]) -> list[Effect]:
    """Effects that put back the recorded earlier values. No arithmetic is reversed, so clamps lose nothing."""
    return list(map(_inverse, reversed(effects)))


def _inverse(effect: Effect) -> Effect:
    match effect:
        case Changed():
            return Changed(effect.key, effect.after, effect.before, effect.who, TAKEN_BACK)
        case Joined():
            return Removed(effect.who, effect.sheet, TAKEN_BACK, effect.ahead_of)
        case Removed():
            return Joined(effect.who, effect.sheet, TAKEN_BACK, effect.ahead_of)
        case Renamed():
            return Renamed(effect.name, effect.who, TAKEN_BACK)
