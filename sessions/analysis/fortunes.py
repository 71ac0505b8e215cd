"""How checks went against their odds, for each character and each of their skills."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

import attrs

from rules.grammar.faces import Face
from sessions.analysis.odds.chances import add_up

Faces = tuple[int, tuple[Face, ...] | str]  # Sides, and faces.


class Check(NamedTuple):
    expected: Fraction | None  # None for a roll with no target, which may still be a critical or a fumble.
    succeeded: bool
    critical: bool
    fumbled: bool
    faces: list[Faces]


@attrs.define(eq=False)
class Fortune:
    tried: int = 0
    successes: int = 0
    criticals: int = 0
    fumbles: int = 0
    _chances: Counter[int] = attrs.Factory(Counter)  # Numerators by denominator, since adding fractions is slow.
    _faces: Counter[int] = attrs.Factory(Counter)  # How many, and their sum, for each die.
    _sums: Counter[int] = attrs.Factory(Counter)

    def add(self, check: Check) -> None:
        if check.expected is not None:
            self.tried += 1
            self.successes += check.succeeded
            self._chances[check.expected.denominator] += check.expected.numerator
        self.criticals += check.critical
        self.fumbles += check.fumbled
        for sides, faces in check.faces:
            self._faces[sides] += len(faces)
            self._sums[sides] += sum(face for face in faces if isinstance(face, int))

    def take_in(self, other: "Fortune") -> None:
        self.tried += other.tried
        self.successes += other.successes
        self.criticals += other.criticals
        self.fumbles += other.fumbles
        self._chances.update(other._chances)
        self._faces.update(other._faces)
        self._sums.update(other._sums)

    @property
    def expected(self) -> Fraction:
        return add_up((None, part, whole) for whole, part in self._chances.items()).get(None, Fraction())

    def mean(self, die: int | None) -> float | None:
        """Of its checks' faces on that die."""
        return self._sums[die] / self._faces[die] if die and self._faces[die] else None


@attrs.define(eq=False)
class Fortunes:
    skills: dict[str, dict[str, Fortune]] = attrs.Factory(lambda: defaultdict(lambda: defaultdict(Fortune)))
    _dice: Counter[int] = attrs.Factory(Counter)

    def add(self, who: str, skill: str, check: Check) -> None:
        """`skill` is empty for a check with no label."""
        self.skills[who][skill].add(check)
        if check.faces:
            self._dice[check.faces[0][0]] += 1

    def rename(self, old: str, new: str) -> None:
        for skill, fortune in self.skills.pop(old, {}).items():
            self.skills[new][skill].take_in(fortune)

    def luckiest_first(self) -> dict[str, Fortune]:
        whole = {who: Fortune() for who in self.skills}
        for who, skills in self.skills.items():
            for fortune in skills.values():
                whole[who].take_in(fortune)
        return dict(sorted(whole.items(), key=lambda item: item[1].expected - item[1].successes))

    def labelled(self, who: str) -> dict[str, Fortune]:
        """Those with the most successes first."""
        ranked = sorted(self.skills[who].items(), key=lambda item: (-item[1].successes, -item[1].tried))
        return {skill: fortune for skill, fortune in ranked if skill}

    def usual_die(self) -> int | None:
        """The die of the most checks. None for coins, which have no mean."""
        return max(self._dice, key=self._dice.__getitem__, default=None) or None
