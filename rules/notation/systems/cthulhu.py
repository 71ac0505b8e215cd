"""Call of Cthulhu, up to its 6th edition: CC, RES and CBR, and their B forms with 5% criticals and fumbles."""

import re
from functools import lru_cache
from itertools import product

import attrs

from rules.engine.sources import FaceSource
from rules.notation.judged import Judged, Throw
from rules.notation.outcome import Roll, Rolled, Verdict
from rules.notation.sums import ARROW, Worked
from rules.notation.systems.percentile import COMBINED, PLAIN, PLAIN_SHAPE, Combined, Level, combined_shape, d100
from rules.notation.systems.system import ARITHMETIC, NUMBER, Shape, System, amount, matched

_FAILURE, _FUMBLE = Level(Verdict.FAILURE, "失敗"), Level(Verdict.FUMBLE, "致命的失敗")
_SUCCESS, _SPECIAL = Level(Verdict.SUCCESS, "成功"), Level(Verdict.SPECIAL, "スペシャル")


@attrs.frozen(repr=False)
class Scale:
    percent: int  # Of criticals, and of fumbles.
    experts_fumble: bool = True  # Early dice bots spared a skill of 100 or more.
    names_both: bool = True  # A critical that does not add that it is also special is no false claim.

    def __call__(self, face: int, target: int) -> Level:
        if face > target or face == 100:
            return _FUMBLE if face > 100 - self.percent and (target < 100 or self.experts_fumble) else _FAILURE
        special = face <= max(target // 5, 1)
        if face <= self.percent:
            return Level(Verdict.CRITICAL, "決定的成功/スペシャル" if special and self.names_both else "決定的成功")
        return _SPECIAL if special else _SUCCESS


def _plain_throw(source: FaceSource, who: str) -> Worked:
    return Worked(d100(source, who), "")


@attrs.frozen(repr=False)
class Skill(Judged):
    target: int
    scale: Scale
    jams_from: int = 0

    @property
    def head(self) -> str:
        return f"(1D100<={self.target})" + (f" 故障ナンバー[{self.jams_from}]" if self.jams_from else "")

    @property
    def throw(self) -> Throw:
        return _plain_throw

    def _level_of(self, face: int) -> Level:
        level = self.scale(face, self.target)
        if not 0 < self.jams_from <= face:
            return level
        return Level(Verdict.FUMBLE, f"{level.word}/故障") if level is _FUMBLE else Level(Verdict.FAILURE, "故障")

    def judge(self, value: int) -> Verdict:
        return self._level_of(value).result

    def roll(self, source: FaceSource, who: str) -> Rolled:
        face = d100(source, who)
        result, word = self._level_of(face)
        return Rolled(result=result, total=face, text=f"{self.head}{ARROW}{face}{ARROW}{word}")


@attrs.frozen(repr=False)
class Resistance:
    target: int
    scale: Scale

    @property
    def head(self) -> str:
        return f"(1d100<={self.target})"

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if not 5 <= self.target <= 95:
            result, word = _SUCCESS if self.target > 95 else _FAILURE
            return Rolled(result=result, text=f"{self.head}{ARROW}自動{word}")
        face = d100(source, who)
        result, word = self.scale(face, self.target)
        return Rolled(result=result, total=face, text=f"{self.head}{ARROW}{face}{ARROW}{word}")


def _read(word: str) -> Roll:
    name, with_b, rest = matched("(CC|RES|CBR)(B?)(.*)", word).groups()
    scale = Scale(5 if with_b else 1)
    if name == "RES":
        return Resistance(50 + 5 * int(matched(NUMBER, rest)[0]), scale)
    if name == "CBR":
        first, second = matched(COMBINED, rest).groups()
        return Combined((int(first), int(second)), scale)
    jams_from, target = map(amount, matched(f"([0-9]*)(?:<=({ARITHMETIC}))?", rest).groups())
    return Skill(target, scale, jams_from) if target > 0 else PLAIN


@lru_cache(maxsize=1024)
def _scales(name: str, typed: str) -> list[Scale]:
    """Other games print the same shapes, and the output does not show the B, so here the typed command tells."""
    command = re.match(f"S?{name}(B?)(?![A-Z])", typed)
    return [Scale(5 if command[1] else 1, *edition) for edition in product((True, False), repeat=2)] if command else []


def _editions(printed: re.Match[str], typed: str) -> list[Roll]:
    target, jams_from = int(printed["target"]), int(printed["jams"] or 0)
    skills: list[Roll] = [Skill(target, scale, jams_from) for scale in _scales("CC", typed)]
    return skills or [Resistance(target, scale) for scale in _scales("RES", typed)]


SYSTEM = System(
    _read,
    [
        Shape(
            rf"\(1[Dd]100<=(?P<target>{NUMBER})\)(?: [^\[＞]+\[(?P<jams>{NUMBER})\])?"
            rf"(?: ＞ (?P<working>{NUMBER}))? ＞ (?P<verdict>[^0-9＞]+)",
            _editions,
            lambda printed: [int(printed["working"])] if printed["working"] else [],
        ),
        combined_shape(lambda targets, typed, _: [Combined(targets, scale) for scale in _scales("CBR", typed)]),
        PLAIN_SHAPE,
    ],
    {
        "決定的成功": "決定性的成功|大成功|크리티컬|Critical Success",
        "スペシャル": "特殊|极难成功|스페셜|Special",
        "成功": "성공|Success",
        "部分的成功": "部分性成功|部分成功|부분적 성공|Partial Success",
        "失敗": "失败|실패|Failure",
        "致命的失敗": "致命性失敗|大失败|펌블|Fumble",
        "故障": "고장|Malfunction",
        "自動成功": "自动成功|자동성공|Automatic Success",
        "自動失敗": "自动失败|자동실패|Automatic Failure",
    },
)
