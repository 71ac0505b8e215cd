"""Double Cross: DX, a pool of d10 whose critical dice are rolled again."""

import re

import attrs

from rules.engine.sources import FaceSource
from rules.notation.outcome import Roll, Rolled, Verdict
from rules.notation.sums import ARROW, WHY, listed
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
    signed,
)
from rules.refusal import Refused


@attrs.frozen(repr=False)
class Check:
    dice: int
    critical: int
    modifier: int
    target: int | None
    can_fumble: bool = True  # Early dice bots added up all ones like any other faces.

    @property
    def head(self) -> str:
        return f"({self.dice}DX{self.critical}{signed(self.modifier)}{at_least(self.target)})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if not self.dice:
            return Rolled(result=Verdict.FAILURE, text=f"{self.head}{ARROW}自動失敗")
        enough = 0 if self.target is None else (self.target - self.modifier) // 10 + 1
        pools = source.climb(who, WHY, self.dice, 10, self.critical, enough)
        if pools is None:
            return Rolled(result=None if self.target is None else Verdict.SUCCESS, text="")
        values = [10] * (len(pools) - 1) + [max(pools[-1])]
        working = "+".join(f"{value}[{listed(sorted(pool))}]" for value, pool in zip(values, pools, strict=True))
        text = f"{self.head}{ARROW}{working}{signed(self.modifier)}{ARROW}"
        if values == [1] and self.can_fumble:
            verdict = "" if self.target is None else f"{ARROW}失敗"
            return Rolled(result=Verdict.FUMBLE, total=0, text=f"{text}0 (ファンブル){verdict}")
        total = sum(values) + self.modifier
        if self.target is None:
            return Rolled(total=total, text=f"{text}{total}")
        result, word = (Verdict.SUCCESS, "成功") if total >= self.target else (Verdict.FAILURE, "失敗")
        return Rolled(result=result, total=total, text=f"{text}{total}{ARROW}{word}")


def _read(word: str) -> Roll:
    pattern = f"([0-9]+)DX([0-9]+)?({MODIFIER})?(?:@({NUMBER})({MODIFIER})?)?(?:>=({ARITHMETIC}))?"
    dice, attached, before, marked, after, target = matched(pattern, word).groups()
    if attached and marked:
        raise NotNotation
    if (critical := amount(attached or marked, 10)) < 2:
        raise Refused("critical-too-low")
    return Check(checked(amount(dice), 10)[0], critical, one_modifier(before, after), amount_if_given(target))


def _editions(printed: re.Match[str], _: str) -> list[Roll]:
    dice, critical, modifier = (amount(printed[part]) for part in ("dice", "critical", "modifier"))
    check = Check(dice, critical, modifier, amount_if_given(printed["target"]))
    return [check] if "DX" in printed[0] else [check, attrs.evolve(check, can_fumble=False)]


def _faces(printed: re.Match[str]) -> list[int]:
    return numbers_in(" ".join(re.findall(r"\[.*?\]", printed["working"] or "")))


_DICE, _CRITICAL = r"\((?P<dice>[0-9]{1,3})", "(?P<critical>[0-9]{1,3})"
_MODIFIER, _TARGET = "(?P<modifier>[-+][0-9]{1,15})?", rf"(?:>=(?P<target>{NUMBER}))?\)"
_POOL = rf"{NUMBER}\[{NUMBER}(?:,{NUMBER})*\]"
_WORKING = rf" ＞ (?P<working>{_POOL}(?:\+{_POOL})*(?:[-+][0-9]{{1,15}})? ＞ {NUMBER})"

SYSTEM = System(
    _read,
    [
        Shape(
            rf"{_DICE}DX{_CRITICAL}{_MODIFIER}{_TARGET}(?:{_WORKING}(?: \(\D+\))?)?(?P<verdict>\D*)", _editions, _faces
        ),
        Shape(
            rf"{_DICE}R10{_MODIFIER}\[{_CRITICAL}\]{_TARGET}{_WORKING}(?: \(\D+\))?(?P<verdict>\D*)",
            _editions,
            _faces,
        ),
    ],
    # The word for a fumble has moved about, and is left alone. The total shows it.
    {"成功": "성공", "失敗": "실패", "自動失敗": "자동실패"},
)
