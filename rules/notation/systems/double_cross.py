"""Double Cross: DX, a pool of d10 whose critical dice are rolled again."""

import re

import attrs

from rules.engine.sources import FaceSource
from rules.notation.judged import Judged
from rules.notation.outcome import Roll, Rolled, Verdict
from rules.notation.sums import ARROW, WHY, Worked, listed, signed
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
from rules.refusal import Refused

_WORDS = {Verdict.SUCCESS: "成功", Verdict.FAILURE: "失敗", Verdict.FUMBLE: "失敗"}


@attrs.frozen(repr=False)
class _Climb:
    dice: int
    critical: int
    enough: int

    def __call__(self, source: FaceSource, who: str) -> Worked:
        """Odds give no working for the longest climbs, which pass any target."""
        pools = source.climb(who, WHY, self.dice, 10, self.critical, self.enough)
        if pools is None:
            return Worked(10 * max(self.enough, 1) + 1, "")
        if not pools:
            return Worked(0, "")
        last = sorted(pools.pop())
        working = [f"10[{listed(sorted(pool))}]+" for pool in pools]
        return Worked(10 * len(pools) + last[-1], f"{''.join(working)}{last[-1]}[{listed(last)}]")


@attrs.frozen(repr=False)
class Check(Judged):
    dice: int
    critical: int
    modifier: int
    target: int | None
    can_fumble: bool = True  # Early dice bots added up all ones like any other faces.

    @property
    def head(self) -> str:
        return f"({self.dice}DX{self.critical}{signed(self.modifier)}{at_least(self.target)})"

    @property
    def throw(self) -> _Climb:
        return _Climb(self.dice, self.critical, 0 if self.target is None else (self.target - self.modifier) // 10 + 1)

    def judge(self, value: int) -> Verdict | None:
        if not self.dice:
            return Verdict.FAILURE
        if value == 1 and self.can_fumble:
            return Verdict.FUMBLE
        if self.target is None:
            return None
        return Verdict.SUCCESS if value + self.modifier >= self.target else Verdict.FAILURE

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if not self.dice:
            return Rolled(result=self.judge(0), text=f"{self.head}{ARROW}自動失敗")
        thrown = self.throw(source, who)
        result = self.judge(thrown.value)
        if not thrown.text:
            return Rolled(result=result, text="")
        total = 0 if result is Verdict.FUMBLE else thrown.value + self.modifier
        text = f"{self.head}{ARROW}{thrown.text}{signed(self.modifier)}{ARROW}{total}"
        text += " (ファンブル)" if result is Verdict.FUMBLE else ""
        text += f"{ARROW}{_WORDS[result]}" if result and self.target is not None else ""
        return Rolled(result=result, total=total, text=text)


def _read(word: str) -> Roll:
    pattern = f"([0-9]+)DX([0-9]+)?({MODIFIER})?(?:@({NUMBER})({MODIFIER})?)?(?:>=({ARITHMETIC}))?"
    dice, attached, before, marked, after, target = matched(pattern, word).groups()
    if attached and marked:
        raise NotNotation
    if (critical := amount(attached or marked, 10)) < 2:
        raise Refused("critical-too-low")
    return Check(checked(amount(dice), 10)[0], critical, one_modifier(before, after), amount_if_given(target))


def _editions(printed: re.Match[str], _: str) -> list[Roll]:
    dice, critical, modifier, target = printed.group("dice", "critical", "modifier", "target")
    check = Check(int(dice), int(critical), int(modifier or 0), int(target) if target else None)
    return [check] if "DX" in printed[0] else [check, attrs.evolve(check, can_fumble=False)]


def _faces(printed: re.Match[str]) -> list[int]:
    return numbers_in("".join(_IN_BRACKETS.findall(printed["working"] or "")))


_IN_BRACKETS = re.compile(r"\[[^]]*")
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
