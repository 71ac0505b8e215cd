"""The coin game's words."""

from enum import StrEnum

from rules.engine.house import HouseRule, HouseRules
from rules.words.catalogue import COMMON
from rules.words.vocabulary import Answer, Vocabulary

CATALOGUE = COMMON.extended(__file__)


class Result(StrEnum):
    FAIL_SPECIAL = "fail-special"
    FAIL = "fail"
    SUCCESS = "success"
    SUCCESS_SPECIAL = "success-special"
    SKIPPED = "skipped"


RANKS = (Result.FAIL_SPECIAL, Result.FAIL, Result.SUCCESS, Result.SUCCESS_SPECIAL)
SUCCESSES = frozenset({Result.SUCCESS, Result.SUCCESS_SPECIAL})


class Field(StrEnum):
    FORCE = "force"
    AGILITY = "agility"
    FIREARMS = "firearms"
    PARRY = "parry"
    DODGE = "dodge"
    PRECISION = "precision"
    MACHINES = "machines"
    PSYCHOLOGY = "psychology"
    SENSES = "senses"
    KNOWLEDGE = "knowledge"
    FIRST_AID = "first-aid"


PEACEFUL_FIELDS = frozenset({Field.PSYCHOLOGY, Field.SENSES, Field.KNOWLEDGE, Field.FIRST_AID})


class Key(StrEnum):
    """The entries that can be typed."""

    POWER = "power"
    SPEED = "speed"
    TOUGHNESS = "toughness"
    MAX_TOUGHNESS = "max_toughness"
    MIND = "mind"
    MAX_MIND = "max_mind"
    WEAPON = "weapon"
    ARMOUR = "armour"
    TARGETS = "targets"
    SIDE = "side"
    FIXED = "fixed"
    VARIABLE = "variable"
    FATE = "fate"
    REACTION = "reaction"
    BUSY = "busy"


class Slot(StrEnum):
    FIXED = "fixed"
    VARIABLE = "variable"
    FATE = "fate"
    SYSTEM = "system"  # For the surroundings. It is the table's, and on no sheet.


class System(StrEnum):
    TURN_ORDER = "turn-order"
    FREE_PLAY = "free-play"
    TIME_LIMIT = "time-limit"


class SceneKind(StrEnum):
    PAST = "past"
    ACTION = "action"
    BATTLE = "battle"
    AFTER = "after"
    PLAYER = "player"
    MASTER = "master"


class Question(StrEnum):
    ASSIST = "assist"
    TRUST = "trust"
    PERSIST = "persist"
    VICTIM = "victim"
    REACT = "react"
    RIPOSTE = "riposte"
    COVER = "cover"
    GUARD = "guard"
    WILL = "will"


NO_FIRST, YES_FIRST = (Answer.NO, Answer.YES), (Answer.YES, Answer.NO)  # The default comes first.
ON_FAIL = "on-fail"


class Reaction(StrEnum):
    NONE = "none"
    COUNTER = "counter"
    PARRY = "parry"
    DODGE = "dodge"
    SPRINT = "sprint"


class Guard(StrEnum):
    NONE = "none"
    PRECISION = "precision"
    PARRY = "parry"


class ZeroTosses(StrEnum):
    SUCCEED = "succeed"
    TOSS_ONE = "toss-one"


class LastToss(StrEnum):
    COUNTS = "counts"
    FREE = "free"


class TossCap(StrEnum):
    ALWAYS = "always"
    SPECIAL = "special"


class DamageCap(StrEnum):
    FIRST = "first"
    LAST = "last"


class Trusting(StrEnum):
    EACH_DO = "each-do"
    ONCE = "once"


class Covering(StrEnum):
    ALLIES = "allies"
    ANYONE = "anyone"


RESULTS = Vocabulary("result", RANKS, CATALOGUE)
PLAIN_RESULTS = Vocabulary("result", (Result.FAIL, Result.SUCCESS), CATALOGUE)
KEYS = Vocabulary("key", tuple(Key), CATALOGUE)
FREE_KEYS = Vocabulary("key", ("belongings", "experience", "money", "notes"), CATALOGUE)  # Known without a + first.
FIELDS = Vocabulary("field", tuple(Field), CATALOGUE)
SLOTS = Vocabulary("slot", tuple(Slot), CATALOGUE)
SYSTEM_TAGS = Vocabulary("tag", tuple(System), CATALOGUE)
SCENES = Vocabulary("scene", tuple(SceneKind), CATALOGUE)
ASSIST_ANSWERS = Vocabulary("answer", (*NO_FIRST, ON_FAIL), CATALOGUE)
REACTIONS = Vocabulary("answer", tuple(Reaction), CATALOGUE)
GUARDS = Vocabulary("answer", tuple(Guard), CATALOGUE)

ZERO_TOSSES = HouseRule("zero-tosses", Vocabulary("value", tuple(ZeroTosses), CATALOGUE))
LAST_TOSS = HouseRule("last-toss", Vocabulary("value", tuple(LastToss), CATALOGUE))
TOSS_CAP = HouseRule("toss-cap", Vocabulary("value", tuple(TossCap), CATALOGUE))
DAMAGE_CAP = HouseRule("damage-cap", Vocabulary("value", tuple(DamageCap), CATALOGUE))
TRUSTING = HouseRule("trust", Vocabulary("value", tuple(Trusting), CATALOGUE))
COVERING = HouseRule("cover", Vocabulary("value", tuple(Covering), CATALOGUE))
HOUSE = HouseRules((ZERO_TOSSES, LAST_TOSS, TOSS_CAP, DAMAGE_CAP, TRUSTING, COVERING))
