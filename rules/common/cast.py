"""Adding characters, and changing their sheets outright."""

from collections.abc import Callable, Sequence
from typing import Annotated

from rules import limits
from rules.common.entries import Entry, read_entry
from rules.engine.commands import Command, Context, Kind, option, several
from rules.engine.events import Args
from rules.engine.state import B, S
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import ACTION, GM, LABEL, Name
from rules.refusal import Refused
from rules.words.spelling import find, fold, split_pair, whole_number, within
from rules.words.visible import as_seen
from rules.words.vocabulary import Vocabulary

_COUNT = Vocabulary("key", ("count",))

SheetRule = Callable[[Table[S, B], str, Sequence[Entry]], None]


def _read_first_entry(word: str, context: Context) -> Entry | None:
    name, value = split_pair(word)
    if _COUNT.get(name):
        context.args["count"] = whole_number(value, 1, limits.CHARACTERS)
        return None
    return read_entry(word, context)


def _offer_entries(context: Context) -> list[str]:
    return list(context.dialect.entries.offer(context))


@record
class Character(Args):
    who: Annotated[str, Kind("NAME", LABEL.read)]
    entries: Annotated[tuple[Entry, ...], several(Kind("KEY=VALUE", _read_first_entry, _offer_entries))] = ()
    count: int | None = None

    def names(self) -> list[str]:
        if self.count is None:
            return [self.who]
        return [f"{self.who}{number + 1}" for number in range(within(self.count, 1, limits.CHARACTERS))]


@record
class SetSheet(Args):
    who: Name
    entries: Annotated[tuple[Entry, ...], several(Kind("KEY=VALUE", read_entry, _offer_entries))]
    about: Annotated[int | None, option(ACTION)] = None


def _require_own_look(context: Context, args: Character) -> None:
    seen = {fold(as_seen(name)): name for name in context.state.sheets}
    for name in args.names():
        if context.dialect.entries.is_reserved_name(name):
            raise Refused("reserved-name", who=name)
        if (twin := seen.get(fold(as_seen(name)))) and fold(twin) != fold(name):  # The rule refuses the same spelling.
            raise Refused("name-taken", who=twin)


def cast_commands(add: SheetRule[S, B], change: SheetRule[S, B]) -> list[Command]:
    """`character` and `set`, with a game's own rules for making a sheet and changing one."""

    def character(table: Table[S, B], args: Character) -> None:
        names = args.names()
        if len(table.sheets) + len(names) > limits.CHARACTERS:
            raise Refused("too-many-characters", most=limits.CHARACTERS)
        for name in names:
            if find(name, (GM, "@")):
                raise Refused("reserved-name", who=name)
            if taken := find(name, table.sheets):
                raise Refused("name-taken", who=taken)
            add(table, name, args.entries)

    def set_sheet(table: Table[S, B], args: SetSheet) -> None:
        if args.about is not None:
            require_earlier(table, args.about)
        change(table, args.who, args.entries)

    adding = Command("character", Character, character, public=True, check=_require_own_look)
    setting = Command("set", SetSheet, set_sheet, public=True)
    return [adding, setting]


def require_another(who: str, other: str) -> None:
    if who == other:
        raise Refused("needs-another", who=who)


def require_earlier(table: Table, number: int) -> None:
    if number >= table.number:
        raise Refused("no-such-action", action=number, last=table.number - 1)
