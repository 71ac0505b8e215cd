"""What both editions of Call of Cthulhu have: the plain D100, and one D100 against two skills."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import attrs

from rules.engine.sources import FaceSource
from rules.notation.outcome import SUCCESSES, Roll, Rolled, Verdict
from rules.notation.sums import ARROW, WHY, Sum
from rules.notation.syntax import Dice
from rules.notation.systems.system import NUMBER, Shape

PLAIN = Sum.of(Dice(1, 100), "", None)
COMBINED = rf"\(({NUMBER}),({NUMBER})\)"

_OF_BOTH = ((Verdict.FAILURE, "失敗"), (Verdict.PARTIAL, "部分的成功"), (Verdict.SUCCESS, "成功"))
_DEGREES = {Verdict.SUCCESS: Verdict.CRITICAL, Verdict.FAILURE: Verdict.FUMBLE}


class Level(NamedTuple):
    result: Verdict
    word: str


def d100(source: FaceSource, who: str) -> int:
    return source.dice(who, WHY, 1, 100)[0]


def only_face(printed: re.Match[str]) -> list[int]:
    return [int(printed["working"])]


@attrs.frozen(repr=False)
class Combined:
    targets: tuple[int, int]
    judge: Callable[[int, int], Level]  # Of the roll, and a target.
    counted: frozenset[Verdict] = SUCCESSES

    @property
    def head(self) -> str:
        return f"(1d100<={self.targets[0]},{self.targets[1]})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        face = d100(source, who)
        first, second = (self.judge(face, target) for target in self.targets)
        result, word = _OF_BOTH[(first.result in self.counted) + (second.result in self.counted)]
        if (degree := _DEGREES.get(result)) in (first.result, second.result):
            result = degree
        text = f"{self.head}{ARROW}{face}[{first.word},{second.word}]{ARROW}{word}"
        return Rolled(result=result, total=face, text=text)


def combined_shape(editions: Callable[[tuple[int, int], str, str], Sequence[Roll]]) -> Shape:
    """`editions` takes the targets, the typed command and the verdict."""
    return Shape(
        rf"\(1d100<=({NUMBER}),({NUMBER})\) ＞ (?P<working>{NUMBER}) ?(?P<verdict>\[\D+\] ＞ \D+)",
        lambda printed, typed: editions((int(printed[1]), int(printed[2])), typed, printed["verdict"]),
        only_face,
    )


PLAIN_SHAPE = Shape(
    rf"\(?1D100\)? ＞ (?P<working>{NUMBER})", lambda _, typed: [PLAIN] if re.match("S?CC", typed) else [], only_face
)
