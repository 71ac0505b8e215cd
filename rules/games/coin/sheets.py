"""The coin game's sheets and board."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

import attrs

from rules.engine.commands import Context
from rules.engine.entries import Group
from rules.engine.events import Outcome
from rules.engine.sheets import PARTY, Board, Gauge, Sheet
from rules.engine.state import State
from rules.engine.table import Table
from rules.engine.values import Facts, Record, Value, record
from rules.games.coin.tags import AimedTag, HeldTag, OwnTag, Tag, aim_of
from rules.games.coin.words import FREE_KEYS, Field, Key, Result, Slot, System

_SHOWN = tuple(map(str, Key))


@attrs.define(slots=False, repr=False)
class Fighter(Sheet):
    BLANK: ClassVar[Facts] = {
        **dict.fromkeys((Key.POWER, Key.SPEED, Key.WEAPON, Key.ARMOUR, "joined"), 0),
        **dict.fromkeys((Key.TOUGHNESS, Key.MAX_TOUGHNESS, Key.MIND, Key.MAX_MIND, Key.TARGETS), 1),
        Key.SIDE: PARTY,
        Key.FIXED: (),
        Key.REACTION: True,
    }
    USUAL: ClassVar[tuple[str, ...]] = FREE_KEYS.terms
    SEEN_AT_THE_TABLE: ClassVar[tuple[str, ...]] = ("side", "absent", "joined", "reaction", "holding", "held_by")

    power: int
    speed: int
    toughness: int
    max_toughness: int
    mind: int
    max_mind: int
    weapon: int
    armour: int
    targets: int
    side: str
    fixed: tuple[HeldTag, ...]
    reaction: bool
    joined: int  # Their place in the order of coming on stage.
    variable: HeldTag | None = None
    fate: HeldTag | None = None
    busy: bool = False
    last_busy_turn: bool = False
    absent: bool = False
    holding: str | None = None
    held_by: str | None = None
    hold_turns: int | None = None
    extra: bool = False  # Its numbers are blank, and never used.
    trusted: bool = False  # Whether the trust now in its slot has given a coin, where that can be done only once.

    @property
    def is_standing(self) -> bool:
        return self.toughness > 0 and self.mind > 0 and not self.fallen

    @property
    def is_abnormal(self) -> bool:
        return 2 * self.mind < self.max_mind

    @property
    def held_with(self) -> str | None:
        """The other of the pair, if this character is in a hold."""
        return self.holding or self.held_by

    @property
    def can_react(self) -> bool:
        return self.reaction and self.is_standing and not self.held_with

    def has(self, tag: Tag) -> bool:
        """In the fixed slots or the fate slot. What the variable slot does depends on others too."""
        return self.fate is tag or tag in self.fixed

    def may_attack(self, target: str) -> bool:
        return self.fate is None or aim_of(self.fate, Tag.ENTHRALLED) != target

    def of_the_game(self) -> Facts:
        if self.extra:
            return {"extra": True}
        hold = {"holding": self.holding, "held_by": self.held_by, "hold_turns": self.hold_turns}
        conditions = {"absent": self.absent, "abnormal": self.is_abnormal, "down": not self.is_standing}
        return {**{key: getattr(self, key) for key in _SHOWN}, **hold, **conditions}

    def _gauges(self) -> list[Gauge]:
        own = [Gauge(Key.TOUGHNESS, self.toughness, self.max_toughness), Gauge(Key.MIND, self.mind, self.max_mind)]
        return ([] if self.extra else own) + super()._gauges()

    def least(self, key: str) -> int:
        return int(key in (Key.MAX_TOUGHNESS, Key.MAX_MIND)) if key in _SHOWN else super().least(key)

    def is_down(self) -> bool:
        return not self.is_standing

    def is_extra(self) -> bool:
        return self.extra

    def references(self, old: str, new: str | None) -> Facts:
        held = {key: new for key in ("holding", "held_by") if self.get(key) == old}
        slots = {Key.VARIABLE: self.variable, Key.FATE: self.fate}
        aimed = {str(key): tag.tag for key, tag in slots.items() if isinstance(tag, AimedTag) and tag.at == old}
        return held | {key: AimedTag(f"{tag}:{new}") if new else None for key, tag in aimed.items()}

    def mirrors(self) -> str | None:
        return aim_of(self.variable, Tag.RESONANCE)

    def carried_over(self) -> Self:
        sheet = super().carried_over()
        sheet.holding = sheet.held_by = sheet.hold_turns = None
        sheet.reaction, sheet.busy, sheet.last_busy_turn = True, False, False
        return sheet


@record
class Definition(Record):
    slot: Slot
    selects: tuple[Field, ...]
    need: int = 0
    spare: int = 0
    within: tuple[Field, ...] = ()


class TimeLimit(str):
    """The system tag with its minutes, as `time-limit:10`."""

    minutes: int

    def __new__(cls, spelling: str) -> Self:
        limit = super().__new__(cls, spelling)
        limit.minutes = int(spelling.removeprefix(f"{System.TIME_LIMIT}:")[:9])
        return limit


@attrs.define(slots=False, repr=False)
class Stage(Board):
    defined: Annotated[dict[str, Definition], Group("define:")] = attrs.Factory(dict)
    system: System | TimeLimit | None = None
    deadline: int | None = None
    environment: OwnTag | None = None
    vacated: int | None = None  # While `turn` is empty, the speed of the place that was left.

    @property
    def has_turn_order(self) -> bool:
        return self.system is System.TURN_ORDER

    def shown(self, sheets: Mapping[str, Sheet]) -> Mapping[str, Value]:
        system = self.system or System.FREE_PLAY
        return {"system": system, "environment": self.environment, **super().shown(sheets), "deadline": self.deadline}

    def time_is_up_at(self) -> int | None:
        return self.deadline


@record
class Checked(Outcome):
    result: Result

    @property
    def verdict(self) -> Result:
        return self.result

    def veiled(self) -> "Checked":
        """To skip would tell of their apathy."""
        return Checked(result=Result.FAIL) if self.result is Result.SKIPPED else self


CoinState = State[Fighter, Stage]
CoinTable = Table[Fighter, Stage]
CoinContext = Context[Fighter, Stage]
