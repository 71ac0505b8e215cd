"""Tags as rows of data. Those with a procedure of their own are named where that procedure is."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple, Self

from rules.games.coin.words import CATALOGUE, Field, Slot
from rules.words.vocabulary import Vocabulary


class Tag(StrEnum):
    BELLIGERENT = "belligerent"
    ROOK = "rook"
    NIMBLE = "nimble"
    KEEN = "keen"
    PERFECTIONIST = "perfectionist"
    TINKERER = "tinkerer"
    SOCIABLE = "sociable"
    ERUDITE = "erudite"
    ANALYST = "analyst"
    CALM = "calm"
    DEFT = "deft"
    LUCKY = "lucky"
    EMOTIONLESS = "emotionless"
    OPTIMIST = "optimist"
    COURAGE = "courage"
    FIGHTING_SPIRIT = "fighting-spirit"
    COMPASSION = "compassion"
    FOCUS = "focus"
    FLIGHT = "flight"
    CONFUSION = "confusion"
    APATHY = "apathy"
    TRUST = "trust"
    BLOODLUST = "bloodlust"
    OBSESSION = "obsession"
    ENDURANCE = "endurance"
    RESONANCE = "resonance"
    ENTHRALLED = "enthralled"
    HOLLOW = "hollow"


class Effect(NamedTuple):
    slot: Slot
    selects: Collection[Field] = ()
    eases: Collection[Field] = ()  # Need -1 with these fields.
    need: int = 0
    need_to_attack: int = 0
    spare: int = 0
    within: Collection[Field] = ()  # The fields to which `need` and `spare` are limited, if they are.
    sticky: bool = False
    blocks: Slot | None = None
    names_someone: bool = False


EFFECTS = {
    Tag.BELLIGERENT: Effect(Slot.FIXED, selects=(Field.FORCE, Field.FIREARMS)),
    Tag.ROOK: Effect(Slot.FIXED, selects=(Field.FORCE, Field.AGILITY)),
    Tag.NIMBLE: Effect(Slot.FIXED, selects=(Field.PARRY, Field.DODGE)),
    Tag.KEEN: Effect(Slot.FIXED, selects=(Field.DODGE, Field.SENSES)),
    Tag.PERFECTIONIST: Effect(Slot.FIXED, selects=(Field.PRECISION, Field.KNOWLEDGE)),
    Tag.TINKERER: Effect(Slot.FIXED, selects=(Field.KNOWLEDGE, Field.MACHINES)),
    Tag.SOCIABLE: Effect(Slot.FIXED, selects=(Field.PSYCHOLOGY, Field.SENSES)),
    Tag.ERUDITE: Effect(Slot.FIXED, selects=(Field.PRECISION, Field.KNOWLEDGE)),
    Tag.ANALYST: Effect(Slot.FIXED, selects=(Field.PARRY, Field.PSYCHOLOGY)),
    Tag.CALM: Effect(Slot.FIXED, selects=(Field.PRECISION, Field.PSYCHOLOGY)),
    Tag.DEFT: Effect(Slot.FIXED, selects=(Field.PRECISION, Field.MACHINES, Field.FIRST_AID)),
    Tag.LUCKY: Effect(Slot.FIXED, spare=1),
    Tag.EMOTIONLESS: Effect(Slot.FIXED, blocks=Slot.VARIABLE),
    Tag.OPTIMIST: Effect(Slot.FIXED, blocks=Slot.FATE),
    Tag.COURAGE: Effect(Slot.VARIABLE, spare=1),
    Tag.FIGHTING_SPIRIT: Effect(Slot.VARIABLE, eases=(Field.FORCE, Field.FIREARMS)),
    Tag.COMPASSION: Effect(Slot.VARIABLE, eases=(Field.PARRY, Field.PSYCHOLOGY, Field.FIRST_AID)),
    Tag.FOCUS: Effect(Slot.VARIABLE, eases=(Field.DODGE, Field.MACHINES, Field.FIRST_AID)),
    Tag.FLIGHT: Effect(Slot.VARIABLE, eases=(Field.DODGE,), need_to_attack=1, sticky=True),
    Tag.CONFUSION: Effect(Slot.VARIABLE, need=1, sticky=True),
    Tag.APATHY: Effect(Slot.VARIABLE, sticky=True),
    Tag.TRUST: Effect(Slot.VARIABLE),
    Tag.BLOODLUST: Effect(Slot.VARIABLE, need_to_attack=1),
    Tag.OBSESSION: Effect(Slot.VARIABLE),
    Tag.ENDURANCE: Effect(Slot.VARIABLE),
    Tag.RESONANCE: Effect(Slot.VARIABLE, names_someone=True),
    Tag.ENTHRALLED: Effect(Slot.FATE, names_someone=True),
    Tag.HOLLOW: Effect(Slot.FATE, need=1),
}
TAG_NAMES = Vocabulary("tag", tuple(Tag), CATALOGUE)


class AimedTag(str):
    """A tag that names a character, as `resonance:Aki`."""

    tag: Tag
    at: str

    def __new__(cls, spelling: str) -> Self:
        aimed = super().__new__(cls, spelling)
        tag, aimed.at = spelling.split(":", 1)
        aimed.tag = Tag(tag)
        return aimed


class OwnTag(str):
    """A tag that the table defined."""

    def __new__(cls, name: str) -> Self:
        if ":" in name:
            raise ValueError(name)
        return super().__new__(cls, name)


HeldTag = Tag | AimedTag | OwnTag


def aim_of(held: HeldTag | None, tag: Tag) -> str | None:
    """Whom a held tag names, if it is this one."""
    return held.at if isinstance(held, AimedTag) and held.tag is tag else None
