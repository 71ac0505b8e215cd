"""Rolling a sum such as `2D6+3>=7`."""

import attrs

from rules.engine.sources import FaceSource
from rules.engine.values import LEAN
from rules.notation.outcome import Rolled, Verdict
from rules.notation.syntax import COMPARE, Dice, Node, calculate, join, spell
from rules.refusal import Refused

ARROW = " ＞ "
WHY = "roll"


@attrs.define(unsafe_hash=True, repr=False)
class Worked:
    """A value and its working. Equal values are equal whatever the working, so that odds can merge them."""

    value: int
    text: str = attrs.field(eq=False)


_NOTHING = Worked(0, "")


def work_out(source: FaceSource, who: str, node: Node, rounding: str = "") -> Worked:
    """`rounding` is for a division that does not say."""
    if isinstance(node, int):
        return Worked(node, str(node))
    if isinstance(node, Dice):
        plain = not node.keep and node.sides != 66
        faces = source.dice(who, WHY, node.number, node.sides) if plain else _kept_or_d66_faces(source, who, node)
        value = sum(faces if plain else _kept(faces, node))
        return Worked(value, f"{value}[{','.join(map(str, faces))}]")
    left = _NOTHING if node.left is None else source.settle(work_out, source, who, node.left, rounding)
    if isinstance(node.right, int):
        right = Worked(node.right, str(node.right))
    else:
        right = source.settle(work_out, source, who, node.right, rounding)
    value = calculate("+" if node.sign == "(" else node.sign, left.value, right.value, node.rounding or rounding)
    return Worked(value, join(node, left.text, right.text))


def two_digits(source: FaceSource, who: str) -> list[int]:
    return [source.dice(who, WHY, 1, 6)[0] for _ in range(2)]


def _kept_or_d66_faces(source: FaceSource, who: str, dice: Dice) -> tuple[int, ...] | list[int]:
    if dice.sides == 66:
        faces = [10 * tens + ones for tens, ones in (two_digits(source, who) for _ in range(dice.number))]
        return sorted(faces) if dice.keep else faces
    return sorted(source.pool(who, WHY, dice.number, dice.sides))


def _kept(faces: tuple[int, ...] | list[int], dice: Dice) -> tuple[int, ...] | list[int]:
    """With a keep or a drop, the faces are in rising order."""
    if not dice.keep:
        return faces
    cut = dice.how_many if dice.keep[1] == "L" else max(len(faces) - dice.how_many, 0)
    return faces[:cut] if dice.keep in ("KL", "DH") else faces[cut:]


def possible_totals(node: Node) -> set[int]:
    if isinstance(node, int):
        return {node}
    if isinstance(node, Dice):
        kept = len(_kept([1] * node.number, node))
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
