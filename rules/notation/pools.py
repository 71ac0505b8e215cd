"""Rolls whose dice are not summed: B, R and U pools, tallies and D66."""

from collections import deque
from typing import NamedTuple

from rules.engine.sources import FaceSource
from rules.notation.outcome import Rolled
from rules.notation.sums import ARROW, WHY, two_digits
from rules.notation.syntax import COMPARE, Tokens, checked, constant
from rules.refusal import Refused

MOST_REROLLS = 1_000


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


def _listed(faces: tuple[int, ...] | list[int]) -> str:
    return ",".join(map(str, faces))


def _successes(head: str, working: str, count: int) -> Rolled:
    return Rolled(total=count, text=f"{head}{ARROW}{working}{ARROW}成功数{count}")


class _Pool:
    letter: str

    def __init__(self, tokens: Tokens) -> None:
        self.groups = [self._group(tokens)]
        while tokens.peek() == "+" and tokens.letter_after_term(1) == self.letter:
            tokens.need("+")
            self.groups.append(self._group(tokens))
        self.dice = "+".join(f"{number}{self.letter}{sides}" for number, sides in self.groups)

    def _group(self, tokens: Tokens) -> tuple[int, int]:
        number = constant(tokens.term())
        tokens.need(self.letter)
        return checked(number, constant(tokens.term()), least=1)

    def _require_an_end(self, again: Test) -> None:
        if any(all(map(again.passes, range(1, sides + 1))) for _, sides in self.groups):
            raise Refused("endless-reroll")


class Scattered(_Pool):
    """`4B6>=4` counts the dice that pass."""

    letter = "B"

    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        self.test = _test(tokens)
        self.head = f"({self.dice}{self.test or ''})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if self.test is None:
            faces = [face for group in self.groups for face in source.pool(who, WHY, *group)]
            return Rolled(drawn=_listed(sorted(faces)), text=f"{self.head}{ARROW}{_listed(faces)}")
        faces = [face for group in self.groups for face in source.dice(who, WHY, *group, self.test.passes)]
        return _successes(self.head, _listed(faces), sum(map(self.test.passes, faces)))


class Rerolled(_Pool):
    """`3R6>=5` rolls one more die for each hit."""

    letter = "R"

    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        again = None
        if tokens.take("["):
            again = _test(tokens, "?")
            tokens.need("]")
        self.test = _test(tokens)
        if again is None and tokens.take("@"):
            again = _test(tokens, "?")
        if (again := again or self.test) is None:
            raise Refused("reroll-needs-target")
        usual = self.test.comparison if self.test else ""
        self.again = again._replace(comparison=usual or ">=") if again.comparison == "?" else again
        self._require_an_end(self.again)
        shown = self.again.target if self.again.comparison == usual else self.again
        self.head = f"({self.dice}[{shown}]{self.test or ''})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        waiting, rounds = deque(self.groups), []
        while waiting:
            number, sides = waiting.popleft()
            rounds.append(source.pool(who, WHY, number, sides))
            _limit_rerolls(len(rounds))
            if more := sum(map(self.again.passes, rounds[-1])):
                waiting.append((more, sides))
        count = sum(self.test.passes(face) for faces in rounds for face in faces) if self.test else 0
        return _successes(self.head, " + ".join(map(_listed, rounds)), count)


class Exploding(_Pool):
    """`3U6[6]` rolls a die again, and adds, for as long as it reaches the threshold."""

    letter = "U"

    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        threshold = None
        if tokens.take("["):
            threshold = constant(tokens.sum())
            tokens.need("]")
        self.modifier = constant(tokens.continued(0))
        self.test = _test(tokens)
        if threshold is None and tokens.take("@"):
            threshold = constant(tokens.sum())
        tokens.end()
        if threshold is None:
            raise Refused("reroll-needs-target")
        self.again = Test(">=", threshold)
        self._require_an_end(self.again)
        self._plus = f"{self.modifier:+}" if self.modifier else ""
        self.head = f"({self.dice}[{threshold}]{self._plus}{self.test or ''})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        chains = [self._chain(source, who, sides) for number, sides in self.groups for _ in range(number)]
        totals = [sum(chain) for chain in chains]
        shown = (f"{sum(chain)}[{_listed(chain)}]" if len(chain) > 1 else str(chain[0]) for chain in chains)
        working = ",".join(shown) + self._plus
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


class Tally:
    """`5TY6` counts each face that showed, and `5TZ6` every face."""

    MOST_SIDES = 20

    def __init__(self, tokens: Tokens) -> None:
        number = constant(tokens.term())
        self.letters = tokens.need("TY", "TZ")
        self.number, self.sides = checked(number, constant(tokens.term()), least=1)
        if self.sides > self.MOST_SIDES:
            raise Refused("dice-sides", most=self.MOST_SIDES)
        self.head = f"({self.number}{self.letters}{self.sides})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        faces = source.pool(who, WHY, self.number, self.sides)
        shown = sorted(set(faces)) if self.letters == "TY" else range(1, self.sides + 1)
        tally = ", ".join(f"[{face}]×{faces.count(face)}" for face in shown)
        return Rolled(drawn=_listed(sorted(faces)), text=ARROW.join([self.head, _listed(faces), tally]))


class TwoDigits:
    """`D66`, with its digits as rolled (N), rising (A or S) or falling (D)."""

    def __init__(self, order: str) -> None:
        self.order = order
        self.head = f"(D66{order})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        digits = two_digits(source, who)
        tens, ones = digits if self.order in ("", "N") else sorted(digits, reverse=self.order == "D")
        return Rolled(total=10 * tens + ones, text=f"{self.head}{ARROW}{tens}{ones}")
