"""Rolling a sum such as `2D6+3>=7`."""

from collections.abc import Sequence

import attrs

from rules.engine.sources import FaceSource
from rules.engine.values import LEAN
from rules.notation.outcome import Rolled, Verdict
from rules.notation.syntax import COMPARE, Dice, Node, Operation, calculate, constant, join, spell
from rules.refusal import Refused

ARROW = " ＞ "
WHY, TENS, ONES = "roll", "tens", "ones"


@attrs.define(unsafe_hash=True, repr=False)
class Worked:
    """A value and its working. Equal values are equal whatever the working, so that odds can merge them."""

    value: int
    text: str = attrs.field(eq=False)


_NOTHING = Worked(0, "")


def work_out(source: FaceSource, who: str, node: Node, rounding: str = "") -> Worked:
    """`rounding` is for a division that does not say."""
    if type(node) is Dice:
        number, sides, keep, _ = node
        if sides == 66:
            faces = _d66_faces(source, who, node)
        else:
            faces = sorted(source.pool(who, WHY, number, sides)) if keep else source.dice(who, WHY, number, sides)
        value = sum(_kept(faces, node) if keep else faces)
        return Worked(value, f"{value}[{listed(faces)}]")
    if type(node) is not Operation:
        return Worked(constant(node), str(node))
    sign, first, second, own_rounding = node
    left = _NOTHING if first is None else source.settle(work_out, source, who, first, rounding)
    if type(second) is int:
        amount, text = second, str(second)
    else:
        right = source.settle(work_out, source, who, second, rounding)
        amount, text = right.value, right.text
    return Worked(
        calculate("+" if sign == "(" else sign, left.value, amount, own_rounding or rounding),
        join(node, left.text, text),
    )


def listed(faces: Sequence[int]) -> str:
    return ("%d," * len(faces) % tuple(faces))[:-1]  # Quicker than joining them.


def signed(modifier: int) -> str:
    return f"{modifier:+}" if modifier else ""


def percentile(tens: int, ones: int) -> int:
    """Two d10 as a D100. Each shows its 10 as a zero, and two zeros are 100."""
    return tens % 10 * 10 + ones % 10 or 100


def two_digits(source: FaceSource, who: str) -> list[int]:
    return [source.dice(who, WHY, 1, 6)[0] for _ in range(2)]


def _d66_faces(source: FaceSource, who: str, dice: Dice) -> Sequence[int]:
    faces = [10 * tens + ones for tens, ones in (two_digits(source, who) for _ in range(dice.number))]
    return sorted(faces) if dice.keep else faces


def _kept(faces: Sequence[int], dice: Dice) -> Sequence[int]:
    """The faces are in rising order."""
    _, _, keep, how_many = dice
    ranked = faces if keep[1] == "L" else faces[::-1]
    return ranked[:how_many] if keep[0] == "K" else ranked[how_many:]


def possible_totals(node: Node) -> set[int]:
    if isinstance(node, int):
        return {node}
    if isinstance(node, Dice):
        kept = len(_kept([1] * node.number, node)) if node.keep else node.number
        if node.sides != 66:
            return set(_few(range(kept, kept * node.sides + 1)))
        digits = range(kept, 6 * kept + 1)
        return {10 * tens + ones for tens in digits for ones in digits}
    left, right = {0} if node.left is None else possible_totals(node.left), possible_totals(node.right)
    _few(range(len(left) * len(right)))
    return {calculate("+" if node.sign == "(" else node.sign, a, b, node.rounding) for a in left for b in right}


def _few(totals: range) -> range:
    if len(totals) > 100_000:
        raise Refused("too-many-totals")
    return totals


@attrs.frozen(**LEAN)
class Sum:
    head: str
    node: Node
    comparison: str
    target: int | None  # None after a comparison is BCDice's `?`.
    lone_die: bool

    @classmethod
    def of(cls, node: Node, comparison: str, target: int | None) -> "Sum":
        head = f"({spell(node)}{comparison}{comparison and '?' if target is None else target})"
        return cls(head, node, comparison, target, isinstance(node, Dice) and node.number <= 1 and not node.keep)

    def roll(self, source: FaceSource, who: str, rounding: str = "") -> Rolled:
        worked = work_out(source, who, self.node, rounding)
        text = f"{self.head}{ARROW}{'' if self.lone_die else worked.text + ARROW}{worked.value}"
        if self.target is None:
            return Rolled(total=worked.value, text=text)
        passed = COMPARE[self.comparison](worked.value, self.target)
        verdict = f"{text}{ARROW}{'成功' if passed else '失敗'}"
        return Rolled(result=Verdict.SUCCESS if passed else Verdict.FAILURE, total=worked.value, text=verdict)
