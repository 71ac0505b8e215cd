"""The branches of each way of drawing, in whole-number weights."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple


class Branches(NamedTuple):
    weights: list[tuple[Hashable, int]]
    total: int


@lru_cache(maxsize=256)
def heads(coins: int) -> Branches:
    return Branches([(count, comb(coins, count)) for count in range(coins + 1)], 2**coins)


def until(times: int, longest: int, *, capped: bool) -> Branches:
    """Tosses until a face has shown so many times. All runs past `longest` make one branch."""
    ended = [((tosses, True), comb(tosses - 1, times - 1) << longest - tosses) for tosses in range(times, longest + 1)]
    rest = 2**longest - sum(weight for _, weight in ended)
    return Branches([*ended, ((longest, False) if capped else (longest + 1, True), rest)], 2**longest)


# The first to toss wins at once half the time, and is back at the start a quarter of the time: p = 1/2 + p/4.
RACE = Branches([(True, 2), (False, 1)], 3)


def sums(count: int, sides: int, score: Callable[[int], int] | None, spend: Callable[[int], None]) -> Branches:
    """One branch for each sum of scores, with one set of faces that gives it."""
    faces_by_score: dict[int, list[int]] = {}
    for face in range(1, sides + 1):
        faces_by_score.setdefault(score(face) if score else face, []).append(face)
    weights, examples = {0: 1}, {0: tuple[int, ...]()}
    for _ in range(count):
        spend(len(weights) * len(faces_by_score) // 20)
        next_weights: dict[int, int] = {}
        next_examples = {}
        for total, weight in weights.items():
            for points, faces in faces_by_score.items():
                if total + points in next_weights:
                    next_weights[total + points] += weight * len(faces)
                else:
                    next_weights[total + points] = weight * len(faces)
                    next_examples[total + points] = (*examples[total], faces[0])
        weights, examples = next_weights, next_examples
    return Branches([(examples[total], weight) for total, weight in weights.items()], sides**count)


def pools(count: int, sides: int, spend: Callable[[int], None]) -> Branches:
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
