"""Adding characters, changing their sheets outright, and bringing them on and off."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, islice
from types import MappingProxyType
from typing import Annotated, Generic

import attrs

from rules import limits
from rules.common.entries import Entry, read_entry
from rules.common.names import repoint, require_free_name, require_own_look
from rules.common.order import drop_out, go_last, require_on_stage
from rules.common.whom import Named, Several, everyone_named, find_whom
from rules.engine.commands import Command, Context, Kind, option, several
from rules.engine.events import Args, Joined
from rules.engine.sheets import Sheet
from rules.engine.state import B, S, State
from rules.engine.table import Table
from rules.engine.values import LEAN, record
from rules.grammar.kinds import ACTION
from rules.refusal import Refused
from rules.words.spelling import find, fold, new_name, split_pair, whole_number, within
from rules.words.vocabulary import Vocabulary

_COUNT = Vocabulary("key", ("count",))
INTO_VIEW = "into-view"


def read_new_name(word: str, context: Context) -> str:
    context.is_making = True
    return new_name(word)


def _read_first_entry(word: str, context: Context) -> Entry | None:
    name, value = split_pair(word)
    if _COUNT.get(name):
        context.args["count"] = whole_number(value, 1, limits.CHARACTERS)
        return None
    return read_entry(word, context)


def _read_whom_or_entry(word: str, context: Context) -> Entry | None:
    if not context.earlier("entries") and (whom := find_whom(word, context)):
        context.args["more"] = (*context.earlier("more"), whom)
        return None
    return read_entry(word, context)


def _offer_entries(context: Context) -> list[str]:
    return list(context.dialect.entries.offer(context))


FirstEntries = Annotated[tuple[Entry, ...], several(Kind("KEY=VALUE", _read_first_entry, _offer_entries))]


@record
class Character(Args):
    who: Annotated[str, Kind("NAME", read_new_name)]
    entries: FirstEntries = ()
    count: int | None = None

    def names(self, taken: Collection[str]) -> list[str]:
        if self.count is None:
            return [self.who]
        spellings = set(map(fold, taken))
        free = (name for number in count(1) if fold(name := f"{self.who}{number}") not in spellings)
        return list(islice(free, within(self.count, 1, limits.CHARACTERS)))


@record
class SetSheet(Named):
    entries: Annotated[tuple[Entry, ...], several(Kind("KEY=VALUE", _read_whom_or_entry, _offer_entries))] = ()
    about: Annotated[int | None, option(ACTION)] = None


def check_new_names(context: Context, args: Character) -> None:
    require_own_look(context, args.names(context.state.sheets))


def _require_entries(_: Context, args: SetSheet) -> None:
    if not args.entries:
        raise Refused("nothing-to-set")


def _off_stage(state: State, args: Several) -> list[str]:
    """Unlike any other command's, its sides take in those who are waiting in secret."""
    typed = args.who, *args.more
    sides = [whom for whom in typed if whom not in state.sheets]
    waiting = as_made(
        state, (who for who, sheet in state.sheets.items() if sheet.unseen and sheet.allegiance() in sides)
    )
    absent = args.members(state, lambda who: state.sheets[who].absent)
    return list(dict.fromkeys([*(who for who in absent if who in typed or who not in waiting), *waiting]))


def as_made(state: State, names: Iterable[str]) -> list[str]:
    """Those made in secret, in that order and then by their numbers. A correction may shuffle them in the cast."""
    return sorted(names, key=lambda who: (state.sheets[who].hidden_since or 0, len(who), who))


@contextmanager
def coming_into_view(table: Table, names: Sequence[str]) -> Iterator[list[Sheet]]:
    """Gives these sheets to the players' cast. The block may edit them. Anyone yet to enter goes last."""
    sheets = {who: table.sheets[who].copy() for who in names}
    removals = [table.state.removal(who, INTO_VIEW) for who in names]
    newcomers = as_made(table.state, (who for who in names if sheets[who].unseen))
    table.emit(removals)
    yield list(sheets.values())
    places = {gone.who: gone.ahead_of for gone in reversed(removals) if gone.who not in newcomers}
    for who in (*places, *newcomers):
        table.emit([Joined(who, MappingProxyType(sheets[who].entries()), INTO_VIEW, places.get(who))])


@attrs.frozen(**LEAN)
class CastRules(Generic[S, B]):
    """A game's own part in the commands of the cast."""

    new_sheet: Callable[[Table[S, B], str, Sequence[Entry]], S]
    change: Callable[[Table[S, B], str, Sequence[Entry], str], None]  # The last is the cause.
    take_place: Callable[[Table[S, B], str], None] = go_last  # For a new character.
    come_back: Callable[[Table[S, B], str], None] = go_last
    go_off: Callable[[Table[S, B], str], None] = drop_out

    def commands(self) -> list[Command]:
        adding = Command(
            "character", Character, self._character, check=check_new_names, concerns=lambda *_: (), makes_sheets=True
        )
        setting = Command("set", SetSheet, self._set, public=True, check=_require_entries, concerns=everyone_named)
        removing = Command("remove", Several, self._remove, public=True, concerns=everyone_named)
        leaving = Command("leave", Several, self._leave)
        entering = Command("enter", Several, self._enter, concerns=lambda *_: ())
        return [adding, setting, removing, leaving, entering]

    def _character(self, table: Table[S, B], args: Character) -> None:
        names = args.names(table.sheets)
        if len(table.sheets) + len(names) > limits.CHARACTERS:
            raise Refused("too-many-characters", most=limits.CHARACTERS)
        if table.state.may_hide and args.count:
            known = [who for who in table.sheets if not table.state.is_unknown(who)]
            if passed_over := [name for name in args.names(known) if name not in names]:
                table.note("number-in-use", who=passed_over[0])  # So that the players' audit knows what it lacks.
        for name in names:
            require_free_name(table, name)
            sheet = self.new_sheet(table, name, args.entries)
            if table.is_secret():
                sheet.hidden_since, sheet.unseen, sheet.absent = table.number, True, True
            table.join(name, sheet)
            if not sheet.absent:
                self.take_place(table, name)

    def _set(self, table: Table[S, B], args: SetSheet) -> None:
        if args.about is not None:
            require_earlier(table, args.about)
        for who in args.members(table.state):
            entries = args.entries
            if who != args.who:  # The keys are spelt as on the first sheet.
                keys = table.sheets[who].entries()
                entries = tuple(entry._replace(key=find(entry.key, keys) or entry.key) for entry in entries)
            self.change(table, who, entries, "set")

    def _remove(self, table: Table[S, B], args: Several) -> None:
        for who in args.members(table.state):
            if not table.sheets[who].absent:
                self.go_off(table, who)
            repoint(table, who, None)
            table.emit([table.state.removal(who, "remove")])

    def _leave(self, table: Table[S, B], args: Several) -> None:
        for who in args.members(table.state, lambda who: not table.sheets[who].absent):
            require_on_stage(table, who)
            table.change(who, "leave").absent = True
            self.go_off(table, who)

    def _enter(self, table: Table[S, B], args: Several) -> None:
        for who in _off_stage(table.state, args):
            if not table.sheets[who].absent:
                raise Refused("already-present", who=who)
            if table.sheets[who].unseen:
                with coming_into_view(table, [who]) as [sheet]:
                    sheet.unseen = sheet.absent = False
            table.change(who, "enter").absent = False
            self.come_back(table, who)


def require_another(who: str, other: str) -> None:
    if who == other:
        raise Refused("needs-another", who=who)


def require_earlier(table: Table, number: int) -> None:
    if number >= table.number:
        raise Refused("no-such-action", action=number, last=table.number - 1)
