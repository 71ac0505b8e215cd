"""A test of whether dice are fair, which is exact at any number of rolls.

Each face (or band of faces, on a big die), and the high half, gets an exact binomial test. Bonferroni's correction
spreads one 5% chance of a false alarm over all of them: half to each kind of die as a whole, half to the characters.
"""

from collections import Counter
from math import exp, lgamma, log
from typing import NamedTuple

from rules.engine.events import COIN, HEADS, TAILS
from rules.grammar.faces import Face

FALSE_ALARMS = 0.05
_MOST_BANDS = 12


class Band(NamedTuple):
    faces: tuple[Face, ...] | range
    seen: int
    expected: float


class Tally(NamedTuple):
    """One character's faces on one kind of die. `who` is None for everyone's together."""

    who: str | None
    sides: int
    rolls: int
    bands: list[Band]
    p_value: float
    verdict: str  # fair, unfair, or too-few


def enough_rolls(sides: int) -> int:
    """About what it takes to notice a coin that shows heads 60% of the time, or a die loaded to match."""
    return 200 if sides in (COIN, 2) else 300


def binomial_p(seen: int, rolls: int, chance: float) -> float:
    """Twice the chance of a count at least this far out on its side."""
    if not 0 < chance < 1:
        return 1.0
    tail = 0.0
    for count in range(seen, rolls + 1) if seen >= rolls * chance else range(seen, -1, -1):
        ways = lgamma(rolls + 1) - lgamma(count + 1) - lgamma(rolls - count + 1)
        term = exp(ways + count * log(chance) + (rolls - count) * log(1 - chance))
        tail += term
        if term <= tail * 1e-12:
            break
    return min(1.0, 2 * tail)


def _tally(who: str | None, sides: int, seen: Counter[Face], threshold: float) -> Tally:
    rolls, size = seen.total(), sides or 2

    def band(faces: tuple[Face, ...] | range) -> Band:
        return Band(faces, sum(seen[face] for face in faces), rolls * len(faces) / size)

    width = 1 if size <= _MOST_BANDS else -(-size // 10)
    groups = [range(low, min(low + width, size + 1)) for low in range(1, size + 1, width)]
    bands = [band((HEADS,)), band((TAILS,))] if sides == COIN else [band(group) for group in groups]
    tested = bands[:1] if size <= 2 else [*bands, band(range(size // 2 + 1, size + 1))]
    p_value = min(1.0, len(tested) * min(binomial_p(one.seen, rolls, len(one.faces) / size) for one in tested))
    verdict = "unfair" if p_value < threshold else "fair" if rolls >= enough_rolls(sides) else "too-few"
    return Tally(who, sides, rolls, bands, p_value, verdict)


def judge(seen: dict[tuple[str, int], Counter[Face]]) -> list[Tally]:
    """For each kind of die: everyone's faces together, then each character's."""
    kinds = sorted({sides for _, sides in seen})
    tallies = []
    for kind in kinds:
        each = {who: faces for (who, sides), faces in seen.items() if sides == kind}
        tallies.append(_tally(None, kind, sum(each.values(), Counter()), FALSE_ALARMS / 2 / len(kinds)))
        tallies += [_tally(who, kind, faces, FALSE_ALARMS / 2 / len(seen)) for who, faces in each.items()]
    return tallies
