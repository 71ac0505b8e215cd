"""The table that takes every branch of every toss, by running the rule once for each path."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from math import lcm
from typing import Any, TypeVar, cast

from rules.engine.events import Answered, Declared, Event, Faces, Json, Tossed
from rules.engine.state import State
from rules.refusal import Refused
from sessions.analysis.odds import weights
from sessions.analysis.odds.weights import Branches
from sessions.playing.answers import Answers
from sessions.playing.table import Playing, require_tossable
from sessions.reading.actions import Action
from sessions.reading.history import History

BUDGET = 100_000  # Branches followed for one answer.

Settled = dict[Hashable, Branches]
T = TypeVar("T", bound=Hashable)


class Branching(Playing):
    """Questions take their defaults, unless answered ahead.

    `known` are the tosses and answers already made, and `habits` are answers to give again where they fit.
    """

    def __init__(
        self,
        history: History,
        state: State,
        number: int,
        declared: Declared,
        known: Sequence[Event] = (),
        habits: Sequence[Answered] = (),
    ) -> None:
        super().__init__(history, state, number, declared)
        self._typed = None
        self._known_tosses = [event for event in known if isinstance(event, Tossed)]
        self._known_answers = [event for event in known if isinstance(event, Answered) and event.value]
        self._habits = habits
        self._tosses: deque[Tossed] = deque()
        self._given: deque[Answered] = deque()
        self._trail: list[list[Any]] = []  # For each toss on this path: its branches, and which one is taken.
        self._depth = 0
        self.settled: Settled = {}  # May be shared between tables that have the same house rules.
        self._budget = BUDGET
        self.first_unknown = 0  # Where the events after the known ones begin.

    def paths(self, run: Callable[[], T]) -> Iterator[tuple[T, int, int]]:
        """What `run` gives on each path, with the numerator and denominator of that path's chance."""
        trail: list[list[Any]] = []
        while True:
            self._require_budget()
            self._trail, self._depth = trail, 0
            value = run()
            numerator = denominator = 1
            for branches, taken in trail:
                numerator *= branches.weights[taken][1]
                denominator *= branches.total
            yield value, numerator, denominator
            while trail and trail[-1][1] + 1 == len(trail[-1][0].weights):
                trail.pop()
            if not trail:
                return
            trail[-1][1] += 1

    def play(self) -> list[Event]:
        self.answers = Answers(self.game, self.state, self.declared)
        self.answers.reuse(self._habits)
        if self._known_tosses or self._known_answers:
            self._tosses, self._given = deque(self._known_tosses), deque(self._known_answers)
        return super().play()

    def _amend(self, taken: Action) -> None:
        self.answers.reuse(self._habits or taken.of(Answered))
        self.first_unknown = len(self.events)

    def _spend(self, branches: int) -> None:
        self._budget -= branches
        self._require_budget()

    def _require_budget(self) -> None:
        if self._budget < 0:
            raise Refused("odds-budget", budget=BUDGET)

    def _branch(self, make: Callable[..., Branches], *args: Any, **options: Any) -> Any:
        self._budget -= 1
        trail, depth = self._trail, self._depth
        if depth == len(trail):
            self._require_budget()
            branches = make(*args, **options)
            trail.append([branches, 0])
            self._trail = trail  # `make` may have followed paths of its own.
        self._depth = depth + 1
        branches, taken = trail[depth]
        return branches.weights[taken][0]

    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        return self._tosses.popleft().faces

    def heads(self, who: str, why: str, coins: int) -> int:
        if self._tosses or not coins:
            return super().heads(who, why, coins)
        require_tossable(coins)
        return cast(int, self._branch(weights.heads, coins))

    def until(
        self, who: str, why: str, face: str, times: int, *, cap: int | None = None, enough: int | None = None
    ) -> tuple[int, bool]:
        if self._tosses:
            return super().until(who, why, face, times, cap=cap)
        longest = cap or max(enough or 0, times)
        if self._depth == len(self._trail):
            self._spend(longest**2 // 100)  # The weights grow as long as the run.
        return cast(tuple[int, bool], self._branch(weights.until, times, longest, capped=cap is not None))

    def race(self, first: str, second: str, why: str) -> bool:
        return super().race(first, second, why) if self._tosses else bool(self._branch(lambda: weights.RACE))

    def dice(
        self, who: str, why: str, count: int, sides: int, passes: Callable[[int], bool] | None = None
    ) -> tuple[int, ...]:
        if self._tosses:
            return super().pool(who, why, count, sides)
        return cast(tuple[int, ...], self._branch(weights.sums, count, sides, passes, self._spend))

    def die_within(self, who: str, why: str, sides: int, low: int, high: int) -> int:
        if self._tosses:
            return super().die_within(who, why, sides, low, high)
        return cast(int, self._branch(weights.within, sides, low, high))

    def pool(self, who: str, why: str, count: int, sides: int) -> tuple[int, ...]:
        if self._tosses:
            return super().pool(who, why, count, sides)
        return cast(tuple[int, ...], self._branch(weights.pools, count, sides, self._spend))

    def settle(self, part: Callable[..., T], *args: Hashable) -> T:
        return part(self, *args) if self._tosses else cast(T, self._branch(self._merged, part, args))

    def _merged(self, part: Callable[..., Hashable], args: tuple[Hashable, ...]) -> Branches:
        if (part, args) not in self.settled:
            paths = list(self.paths(lambda: part(self, *args)))
            total = lcm(*{denominator for _, _, denominator in paths})
            merged: dict[Hashable, int] = {}
            for value, numerator, denominator in paths:
                merged[value] = merged.get(value, 0) + numerator * (total // denominator)
            self.settled[part, args] = Branches(list(merged.items()), total)
        return self.settled[part, args]

    def ask(
        self, who: str, key: str, options: Sequence[str], means: Mapping[str, str] | None = None, **facts: Json
    ) -> str:
        found = self.answers.find(who, key, options, means or {})
        if self._given:
            self.first_unknown = len(self.events)
            return self._given.popleft().value
        return found[0] if found else options[0]

    def note(self, rule: str, /, **facts: Json) -> None:
        """Nobody reads the working of a branch."""
