"""The step-die game's words."""

from enum import StrEnum

from rules.engine.house import HouseRule, HouseRules
from rules.words.catalogue import COMMON
from rules.words.vocabulary import Vocabulary

CATALOGUE = COMMON.extended(__file__)


class Result(StrEnum):
    FAILURE = "failure"
    SUCCESS = "success"
    AFFECTED = "affected"
    RESISTED = "resisted"
    UNNEEDED = "unneeded"


class Ability(StrEnum):
    """Those that the game names. A table may add its own."""

    SENSES = "senses"
    EGO = "ego"
    EMPATHY = "empathy"
    KNACK = "knack"
    AGILITY = "agility"
    BODY = "body"


class Key(StrEnum):
    """The entries that are not abilities."""

    SPECIALTIES = "specialties"
    XP = "xp"
    SIDE = "side"
    PENALTY = "penalty"
    FATIGUE = "fatigue"
    FEAR = "fear"


class Difficulty(StrEnum):
    TRIVIAL = "trivial"
    EASY = "easy"
    AVERAGE = "average"
    HARD = "hard"
    VERY_HARD = "very-hard"
    EXTREME = "extreme"
    MASTER = "master"
    SUPERHUMAN = "superhuman"
    GODLIKE = "godlike"
    TRANSCENDENT = "transcendent"


class Depth(StrEnum):
    """Each takes one more level off than the one before."""

    ANKLE = "ankle"
    KNEE = "knee"
    WAIST = "waist"
    CHEST = "chest"
    SHOULDER = "shoulder"


class Question(StrEnum):
    XP = "xp"


class Spending(StrEnum):
    OFF = "off"
    BEFORE = "before"
    AFTER = "after"


class Fear(StrEnum):
    WORST = "worst"
    ADDS = "adds"


# The fear table, from intensity -1 (or less) to 6 (or more).
FEARS = ("startled", "cold-sweat", "trembling", "panic", "confusion", "withdrawal", "madness", "death")
DEADLY = 6

RESULTS = Vocabulary("result", (Result.FAILURE, Result.SUCCESS), CATALOGUE)
PSYCH_RESULTS = Vocabulary("result", (Result.AFFECTED, Result.RESISTED), CATALOGUE)
KEYS: Vocabulary[str] = Vocabulary("key", (*Ability, *Key), CATALOGUE)
DIFFICULTIES = Vocabulary("difficulty", tuple(Difficulty), CATALOGUE)
DEPTHS = Vocabulary("depth", tuple(Depth), CATALOGUE)

SPENDING = HouseRule("xp", Vocabulary("value", tuple(Spending), CATALOGUE))
FEAR = HouseRule("fear", Vocabulary("value", tuple(Fear), CATALOGUE))
HOUSE = HouseRules((SPENDING, FEAR))
