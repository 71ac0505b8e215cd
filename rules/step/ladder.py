"""The ladder from levels to dice."""

from bisect import bisect_right
from collections.abc import Callable

from rules.step.vocabulary import DIFFICULTIES
from rules.table import Table

_LOWEST_LEVELS = (0, 1, 2, 3, 4, 5, 6, 10, 15, 50)
_SIDES = (2, 4, 6, 8, 10, 12, 20, 30, 100, 100)
LEVELS = dict(zip(DIFFICULTIES.names, _LOWEST_LEVELS, strict=True))

Roller = tuple[str, str, int]  # Who rolls, why, and at what level.


def die_of(level: int) -> tuple[int, int]:
    """The sides, and what is added to the face."""
    return _SIDES[max(bisect_right(_LOWEST_LEVELS, level) - 1, 0)], level if level >= _LOWEST_LEVELS[-1] else 0


def note_level(table: Table, rule: str, level: int, **facts: object) -> None:
    sides, plus = die_of(level)
    table.note(rule, **facts, level=level, die=f"d{sides}{f'+{plus}' if plus else ''}")


def roll_lead(table: Table, first: Roller, second: Roller, spent: tuple[int, int], reach: tuple[int, int]) -> int:
    """How far the first value is above the second, told apart only within `reach`. `spent` adds to each."""
    mine = _value(table, first) + spent[0]

    def lead(value: int) -> int:
        return max(reach[0], min(mine - value - spent[1], reach[1]))

    theirs = _value(table, second, lead)
    table.note("values", value=mine, other_value=theirs + spent[1], margin=mine - theirs - spent[1])
    return lead(theirs)


def _value(table: Table, roller: Roller, score: Callable[[int], int] | None = None) -> int:
    who, why, level = roller
    sides, plus = die_of(level)
    return table.dice(who, why, 1, sides, score and (lambda face: score(face + plus)))[0] + plus
