"""How checks went against their odds, for each character and each of their skills."""

from collections import Counter, defaultdict
from collections.abc import Iterable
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
    checks: list[Check] = attrs.Factory(list)

    @property
    def tried(self) -> int:
        return sum(check.expected is not None for check in self.checks)

    @property
    def successes(self) -> int:
        return sum(check.succeeded for check in self.checks if check.expected is not None)

    @property
    def expected(self) -> Fraction:
        chances = ((None, *check.expected.as_integer_ratio()) for check in self.checks if check.expected)
        return add_up(chances).get(None, Fraction())

    @property
    def criticals(self) -> int:
        return sum(check.critical for check in self.checks)

    @property
    def fumbles(self) -> int:
        return sum(check.fumbled for check in self.checks)

    def mean(self, die: int | None) -> float | None:
        """Of its checks' faces on that die."""
        tosses = (faces for check in self.checks for sides, faces in check.faces if sides == die)
        numbers = [face for faces in tosses for face in faces if isinstance(face, int)]
        return sum(numbers) / len(numbers) if numbers else None


@attrs.define(eq=False)
class Fortunes:
    skills: dict[str, dict[str, Fortune]] = attrs.Factory(lambda: defaultdict(lambda: defaultdict(Fortune)))

    def add(self, who: str, skill: str, checks: Iterable[Check]) -> None:
        """`skill` is empty for a check with no label."""
        self.skills[who][skill].checks += checks

    def rename(self, old: str, new: str) -> None:
        for skill, fortune in self.skills.pop(old, {}).items():
            self.add(new, skill, fortune.checks)

    def luckiest_first(self) -> dict[str, Fortune]:
        whole = {
            who: Fortune([check for fortune in skills.values() for check in fortune.checks])
            for who, skills in self.skills.items()
        }
        return dict(sorted(whole.items(), key=lambda item: item[1].expected - item[1].successes))

    def labelled(self, who: str) -> dict[str, Fortune]:
        """Those with the most successes first."""
        ranked = sorted(self.skills[who].items(), key=lambda item: (-item[1].successes, -item[1].tried))
        return {skill: fortune for skill, fortune in ranked if skill}

    def usual_die(self) -> int | None:
        """The die of the most checks. None for coins, which have no mean."""
        checks = (check for skills in self.skills.values() for fortune in skills.values() for check in fortune.checks)
        dice = Counter(sides for check in checks for sides, _ in check.faces[:1])
        return dice.most_common(1)[0][0] or None if dice else None
