"""A number on a sheet with modifiers written on it, such as `sword+2` or `agility-1`."""

import re
from collections.abc import Collection

from rules.words.spelling import find, whole_number
from rules.words.vocabulary import Vocabulary

_LAST_MODIFIER = re.compile(r"(.+)([-+−＋－ー][0-9０-９]+)", re.DOTALL)


def find_key(word: str, keys: Collection[str], names: Vocabulary[str]) -> str | None:
    """The one of a sheet's `keys` that the word spells, or names in another language."""
    key = word if word in keys else names.get(word) or find(word, keys)
    return key if key in keys else None


def read_modified(word: str, keys: Collection[str], names: Vocabulary[str]) -> tuple[str | None, str, tuple[int, ...]]:
    """The key, or None if there is none; the word without its modifiers; and those."""
    modifiers: list[int] = []
    while (
        (key := find_key(word, keys, names)) is None
        and len(modifiers) < 20
        and (match := _LAST_MODIFIER.fullmatch(word))
    ):
        word = match[1]
        modifiers.insert(0, whole_number(match[2]))
    return key, word, tuple(modifiers)
