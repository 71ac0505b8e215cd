"""The branches of each way of drawing, in whole-number weights."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, product
from math import comb, factorial, prod
from operator import sub
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable, covariant=True)
Dice = tuple[int, ...]

_TOO_RARE = 1e-5
_MOST_DIGITS = 1_300  # In a climb's fractions, unless its target takes more. Python prints no more than 4,300.


class Branches(NamedTuple, Generic[T]):
    weights: Sequence[tuple[T, int]]
    total: int


@lru_cache(maxsize=256)
def heads(coins: int) -> Branches[int]:
    return Branches([(count, comb(coins, count)) for count in range(coins + 1)], 2**coins)


def until(times: int, longest: int, *, capped: bool) -> Branches[tuple[int, bool]]:
    """Tosses until a face has shown so many times. All runs past `longest` make one branch."""
    ended = [((tosses, True), comb(tosses - 1, times - 1) << longest - tosses) for tosses in range(times, longest + 1)]
    rest = 2**longest - sum(weight for _, weight in ended)
    return Branches([*ended, ((longest, False) if capped else (longest + 1, True), rest)], 2**longest)


# The first to toss wins at once half the time, and is back at the start a quarter of the time: p = 1/2 + p/4.
RACE = Branches([(True, 2), (False, 1)], 3)


def within(sides: int, low: int, high: int) -> Branches[int]:
    low, high = max(1, min(low, sides)), max(1, min(high, sides))
    if low == high:
        return Branches([(low, 1)], 1)
    return Branches([(low, low), *((face, 1) for face in range(low + 1, high)), (high, sides - high + 1)], sides)


def climbs(
    count: int, sides: int, again: int, enough: int, further: bool, spend: Callable[[int], None]
) -> Branches[tuple[int, int] | None]:
    """One branch for each number of pools before the last, and highest face in that. None is for all longer climbs.

    `further` follows it past `enough`, until the rest is rare.
    Each die climbs by itself, and the best of them decides, so the chance that all end by some point is a power.
    """
    again = min(again, sides + 1)
    onward, longest = sides - again + 1, max(enough, 1)
    while further and count * (onward / sides) ** longest > _TOO_RARE and longest * count < _MOST_DIGITS:
        longest += 1
    spend(longest * sides if longest * count <= 3 * _MOST_DIGITS else (longest * count) ** 2)
    ends: list[tuple[tuple[int, int] | None, int]] = []
    total, earlier = sides ** (longest * count), 0
    for pools_before in range(longest):
        reaching = onward**pools_before * sides ** (longest - pools_before - 1)
        for highest in range(1, again):
            by_now = (sides**longest - reaching * (sides - highest)) ** count
            ends.append(((pools_before, highest), by_now - earlier))
            earlier = by_now
    return Branches([end for end in (*ends, (None, total - earlier)) if end[1]], total)


def sums(count: int, sides: int, worth: Callable[[int], int] | None, spend: Callable[[int], None]) -> Branches[Dice]:
    """One branch for each sum of the faces, or of their worth, with one set of faces that gives it."""
    if worth is None:
        spend(count * count * sides // 40)
        return _plain_sums(count, sides)
    spend(count**3 // 400)
    alike: dict[int, list[int]] = {}
    for face in range(1, sides + 1):
        alike.setdefault(worth(face), []).append(face)
    ways: dict[int, tuple[Dice, int]] = {0: ((), 1)}
    for _ in range(count):
        before, ways = ways, {}
        for (so_far, (faces, weight)), (added, some) in product(before.items(), alike.items()):
            example, found = ways.get(so_far + added) or ((*faces, some[0]), 0)
            ways[so_far + added] = example, found + weight * len(some)
    return Branches([ways[total] for total in sorted(ways)], sides**count)


@lru_cache(maxsize=32)
def _plain_sums(count: int, sides: int) -> Branches[Dice]:
    weights = [1]
    for _ in range(count):
        running = list(accumulate(weights + [0] * (sides - 1)))
        weights = list(map(sub, running, [0] * sides + running))

    def faces(above_lowest: int) -> tuple[int, ...]:
        each, higher = divmod(above_lowest, count or 1)
        return (each + 2,) * higher + (each + 1,) * (count - higher)

    return Branches([(faces(index), weight) for index, weight in enumerate(weights)], sides**count)


def pools(count: int, sides: int, spend: Callable[[int], None]) -> Branches[Dice]:
    """One branch for each set of faces, whatever their order."""
    spend(comb(count + sides - 1, count))
    orders = factorial(count)
    return Branches(
        [
            (faces, orders // prod(map(factorial, Counter(faces).values())))
            for faces in combinations_with_replacement(range(1, sides + 1), count)
        ],
        sides**count,
    )
