"""The KEY=VALUE of `character` and `set`, as typed."""

import re
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from rules import limits
from rules.common.whom import SIDES, members
from rules.engine.commands import Context
from rules.engine.sheets import MAX, MAXIMA, OWN, Sheet
from rules.engine.values import Value
from rules.refusal import Refused
from rules.words.spelling import find, fold, is_near, is_number, new_name, split_pair, whole_number
from rules.words.vocabulary import NONE, Vocabulary

SIDE = "side"
SIDE_KEY = "=side"  # Where a game has no key of its own for it.
SIDE_WORDS = Vocabulary("key", (SIDE,))
_ON_PURPOSE = "+"  # Before a new key, to say that it is no misspelling.


class Sign(StrEnum):
    SET = "="
    ADD = "+="
    TAKE = "-="


class Entry(NamedTuple):
    key: str
    sign: Sign
    value: Value


def read_entry(word: str, context: Context) -> Entry:
    name, typed = split_pair(word)
    sign = {"+": Sign.ADD, "-": Sign.TAKE}.get(fold(name)[-1:], Sign.SET)
    if name.endswith("ー") and _is_on_sheet(name[:-1], context) and not _is_on_sheet(name, context):
        sign = Sign.TAKE  # As a Japanese keyboard types it. In a word such as パワー it is a letter.
    name, words = name if sign is Sign.SET else name[:-1], context.dialect.entries
    if limited := _limited_by(name, context):
        return Entry(MAXIMA.prefix + limited, sign, read_number_or_none(typed))
    key = words.read_key(name, context)
    value = read_side(typed, context) if key == SIDE_KEY else words.read_value(key, typed, context)
    if not is_on_purpose(name) and sign is Sign.SET and value is not None:
        _require_no_misspelling(key, value, context)
    return Entry(key, sign, value)


def is_on_purpose(name: str) -> bool:
    return len(name) > 1 and fold(name[0]) == _ON_PURPOSE


def _sheets(context: Context) -> list[Sheet]:
    """None for a character who is only now being made."""
    state = context.state
    if context.is_making:
        return []
    named = (whom for whom in (context.name(), *context.earlier("more")) if isinstance(whom, str))
    return [state.sheets[who] for whom in named for who in members(state, whom)]


def known_keys(context: Context) -> list[str]:
    """The free entries on the sheets concerned, and those given earlier in this line."""
    earlier = (entry.key.removeprefix(OWN.prefix) for entry in context.earlier("entries") if isinstance(entry, Entry))
    return [*(name for sheet in _sheets(context) for name in (*sheet.free_numbers(), *sheet.own)), *earlier]


def _is_on_sheet(word: str, context: Context) -> bool:
    keys = [key for sheet in _sheets(context) for key in sheet.shown()]
    return bool(find(context.dialect.entries.keys.get(word) or word, keys))


def _limited_by(name: str, context: Context) -> str | None:
    """For `max_HP`, the free number whose maximum that is."""
    if not fold(name).startswith(MAX) or context.dialect.entries.keys.get(name) or find(name, known_keys(context)):
        return None
    return find(name[len(MAX) :], known_keys(context))


def _require_no_misspelling(key: str, value: Value, context: Context) -> None:
    """A new character's numbers are taken as they come, since most games have many of like names."""
    known, words = known_keys(context), context.dialect.entries.keys
    if key in known or key in words.terms or key.startswith("=") or (context.is_making and type(value) is not str):
        return
    if near := [name for name in (*known, *words.spellings(), *SIDE_WORDS.spellings()) if is_near(key, name)]:
        raise Refused("new-key", word=key, near=near[:3])


def read_any_key(word: str, context: Context) -> str:
    """One of the game's keys, one already on the sheet, or a new one."""
    known = known_keys(context)
    if is_on_purpose(word) and not find(word, known):
        word = word[1:]
    key = context.dialect.entries.keys.get(word) or find(word, known)
    return key or (SIDE_KEY if SIDE_WORDS.get(word) else new_name(word))


def read_number_or_none(word: str) -> int | None:
    return None if NONE.get(word) else whole_number(word)


def read_free_value(word: str) -> Value:
    """A number, one with a maximum (`7/10`), or else dice or text."""
    if NONE.get(word) or not word or is_number(word):
        return read_number_or_none(word)
    if limited := re.fullmatch(r"([-+ー]?[0-9]+)/([0-9]+)", fold(word)):
        return MappingProxyType({"number": whole_number(limited[1]), "most": whole_number(limited[2], 1)})
    if re.fullmatch(r"[-+ー]?[0-9]*[.,][0-9]+", fold(word)):
        raise Refused("not-a-number", word=word)
    if len(word) > limits.TEXT_ON_A_SHEET:
        raise Refused("text-too-long", most=limits.TEXT_ON_A_SHEET)
    return word


def read_side(word: str, context: Context) -> str:
    return SIDES.get(word) or find(word, context.state.sides()) or new_name(word)


def offer_keys(context: Context) -> list[str]:
    keys = (*context.dialect.entries.keys.spellings(), *known_keys(context), *SIDE_WORDS.spellings())
    return [f"{key}=" for key in dict.fromkeys(keys)]
