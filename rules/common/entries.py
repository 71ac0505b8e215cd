"""The KEY=VALUE of `character` and `set`: reading one, and working some into a sheet."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeVar

from rules import limits
from rules.engine.commands import Context
from rules.engine.sheets import Sheet
from rules.engine.table import Table
from rules.engine.values import Facts, Value
from rules.engine.wire import Unreadable
from rules.refusal import Refused
from rules.words.spelling import find, fold, new_name, split_pair, whole_number, within
from rules.words.vocabulary import NONE, Vocabulary

S = TypeVar("S", bound=Sheet)

PARTY = "party"
SIDES = Vocabulary("side", (PARTY,))


class Sign(StrEnum):
    SET = "="
    ADD = "+="
    TAKE = "-="


class Entry(NamedTuple):
    key: str
    sign: Sign
    value: Value


def read_entry(word: str, context: Context) -> Entry:
    name, value = split_pair(word)
    sign = {"+": Sign.ADD, "-": Sign.TAKE}.get(fold(name)[-1:], Sign.SET)
    if name.endswith("ー") and _is_on_sheet(name[:-1], context) and not _is_on_sheet(name, context):
        sign = Sign.TAKE  # As a Japanese keyboard types it. In a word such as パワー it is a letter.
    words = context.dialect.entries
    key = words.read_key(name if sign is Sign.SET else name[:-1], context)
    return Entry(key, sign, words.read_value(key, value, context))


def _sheet(context: Context) -> Sheet | None:
    """None for a character who is only now being made."""
    return context.state.sheets.get(context.name())


def _keys_on_sheet(context: Context) -> list[str]:
    sheet = _sheet(context)
    return list(sheet.entries()) if sheet else []


def _is_on_sheet(word: str, context: Context) -> bool:
    return bool(find(context.dialect.entries.keys.get(word) or word, _keys_on_sheet(context)))


def read_any_key(word: str, context: Context) -> str:
    """One of the game's keys, one already on the sheet, or a new one."""
    earlier = [entry.key for entry in context.earlier("entries") if isinstance(entry, Entry)]
    return context.dialect.entries.keys.get(word) or find(word, [*_keys_on_sheet(context), *earlier]) or new_name(word)


def read_number_or_none(word: str) -> int | None:
    return None if NONE.get(word) else whole_number(word)


def read_side(word: str, context: Context) -> str:
    return SIDES.get(word) or find(word, context.state.sides()) or new_name(word)


def offer_keys(context: Context) -> list[str]:
    sheet = _sheet(context)
    return [
        f"{key}="
        for key in dict.fromkeys([*context.dialect.entries.keys.spellings(), *(sheet.shown() if sheet else ())])
    ]


def with_entries(stored: Facts, entries: Iterable[Entry]) -> dict[str, Value]:
    """A sheet's stored entries with these worked in. `+=` and `-=` adjust a number or a list."""
    draft = dict(stored)
    for key, sign, value in entries:
        old = draft.get(key)
        if sign is Sign.SET:
            draft[key] = value
        elif isinstance(value, tuple) and isinstance(old, tuple):
            kept = tuple(item for item in old if item not in value)
            draft[key] = kept + value if sign is Sign.ADD else kept
        elif type(old) is int and type(value) is int:
            draft[key] = within(old + value if sign is Sign.ADD else old - value)
        else:
            raise Refused("cannot-adjust", key=key)
    if len(draft) > limits.KEYS_ON_A_SHEET:
        raise Refused("too-many-keys", most=limits.KEYS_ON_A_SHEET)
    return draft


def as_sheet(kind: type[S], draft: Facts) -> S:
    try:
        return kind.from_entries(draft)
    except Unreadable as error:  # The grammar has seen to this, unless the file was forged.
        raise Refused("not-a-sheet") from error


def edited(sheet: S, entries: Iterable[Entry]) -> S:
    """A copy with the entries worked in."""
    twin, stored = sheet.copy(), sheet.entries()
    try:
        for key, value in with_entries(stored, entries).items():
            if value is not stored.get(key):
                twin.put(key, twin.read_entry(key, value))
    except Unreadable as error:
        raise Refused("not-a-sheet") from error
    return twin


def rewrite(table: Table, who: str, sheet: Sheet) -> None:
    """Changes whatever differs between `who`'s sheet and this one."""
    for key in table.sheets[who].differences(sheet):
        table.put(who, key, sheet.get(key), "set")
