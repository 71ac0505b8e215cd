"""The branches of each way of drawing, in whole-number weights."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from operator import sub
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable, covariant=True)
Dice = tuple[int, ...]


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


def sums(count: int, sides: int, passes: Callable[[int], bool] | None, spend: Callable[[int], None]) -> Branches[Dice]:
    """One branch for each sum, or for each number of faces that pass, with one set of faces that gives it."""
    if passes is None:
        spend(count * count * sides // 40)
        return _plain_sums(count, sides)
    hits = [face for face in range(1, sides + 1) if passes(face)]
    miss = next((face for face in range(1, sides + 1) if not passes(face)), 0)
    ways = ((n, comb(count, n) * len(hits) ** n * (sides - len(hits)) ** (count - n)) for n in range(count + 1))
    return Branches([((*hits[:1] * n, *[miss] * (count - n)), weight) for n, weight in ways if weight], sides**count)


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
