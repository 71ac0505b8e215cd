"""What a game's file provides, and the pieces of syntax that the games share."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.notation.outcome import Roll
from rules.notation.syntax import MOST_TOKENS, NotNotation, Tokens, constant

NUMBER = "-?[0-9]{1,15}"
ARITHMETIC = "[-+*/0-9]+"
MODIFIER = f"[-+]{ARITHMETIC}"

_DIGITS = re.compile("[0-9]+")
_BRACKETED = re.compile(rf"(?<![0-9)])\(({ARITHMETIC})\)(?![0-9(])")


class Shape(NamedTuple):
    """One way in which a game's result has been printed.

    The pattern's groups `working`, `count` and `verdict`, as far as it has them, are what the audit compares.
    """

    pattern: str
    # What may have printed it, given the command that was typed: one roll for each edition of the dice bot.
    editions: Callable[[re.Match[str], str], Iterable[Roll]]
    faces: Callable[[re.Match[str]], Sequence[int]]  # In the order in which the roll tosses them.


class System(NamedTuple):
    read: Callable[[str], Roll]  # Takes upper case without brackets, and raises NotNotation for another's command.
    shapes: Sequence[Shape]
    words: Mapping[str, str]  # For each of today's verdicts, those of other eras and languages, with | between.

    def parse(self, word: str) -> Roll:
        if len(word) > MOST_TOKENS:
            raise NotNotation
        replaced = 1
        while replaced:
            word, replaced = _BRACKETED.subn(lambda found: str(amount(found[1])), word)
        return self.read(word)


@lru_cache(maxsize=1024)
def amount(arithmetic: str | None, default: int = 0) -> int:
    if not arithmetic:
        return default
    tokens = Tokens.of(arithmetic)
    value = constant(tokens.sum())
    tokens.end()
    return value


def amount_if_given(arithmetic: str | None) -> int | None:
    return amount(arithmetic) if arithmetic else None


def matched(pattern: str, word: str) -> re.Match[str]:
    found = re.fullmatch(pattern, word)
    if found is None:
        raise NotNotation
    return found


def one_modifier(*places: str | None) -> int:
    """It may be written before a command's other settings or after them, but not in both places."""
    if len(given := [place for place in places if place]) > 1:
        raise NotNotation
    return amount("".join(["0", *given]))  # So that -3/2 takes 3/2 away.


def at_least(target: int | None) -> str:
    return "" if target is None else f">={target}"


def numbers_in(text: str) -> list[int]:
    return list(map(int, _DIGITS.findall(text)))
