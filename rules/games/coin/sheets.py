"""The coin game's sheets and board."""

from collections.abc import Mapping
from typing import Annotated, Self

import attrs

from rules.engine.commands import Context
from rules.engine.entries import Group
from rules.engine.events import Outcome
from rules.engine.sheets import Board, Gauge, Place, Sheet, Turns
from rules.engine.state import State
from rules.engine.table import Table
from rules.engine.values import Record, Value, record
from rules.games.coin.tags import HeldTag, Tag, aim_of
from rules.games.coin.words import Field, Key, Result, Slot, System

_SHOWN = tuple(map(str, Key))


@attrs.define(slots=False, repr=False)
class Fighter(Sheet):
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

    @property
    def is_standing(self) -> bool:
        return self.toughness > 0 and self.mind > 0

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

    def shown(self) -> Mapping[str, Value]:
        hold = {"holding": self.holding, "held_by": self.held_by, "hold_turns": self.hold_turns}
        conditions = {"absent": self.absent, "abnormal": self.is_abnormal, "down": not self.is_standing}
        return {**{key: getattr(self, key) for key in _SHOWN}, **hold, **conditions}

    def gauges(self) -> list[Gauge]:
        return [Gauge(Key.TOUGHNESS, self.toughness, self.max_toughness), Gauge(Key.MIND, self.mind, self.max_mind)]

    def allegiance(self) -> str:
        return self.side

    def is_on_stage(self) -> bool:
        return not self.absent


@record
class Definition(Record):
    slot: Slot
    selects: tuple[Field, ...]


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
    order: tuple[Place, ...] | None = None
    round: int | None = None
    turn: Place | None = None
    cursor: int | None = None  # The index of the acting place, or while `turn` is empty, of the following one.
    vacated: int | None = None  # While `turn` is empty, the speed of the place that was left.

    @property
    def has_turn_order(self) -> bool:
        return self.system is System.TURN_ORDER

    def shown(self, sheets: Mapping[str, Sheet]) -> Mapping[str, Value]:
        order, turn, _ = self.turns()
        system = self.system or System.FREE_PLAY
        return {"system": system, "order": order, "turn": turn, "round": self.round, "deadline": self.deadline}

    def turns(self) -> Turns:
        return Turns(self.order or (), self.turn or (), self.round)

    def time_is_up_at(self) -> int | None:
        return self.deadline


@record
class Checked(Outcome):
    result: Result

    @property
    def verdict(self) -> Result:
        return self.result


CoinState = State[Fighter, Stage]
CoinTable = Table[Fighter, Stage]
CoinContext = Context[Fighter, Stage]
