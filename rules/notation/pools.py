"""Rolls whose dice are not summed: B, R and U pools, tallies and D66."""

from collections import deque
from typing import NamedTuple, Self

import attrs

from rules.engine.sources import FaceSource
from rules.engine.values import LEAN
from rules.notation.outcome import Rolled
from rules.notation.sums import ARROW, WHY, listed, signed, two_digits
from rules.notation.syntax import COMPARE, Tokens, checked, constant
from rules.refusal import Refused

MOST_REROLLS = 1_000
MOST_TALLIED_SIDES = 20


class Test(NamedTuple):
    comparison: str
    target: int

    def __str__(self) -> str:
        return f"{self.comparison}{self.target}"

    def passes(self, face: int) -> bool:
        return COMPARE[self.comparison](face, self.target)


def _test(tokens: Tokens, default: str = "") -> Test | None:
    comparison = tokens.take(*COMPARE) or default
    return Test(comparison, constant(tokens.sum())) if comparison else None


def _successes(head: str, working: str, count: int) -> Rolled:
    return Rolled(total=count, text=f"{head}{ARROW}{working}{ARROW}成功数{count}")


Groups = tuple[tuple[int, int], ...]  # Each a number of dice, and their sides.


def _groups(tokens: Tokens, letter: str) -> Groups:
    groups = []
    while True:
        number = constant(tokens.term())
        tokens.need(letter)
        groups.append(checked(number, constant(tokens.term()), least=1))
        if tokens.peek() != "+" or tokens.letter_after_term(1) != letter:
            return tuple(groups)
        tokens.need("+")


def _spelt(groups: Groups, letter: str) -> str:
    return "+".join(f"{number}{letter}{sides}" for number, sides in groups)


def _require_an_end(groups: Groups, again: Test) -> None:
    if any(all(map(again.passes, range(1, sides + 1))) for _, sides in groups):
        raise Refused("endless-reroll")


@attrs.frozen(**LEAN)
class Scattered:
    """`4B6>=4` counts the dice that pass."""

    head: str
    groups: Groups
    test: Test | None

    @classmethod
    def read(cls, tokens: Tokens) -> Self:
        groups, test = _groups(tokens, "B"), _test(tokens)
        return cls(f"({_spelt(groups, 'B')}{test or ''})", groups, test)

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if self.test is None:
            faces = [face for group in self.groups for face in source.pool(who, WHY, *group)]
            return Rolled(drawn=listed(sorted(faces)), text=f"{self.head}{ARROW}{listed(faces)}")
        faces = [face for group in self.groups for face in source.dice(who, WHY, *group, self.test.passes)]
        return _successes(self.head, listed(faces), sum(map(self.test.passes, faces)))


@attrs.frozen(**LEAN)
class Rerolled:
    """`3R6>=5` rolls one more die for each hit."""

    head: str
    groups: Groups
    test: Test | None
    again: Test

    @classmethod
    def read(cls, tokens: Tokens) -> Self:
        groups, again = _groups(tokens, "R"), None
        if tokens.take("["):
            again = _test(tokens, "?")
            tokens.need("]")
        test = _test(tokens)
        if again is None and tokens.take("@"):
            again = _test(tokens, "?")
        if (again := again or test) is None:
            raise Refused("reroll-needs-target")
        usual = test.comparison if test else ""
        if again.comparison == "?":
            again = again._replace(comparison=usual or ">=")
        _require_an_end(groups, again)
        shown = again.target if again.comparison == usual else again
        return cls(f"({_spelt(groups, 'R')}[{shown}]{test or ''})", groups, test, again)

    def roll(self, source: FaceSource, who: str) -> Rolled:
        waiting, rounds = deque(self.groups), []
        while waiting:
            number, sides = waiting.popleft()
            rounds.append(source.pool(who, WHY, number, sides))
            _limit_rerolls(len(rounds))
            if more := sum(map(self.again.passes, rounds[-1])):
                waiting.append((more, sides))
        count = sum(self.test.passes(face) for faces in rounds for face in faces) if self.test else 0
        return _successes(self.head, " + ".join(map(listed, rounds)), count)


@attrs.frozen(**LEAN)
class Exploding:
    """`3U6[6]` rolls a die again, and adds, for as long as it reaches the threshold."""

    head: str
    groups: Groups
    test: Test | None
    again: Test
    modifier: int

    @classmethod
    def read(cls, tokens: Tokens) -> Self:
        groups, threshold = _groups(tokens, "U"), None
        if tokens.take("["):
            threshold = constant(tokens.sum())
            tokens.need("]")
        modifier, test = constant(tokens.continued(0)), _test(tokens)
        if threshold is None and tokens.take("@"):
            threshold = constant(tokens.sum())
        tokens.end()
        if threshold is None:
            raise Refused("reroll-needs-target")
        _require_an_end(groups, again := Test(">=", threshold))
        return cls(f"({_spelt(groups, 'U')}[{threshold}]{signed(modifier)}{test or ''})", groups, test, again, modifier)

    def roll(self, source: FaceSource, who: str) -> Rolled:
        chains = [self._chain(source, who, sides) for number, sides in self.groups for _ in range(number)]
        totals = [sum(chain) for chain in chains]
        shown = (f"{sum(chain)}[{listed(chain)}]" if len(chain) > 1 else str(chain[0]) for chain in chains)
        working = ",".join(shown) + signed(self.modifier)
        if self.test:
            return _successes(self.head, working, sum(self.test.passes(total + self.modifier) for total in totals))
        best, total = max(totals) + self.modifier, sum(totals) + self.modifier
        return Rolled(total=total, text=f"{self.head}{ARROW}{working}{ARROW}{best}/{total}(最大/合計)")

    def _chain(self, source: FaceSource, who: str, sides: int) -> list[int]:
        chain = list(source.pool(who, WHY, 1, sides))
        while self.again.passes(chain[-1]):
            chain += source.pool(who, WHY, 1, sides)
            _limit_rerolls(len(chain))
        return chain


def _limit_rerolls(rolls: int) -> None:
    if rolls > MOST_REROLLS:
        raise Refused("too-many-rerolls", most=MOST_REROLLS)


@attrs.frozen(**LEAN)
class Tally:
    """`5TY6` counts each face that showed, and `5TZ6` every face."""

    head: str
    number: int
    letters: str
    sides: int

    @classmethod
    def read(cls, tokens: Tokens) -> Self:
        number, letters = constant(tokens.term()), tokens.need("TY", "TZ")
        number, sides = checked(number, constant(tokens.term()), least=1)
        if sides > MOST_TALLIED_SIDES:
            raise Refused("dice-sides", most=MOST_TALLIED_SIDES)
        return cls(f"({number}{letters}{sides})", number, letters, sides)

    def roll(self, source: FaceSource, who: str) -> Rolled:
        faces = source.pool(who, WHY, self.number, self.sides)
        shown = sorted(set(faces)) if self.letters == "TY" else range(1, self.sides + 1)
        tally = ", ".join(f"[{face}]×{faces.count(face)}" for face in shown)
        return Rolled(drawn=listed(sorted(faces)), text=ARROW.join([self.head, listed(faces), tally]))


@attrs.frozen(**LEAN)
class TwoDigits:
    """`D66`, with its digits as rolled (N), rising (A or S) or falling (D)."""

    order: str

    @property
    def head(self) -> str:
        return f"(D66{self.order})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        digits = two_digits(source, who)
        tens, ones = digits if self.order in ("", "N") else sorted(digits, reverse=self.order == "D")
        return Rolled(total=10 * tens + ones, text=f"{self.head}{ARROW}{tens}{ones}")
