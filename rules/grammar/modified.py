"""A number on a sheet with modifiers written on it, such as `sword+2` or `agility-1`."""

import re
from collections.abc import Callable

from rules.words.spelling import whole_number

_LAST_MODIFIER = re.compile(r"(.+)([-+−＋－ー][0-9０-９]+)", re.DOTALL)


def read_modified(word: str, look_up: Callable[[str], str | None]) -> tuple[str | None, str, list[int]]:
    """The key that `look_up` knows, or None; the word without its modifiers; and those."""
    modifiers: list[int] = []
    while (key := look_up(word)) is None and len(modifiers) < 20 and (match := _LAST_MODIFIER.fullmatch(word)):
        word = match[1]
        modifiers.insert(0, whole_number(match[2]))
    return key, word, modifiers
