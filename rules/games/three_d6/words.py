"""The 3D6 game's words."""

from enum import StrEnum

from rules.engine.house import HouseRule, HouseRules
from rules.words.catalogue import COMMON
from rules.words.vocabulary import Vocabulary

CATALOGUE = COMMON.extended(__file__)


class Result(StrEnum):
    FUMBLE = "fumble"
    FAILURE = "failure"
    BLOCKED = "blocked"
    SUCCESS = "success"
    CRITICAL = "critical"


SUCCESSES = frozenset({Result.CRITICAL, Result.SUCCESS})
DRAW = "draw"  # It stands beside the names in a contest's odds.


class Key(StrEnum):
    ST = "ST"
    DX = "DX"
    IQ = "IQ"
    HT = "HT"
    SIZE = "size"


class TraitClass(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"
    PHYSICAL_CINEMATIC = "physical-cinematic"
    MENTAL_CINEMATIC = "mental-cinematic"
    UNCAPPED = "uncapped"


CAPS = {
    TraitClass.PHYSICAL: 30,
    TraitClass.MENTAL: 20,
    TraitClass.PHYSICAL_CINEMATIC: 20,
    TraitClass.MENTAL_CINEMATIC: 16,
}
LOWEST_CAP = min(CAPS.values())
ATTRIBUTE_CLASSES: dict[str, TraitClass] = {
    **dict.fromkeys((Key.ST, Key.DX, Key.HT), TraitClass.PHYSICAL),
    Key.IQ: TraitClass.MENTAL,
}


class Caps(StrEnum):
    ON = "on"
    OFF = "off"


class FailedDefence(StrEnum):
    LOSES = "loses"
    COUNTS_ZERO = "counts-zero"


class Responses(StrEnum):
    EACH = "each"
    ONE = "one"


RESULTS = Vocabulary("result", (Result.FUMBLE, Result.FAILURE, Result.SUCCESS, Result.CRITICAL), CATALOGUE)
OPPOSED_RESULTS = Vocabulary("result", (Result.FAILURE, Result.BLOCKED, Result.SUCCESS), CATALOGUE)
SPECIAL_TABLES = Vocabulary("table", (Result.CRITICAL, Result.FUMBLE), CATALOGUE)
KEYS = Vocabulary("key", tuple(Key), CATALOGUE)
CLASSES = Vocabulary("class", tuple(TraitClass), CATALOGUE)

CONTEST_CAPS = HouseRule("contest-caps", Vocabulary("value", tuple(Caps), CATALOGUE))
FAILED_DEFENCE = HouseRule("failed-defence", Vocabulary("value", tuple(FailedDefence), CATALOGUE))
RESPONSES = HouseRule("responses", Vocabulary("value", tuple(Responses), CATALOGUE))
HOUSE = HouseRules((CONTEST_CAPS, FAILED_DEFENCE, RESPONSES))
