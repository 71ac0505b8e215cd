"""The ladder from levels to dice."""

from bisect import bisect_right
from functools import lru_cache

from rules.engine.table import Table
from rules.engine.values import Value
from rules.games.step.words import Difficulty

_LOWEST_LEVELS = (0, 1, 2, 3, 4, 5, 6, 10, 15, 50)
_SIDES = (2, 4, 6, 8, 10, 12, 20, 30, 100, 100)
LEVELS = dict(zip(Difficulty, _LOWEST_LEVELS, strict=True))

Roller = tuple[str, str, int]  # Who rolls, why, and at what level.


@lru_cache(maxsize=128)
def die_of(level: int) -> tuple[int, int]:
    """The sides, and what is added to the face."""
    return _SIDES[max(bisect_right(_LOWEST_LEVELS, level) - 1, 0)], level if level >= _LOWEST_LEVELS[-1] else 0


def note_level(table: Table, rule: str, level: int, **facts: Value) -> None:
    sides, plus = die_of(level)
    table.note(rule, **facts, level=level, die=f"d{sides}{f'+{plus}' if plus else ''}")


def roll_lead(table: Table, first: Roller, second: Roller, spent: tuple[int, int], reach: tuple[int, int]) -> int:
    """How far the first value is above the second, told apart only within `reach`. `spent` adds to each."""
    (sides, plus), (other_sides, other_plus) = die_of(first[2]), die_of(second[2])
    mine = table.faces.dice(*first[:2], 1, sides)[0] + plus + spent[0]
    even = mine - other_plus - spent[1]  # The second face that would tie.
    lead = even - table.faces.die_within(*second[:2], other_sides, even - reach[1], even - reach[0])
    table.note("values", value=mine, other_value=mine - lead, margin=lead)
    return max(reach[0], min(lead, reach[1]))
