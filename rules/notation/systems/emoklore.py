"""Emoklore: DM and DA, pools of d10 in which a 1 is one success more and a 10 is one fewer."""

import re

import attrs

from rules.engine.sources import FaceSource
from rules.notation.outcome import Roll, Rolled, Verdict
from rules.notation.sums import ARROW, WHY
from rules.notation.syntax import checked
from rules.notation.systems.system import ARITHMETIC, NUMBER, Shape, System, amount, matched, numbers_in

_LEVELS = (  # Each from so many successes up.
    (10, Verdict.CRITICAL, "カタストロフ"),
    (4, Verdict.CRITICAL, "ミラクル"),
    (3, Verdict.CRITICAL, "トリプル"),
    (2, Verdict.CRITICAL, "ダブル"),
    (1, Verdict.SUCCESS, "成功"),
    (0, Verdict.FAILURE, "失敗"),
)


@attrs.frozen(repr=False)
class Check:
    dice: int
    target: int
    typed: str = attrs.field(default="", eq=False)  # Printed first, if the numbers had to be worked out from it.

    @property
    def head(self) -> str:
        return f"({self.typed}){ARROW}" * bool(self.typed) + f"({self.dice}DM<={self.target})"

    def _worth(self, face: int) -> int:
        return (face <= self.target) + (face == 1) - (face == 10)

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if self.dice <= 0 and "DM" in self.typed:
            return Rolled(result=Verdict.FAILURE, text=f"({self.typed}){ARROW}ダイス数が0以下{ARROW}確定失敗")
        faces = source.dice(who, WHY, self.dice, 10, self._worth)
        count = sum(map(self._worth, faces))
        _, result, word = next((level for level in _LEVELS if count >= level[0]), (0, Verdict.FUMBLE, "ファンブル"))
        text = f"{self.head}{ARROW}{list(faces)}{ARROW}{count}{ARROW}成功数{count} {word}"
        return Rolled(result=result, total=count, text=text)


def _read(word: str) -> Roll:
    if by_ability := re.fullmatch(r"(B|[0-9]*)DA([0-9]+)(\+[0-9]+)?", word):
        level, ability, bonus = by_ability.groups()
        skilled = level not in ("B", "")
        dice, target = amount(level) if skilled else 1, amount(ability) + (amount(level) if skilled else 0)
        return Check(checked(dice + amount(bonus), 10)[0], target, word)
    number, skill, extra = matched(f"({ARITHMETIC})?DM<=({ARITHMETIC})(?:E({NUMBER}))?", word).groups()
    dice = amount(number, 1) + amount(extra)
    checked(max(dice, 0), 10)
    is_plain = dice > 0 and re.fullmatch("[0-9]*DM<=[0-9]+", word)
    return Check(dice, amount(skill), "" if is_plain else word)


SYSTEM = System(
    _read,
    [
        Shape(
            rf"(?:\(\S+\) ＞ )?\((?P<dice>[0-9]{{1,3}})DM<=(?P<target>{NUMBER})\) ＞ "
            rf"(?P<working>\[(?P<faces>(?:{NUMBER}(?:, ?{NUMBER})*)?)\] ＞ {NUMBER}) ＞ "
            rf"(?:\D+?(?P<count>{NUMBER}),? )?(?P<verdict>[^0-9＞!]+)!?",
            lambda printed, _: [Check(int(printed["dice"]), int(printed["target"]))],
            lambda printed: numbers_in(printed["faces"]),
        )
    ],
    {
        "カタストロフ": "카타스트로프",
        "ミラクル": "미라클",
        "トリプル": "트리플",
        "ダブル": "더블",
        "成功": "성공",
        "失敗": "실패",
        "ファンブル": "펌블",
    },
)
