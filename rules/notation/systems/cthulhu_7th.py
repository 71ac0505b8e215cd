"""Call of Cthulhu, 7th edition: CC with bonus and penalty dice and difficulties, and CBR."""

import re
from collections.abc import Iterator

import attrs

from rules.engine.sources import FaceSource
from rules.notation.judged import Judged
from rules.notation.outcome import SUCCESSES, Roll, Rolled, Verdict
from rules.notation.sums import ARROW, ONES, TENS, Worked, percentile
from rules.notation.systems.percentile import COMBINED, PLAIN, PLAIN_SHAPE, Combined, Level, combined_shape
from rules.notation.systems.system import ARITHMETIC, NUMBER, Shape, System, amount, matched, numbers_in
from rules.refusal import Refused

MOST_BONUS = 100
_SHARE_OF_SKILL = {"": 1, "R": 1, "H": 2, "E": 5}


_CRITICAL, _FUMBLE = Level(Verdict.CRITICAL, "クリティカル"), Level(Verdict.FUMBLE, "ファンブル")
_EXTREME, _HARD = Level(Verdict.EXTREME, "イクストリーム成功"), Level(Verdict.HARD, "ハード成功")
_REGULAR, _FAILURE = Level(Verdict.SUCCESS, "レギュラー成功"), Level(Verdict.FAILURE, "失敗")


def _level(face: int, target: int) -> Level:
    if face == 1:
        return _CRITICAL
    if face >= (96 if target < 50 else 100):
        return _FUMBLE
    if face <= target // 5:
        return _EXTREME
    if face <= target // 2:
        return _HARD
    return _REGULAR if face <= target else _FAILURE


@attrs.frozen(repr=False)
class _Chosen:
    bonus: int

    def __call__(self, source: FaceSource, who: str) -> Worked:
        tens, [ones] = source.pool(who, TENS, 1 + abs(self.bonus), 10), source.pool(who, ONES, 1, 10)
        values = [percentile(ten, ones) for ten in tens]
        return Worked(min(values) if self.bonus >= 0 else max(values), ", ".join(map(str, values)))


@attrs.frozen(repr=False)
class Skill(Judged):
    target: int | None
    bonus: int  # Below zero for penalty dice.
    any_success: str = ""  # The one word for all its levels, where a difficulty has already cut the target down.

    @property
    def head(self) -> str:
        return f"(1D100{'' if self.target is None else f'<={self.target}'}) ボーナス・ペナルティダイス[{self.bonus}]"

    @property
    def throw(self) -> _Chosen:
        return _Chosen(self.bonus)

    def _level_of(self, value: int, target: int) -> Level:
        level = _level(value, target)
        is_cut = self.any_success and level.result in (Verdict.EXTREME, Verdict.HARD, Verdict.SUCCESS)
        return Level(Verdict.SUCCESS, self.any_success) if is_cut else level

    def judge(self, value: int) -> Verdict | None:
        return None if self.target is None else self._level_of(value, self.target).result

    def roll(self, source: FaceSource, who: str) -> Rolled:
        chosen = source.settle(self.throw, source, who)
        text = f"{self.head}{ARROW}{chosen.text}{ARROW}{chosen.value}"
        if self.target is None:
            return Rolled(total=chosen.value, text=text)
        result, word = self._level_of(chosen.value, self.target)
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


def _editions(printed: re.Match[str], _: str) -> Iterator[Roll]:
    """Real logs have hard successes that are called regular. To claim less than the dice give is no fault."""
    target = int(printed["target"]) if printed["target"] else None
    return (Skill(target, int(printed["bonus"]), word) for word in ("", "成功", "レギュラー成功"))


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
