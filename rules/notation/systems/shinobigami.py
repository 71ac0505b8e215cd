"""Shinobigami: SG, the best two of some d6, with a special value and a fumble value."""

import re

import attrs

from rules.engine.sources import FaceSource
from rules.notation.outcome import Roll, Rolled, Verdict
from rules.notation.sums import ARROW, WHY, listed, signed
from rules.notation.syntax import NotNotation, checked
from rules.notation.systems.system import (
    ARITHMETIC,
    MODIFIER,
    NUMBER,
    Shape,
    System,
    amount,
    amount_if_given,
    at_least,
    matched,
    numbers_in,
    one_modifier,
)

_WORDS = {
    Verdict.FUMBLE: "ファンブル",
    Verdict.CRITICAL: "スペシャル(【生命力】1点か変調一つを回復)",
    Verdict.SUCCESS: "成功",
    Verdict.FAILURE: "失敗",
}


@attrs.frozen(repr=False)
class Check:
    dice: int
    modifier: int
    special: int
    fumble: int
    target: int | None
    names_its_dice: bool = True

    @property
    def head(self) -> str:
        dice = self.dice if self.names_its_dice else ""
        return f"({dice}SG{signed(self.modifier)}@{self.special}#{self.fumble}{at_least(self.target)})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        faces = sorted(source.pool(who, WHY, self.dice, 6))
        natural = sum(faces[-2:])
        total, result = natural + self.modifier, self._judge(natural)
        head = self.head if self.dice == 2 else f"{self.head}{ARROW}[{listed(faces)}]"
        text = f"{head}{ARROW}{natural}[{listed(faces[-2:])}]{signed(self.modifier)}{ARROW}{total}"
        return Rolled(result=result, total=total, text=f"{text}{ARROW}{_WORDS[result]}" if result else text)

    def _judge(self, natural: int) -> Verdict | None:
        if natural <= self.fumble:
            return Verdict.FUMBLE
        if natural >= self.special:
            return Verdict.CRITICAL
        if self.target is None:
            return None
        return Verdict.SUCCESS if natural + self.modifier >= self.target else Verdict.FAILURE


def _read(word: str) -> Roll:
    pattern = f"([0-9]+)?SG({MODIFIER})?(?:((?:[@#]{NUMBER}){{1,2}})({MODIFIER})?)?(?:>=({ARITHMETIC}))?"
    dice, before, marked, after, target = matched(pattern, word).groups()
    marks = re.findall(f"([@#])({NUMBER})", marked or "")
    if len(values := dict(marks)) < len(marks):
        raise NotNotation
    number, _ = checked(amount(dice, 2), 6, least=2)
    special, fumble = amount(values.get("@"), 12), amount(values.get("#"), 2)
    return Check(number, one_modifier(before, after), special, fumble, amount_if_given(target), bool(dice))


def _editions(printed: re.Match[str], _: str) -> list[Roll]:
    modifier, special, fumble = (amount(printed[part]) for part in ("modifier", "special", "fumble"))
    dice, target = printed["dice"], amount_if_given(printed["target"])
    return [Check(amount(dice, 2), modifier, special, fumble, target, bool(dice))]


_FACES = rf"{NUMBER}(?:,{NUMBER})*"

SYSTEM = System(
    _read,
    [
        Shape(
            rf"\((?P<dice>[0-9]{{1,3}})?SG(?P<modifier>[-+][0-9]{{1,15}})?@(?P<special>{NUMBER})#(?P<fumble>{NUMBER})"
            rf"(?:>=(?P<target>{NUMBER}))?\) ＞ (?P<working>(?:\[(?P<all>{_FACES})\] ＞ )?{NUMBER}"
            rf"\[(?P<kept>{_FACES})\](?:[-+][0-9]{{1,15}})? ＞ {NUMBER})(?P<verdict>(?: ＞ [^(＞]+)?)(?:\(.*\))?",
            _editions,
            lambda printed: numbers_in(printed["all"] or printed["kept"]),
        )
    ],
    {"成功": "성공", "失敗": "失败|실패", "ファンブル": "大失败|大失敗|펌블", "スペシャル": "大成功|스페셜"},
)
