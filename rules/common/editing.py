"""Working entries into a sheet."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from rules import limits
from rules.common.entries import Entry, Sign
from rules.engine.sheets import MAXIMA, OWN, PRIVATE, Sheet
from rules.engine.table import Table
from rules.engine.values import Facts, Value
from rules.engine.wire import Unreadable
from rules.refusal import Refused
from rules.words.spelling import fold, split_list, within

S = TypeVar("S", bound=Sheet)
Draft = dict[str, Value]


def with_entries(kind: type[Sheet], stored: Facts, entries: Iterable[Entry]) -> Draft:
    """A sheet's stored entries with these worked in. `+=` and `-=` adjust a number or a list."""
    draft = dict(stored)
    for key, sign, value in entries:
        if kind.is_made_up(key):
            _work_in_free(draft, Entry(key, sign, value), kind.USUAL)
        else:
            draft[key] = value if sign is Sign.SET else _adjusted(key, draft.get(key), sign, value)
    if len(draft) > limits.KEYS_ON_A_SHEET and sum(map(_counts_as_a_key, draft)) > limits.KEYS_ON_A_SHEET:
        raise Refused("too-many-keys", most=limits.KEYS_ON_A_SHEET)
    return draft


def _counts_as_a_key(key: str) -> bool:
    return key.startswith(OWN.prefix) or not key.startswith("=")


def _work_in_free(draft: Draft, entry: Entry, usual: tuple[str, ...]) -> None:
    key, sign, value = entry
    name = key.removeprefix(OWN.prefix)
    text_key, most_key = OWN.prefix + name, MAXIMA.prefix + name
    old, most = draft.get(key, draft.get(text_key)), draft.get(most_key)
    if isinstance(value, Mapping) and sign is Sign.SET:
        most, value = value.get("most"), value.get("number")
    elif isinstance(value, str) and type(old) is int:
        raise Refused("holds-a-number", key=name, word=value)
    elif sign is not Sign.SET:
        value = _adjusted(name, 0 if old is None and name in usual and type(value) is int else old, sign, value)
        if sign is Sign.ADD and type(value) is int and type(old) is int and type(most) is int:
            value = min(value, max(old, most))
    for stale in (text_key, PRIVATE.prefix + name):
        if stale in draft:
            draft[stale] = None
    draft[text_key if isinstance(value, str) else key] = value
    if most is not None:
        draft[most_key] = None if value is None else most


def _adjusted(key: str, old: Value, sign: Sign, value: Value) -> Value:
    if type(old) is int and type(value) is int:
        return within(old + value if sign is Sign.ADD else old - value)
    if isinstance(value, tuple) and isinstance(old, tuple):
        kept = tuple(item for item in old if item not in value)
        return kept + value if sign is Sign.ADD else kept
    if isinstance(value, str) and (isinstance(old, str) or (old is None and sign is Sign.ADD)):
        return _adjusted_text(key, old or "", sign, value)
    raise Refused("cannot-adjust", key=key)


def _adjusted_text(key: str, old: str, sign: Sign, value: str) -> str | None:
    """As a list with commas between, such as someone's belongings."""
    items = split_list(old)
    for item in split_list(value):
        if sign is Sign.ADD:
            items.append(item)
        elif fold(item) in (held := list(map(fold, items))):
            del items[held.index(fold(item))]
        else:
            raise Refused("not-in-list", key=key, word=item)
    text = (", " if (old + value).isascii() else "、").join(items)
    if len(text) > limits.TEXT_ON_A_SHEET:
        raise Refused("text-too-long", most=limits.TEXT_ON_A_SHEET)
    return text or None


def as_sheet(kind: type[S], draft: Facts) -> S:
    try:
        return kind.from_entries(draft)
    except Unreadable as error:  # The grammar has seen to this, unless the file was forged.
        raise Refused("not-a-sheet") from error


def edited(sheet: S, entries: Iterable[Entry]) -> S:
    """A copy with the entries worked in."""
    twin, stored = sheet.copy(), sheet.entries()
    try:
        for key, value in with_entries(type(sheet), stored, entries).items():
            if value is not stored.get(key):
                twin.put(key, twin.read_entry(key, value))
    except Unreadable as error:
        raise Refused("not-a-sheet") from error
    return twin


def rewrite(table: Table, who: str, sheet: Sheet, cause: str) -> None:
    """Changes whatever differs between `who`'s sheet and this one."""
    for key in table.sheets[who].differences(sheet):
        table.put(who, key, sheet.get(key), cause)


def change_sheet(table: Table, who: str, entries: Iterable[Entry], cause: str) -> None:
    """For a game whose numbers have no bounds."""
    rewrite(table, who, edited(table.sheets[who], entries), cause)
