"""Call of Cthulhu, 7th edition: CC with bonus and penalty dice and difficulties, and CBR."""

import re

import attrs

from rules.engine.sources import FaceSource
from rules.notation.outcome import SUCCESSES, Roll, Rolled, Verdict
from rules.notation.sums import ARROW, ONES, TENS, Worked, percentile
from rules.notation.systems.percentile import COMBINED, PLAIN, PLAIN_SHAPE, Combined, Level, combined_shape
from rules.notation.systems.system import ARITHMETIC, NUMBER, Shape, System, amount, matched, numbers_in
from rules.refusal import Refused

MOST_BONUS = 100
_SHARE_OF_SKILL = {"": 1, "R": 1, "H": 2, "E": 5}


def _level(face: int, target: int) -> Level:
    if face == 1:
        return Level(Verdict.CRITICAL, "クリティカル")
    if face >= (96 if target < 50 else 100):
        return Level(Verdict.FUMBLE, "ファンブル")
    if face <= target // 5:
        return Level(Verdict.EXTREME, "イクストリーム成功")
    if face <= target // 2:
        return Level(Verdict.HARD, "ハード成功")
    return Level(Verdict.SUCCESS, "レギュラー成功") if face <= target else Level(Verdict.FAILURE, "失敗")


def _chosen(source: FaceSource, who: str, bonus: int) -> Worked:
    tens, [ones] = source.pool(who, TENS, 1 + abs(bonus), 10), source.pool(who, ONES, 1, 10)
    values = [percentile(ten, ones) for ten in tens]
    return Worked(min(values) if bonus >= 0 else max(values), ", ".join(map(str, values)))


@attrs.frozen(repr=False)
class Skill:
    target: int | None
    bonus: int  # Below zero for penalty dice.
    any_success: str = ""  # The one word for all its levels, where a difficulty has already cut the target down.

    @property
    def head(self) -> str:
        return f"(1D100{'' if self.target is None else f'<={self.target}'}) ボーナス・ペナルティダイス[{self.bonus}]"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        chosen = source.settle(_chosen, source, who, self.bonus)
        text = f"{self.head}{ARROW}{chosen.text}{ARROW}{chosen.value}"
        if self.target is None:
            return Rolled(total=chosen.value, text=text)
        result, word = _level(chosen.value, self.target)
        if self.any_success and result in (Verdict.EXTREME, Verdict.HARD, Verdict.SUCCESS):
            result, word = Verdict.SUCCESS, self.any_success
        return Rolled(result=result, total=chosen.value, text=f"{text}{ARROW}{word}")


def _read(word: str) -> Roll:
    if combined := re.fullmatch(f"CBR{COMBINED}", word):
        return Combined((int(combined[1]), int(combined[2])), _level)
    found = matched(f"CC([-+]?[0-9]+)?(?:<=({ARITHMETIC})([RHEC]?))?", word)
    bonus, skill, difficulty = amount(found[1]), amount(found[2]), found[3]
    if abs(bonus) > MOST_BONUS:
        raise Refused("bonus-dice", most=MOST_BONUS)
    if skill <= 0:
        return Skill(None, bonus) if bonus else PLAIN
    return Skill(0 if difficulty == "C" else skill // _SHARE_OF_SKILL[difficulty], bonus, difficulty and "成功")


def _editions(printed: re.Match[str], _: str) -> list[Roll]:
    """Real logs have hard successes that are called regular. To claim less than the dice give is no fault."""
    target = int(printed["target"]) if printed["target"] else None
    return [Skill(target, int(printed["bonus"]), word) for word in ("", "成功", "レギュラー成功")]


def _faces(printed: re.Match[str]) -> list[int]:
    values = numbers_in(printed["values"])
    return [*(value // 10 % 10 or 10 for value in values), values[0] % 10 or 10]


def _combined_editions(targets: tuple[int, int], typed: str, verdict: str) -> list[Roll]:
    """A Korean dice bot leaves regular successes out when it sums up."""
    countings = [SUCCESSES, SUCCESSES - {Verdict.SUCCESS}] if "보통" in verdict else [SUCCESSES]
    return [Combined(targets, _level, counted) for counted in countings] if re.match("S?CBR(?!B)", typed) else []


SYSTEM = System(
    _read,
    [
        Shape(
            rf"\(1D100(?:<=(?P<target>{NUMBER}))?\) [^\[＞]+\[(?P<bonus>-?[0-9]{{1,3}})\] ＞ "
            rf"(?P<working>(?P<values>{NUMBER}(?:, ?{NUMBER})*) ＞ {NUMBER})(?: ＞ (?P<verdict>[^0-9＞]+))?",
            _editions,
            _faces,
        ),
        combined_shape(_combined_editions),
        PLAIN_SHAPE,
    ],
    {
        "クリティカル": "決定的成功|大成功|대성공",
        "イクストリーム成功": "極限的成功|極限成功|极难成功|대단한 성공",
        "ハード成功": "困難的成功|困難成功|困难成功|어려운 성공",
        "レギュラー成功": "通常成功|一般成功|普通成功|보통 성공",
        "成功": "성공",
        "部分的成功": "部分成功|부분적 성공",
        "失敗": "失败|실패",
        "ファンブル": "致命的失敗|大失敗|大失败|대실패",
    },
)
