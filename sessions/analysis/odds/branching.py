"""The source of faces that takes every branch of every toss, by having the rule run once for each path."""

from collections.abc import Callable, Hashable, Iterator
from math import lcm
from typing import ParamSpec, TypeVar, cast

import attrs

from rules.engine.events import Faces, Tossed
from rules.engine.sources import FaceSource, Inputs, Through, require_tossable
from rules.refusal import Refused
from sessions.analysis.odds import weights
from sessions.analysis.odds.weights import Branches

BUDGET = 100_000  # Branches followed for one answer.

Settled = dict[Hashable, Branches[Hashable]]
T = TypeVar("T", bound=Hashable)
P = ParamSpec("P")


@attrs.define(eq=False)
class _Fork:
    branches: Branches[Hashable]
    taken: int = 0


@attrs.define(eq=False)
class Branching(FaceSource):
    _settled: Settled = attrs.Factory(dict)  # May be shared between actions that have the same house rules.
    known: list[Tossed] = attrs.Factory(list)  # Tosses already made, which this path has yet to use.
    lists_totals: bool = True  # If not, a climb is followed only as far as its result is open.
    _trail: list[_Fork] = attrs.Factory(list)
    _depth: int = 0
    _budget: int = BUDGET

    def paths(self, run: Callable[[], T]) -> Iterator[tuple[T, int, int]]:
        """What `run` gives on each path, with the numerator and denominator of that path's chance."""
        trail: list[_Fork] = []
        while True:
            self._spend(0)
            self._trail, self._depth = trail, 0
            value = run()
            numerator = denominator = 1
            for fork in trail:
                numerator *= fork.branches.weights[fork.taken][1]
                denominator *= fork.branches.total
            yield value, numerator, denominator
            while trail and trail[-1].taken + 1 == len(trail[-1].branches.weights):
                trail.pop()
            if not trail:
                return
            trail[-1].taken += 1

    def _spend(self, branches: int) -> None:
        self._budget -= branches
        if self._budget < 0:
            raise Refused("odds-budget", budget=BUDGET)

    def _branch(self, make: Callable[P, Branches[T]], *args: P.args, **options: P.kwargs) -> T:
        self._budget -= 1
        trail, depth = self._trail, self._depth
        if depth == len(trail):
            self._spend(0)
            trail.append(_Fork(make(*args, **options)))
            self._trail = trail  # `make` may have followed paths of its own.
        self._depth = depth + 1
        fork = trail[depth]
        return cast(T, fork.branches.weights[fork.taken][0])  # Each run of a path makes the same draws in turn.

    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        made = self.known.pop(0) if self.known else None
        if made is None or made.sides != sides or (until is None and len(made.faces) != count):
            raise Refused("toss-not-made", sides=sides)
        return made.faces

    def heads(self, who: str, why: str, coins: int) -> int:
        if self.known or not coins:
            return super().heads(who, why, coins)
        require_tossable(coins)
        return self._branch(weights.heads, coins)

    def until(
        self, who: str, why: str, face: str, times: int, *, cap: int | None = None, enough: int | None = None
    ) -> tuple[int, bool]:
        if self.known:
            return super().until(who, why, face, times, cap=cap)
        longest = max(cap or 0, 0) or max(enough or 0, times)
        if self._depth == len(self._trail):
            self._spend(longest**2 // 100)  # The weights grow as long as the run.
        return self._branch(weights.until, times, longest, capped=cap is not None)

    def race(self, first: str, second: str, why: str) -> bool:
        return super().race(first, second, why) if self.known else self._branch(lambda: weights.RACE)

    def dice(
        self, who: str, why: str, count: int, sides: int, worth: Callable[[int], int] | None = None
    ) -> tuple[int, ...]:
        if self.known:
            return super().pool(who, why, count, sides)
        return self._branch(weights.sums, count, sides, worth, self._spend)

    def die_within(self, who: str, why: str, sides: int, low: int, high: int) -> int:
        if self.known:
            return super().die_within(who, why, sides, low, high)
        return self._branch(weights.within, sides, low, high)

    def pool(self, who: str, why: str, count: int, sides: int) -> tuple[int, ...]:
        if self.known:
            return super().pool(who, why, count, sides)
        return self._branch(weights.pools, count, sides, self._spend)

    def climb(
        self, who: str, why: str, count: int, sides: int, again: int, enough: int
    ) -> list[tuple[int, ...]] | None:
        if self.known:
            return super().climb(who, why, count, sides, again, enough)
        end = self._branch(weights.climbs, count, sides, again, enough, self.lists_totals, self._spend)
        return end and [*[(again,)] * end[0], (end[1],)]

    def settle(self, part: Callable[[Through, *Inputs], T], through: Through, *inputs: *Inputs) -> T:
        if self.known:
            return part(through, *inputs)
        return self._branch(self.merged, (part, inputs), lambda: part(through, *inputs))

    def merged(self, key: Hashable, run: Callable[[], T]) -> Branches[T]:
        """One branch for each value that `run` gives. It is run only once for equal keys."""
        if key not in self._settled:
            paths = list(self.paths(run))
            total = lcm(*{denominator for _, _, denominator in paths})
            merged: dict[Hashable, int] = {}
            for value, numerator, denominator in paths:
                merged[value] = merged.get(value, 0) + numerator * (total // denominator)
            self._settled[key] = Branches(list(merged.items()), total)
        return cast(Branches[T], self._settled[key])
