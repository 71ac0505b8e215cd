"""The step-die game's sheets, and making and changing them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

import attrs

from rules.common.cast import CastRules
from rules.common.editing import as_sheet, edited, rewrite, with_entries
from rules.common.entries import Entry, offer_keys, read_any_key, read_free_value, read_number_or_none, read_side
from rules.common.order import require_on_stage
from rules.engine.commands import Context, EntryWords
from rules.engine.entries import Group
from rules.engine.sheets import PARTY, Board, Gauge, Sheet
from rules.engine.table import Table
from rules.engine.values import Facts, Value
from rules.games.step.words import DEADLY, KEYS, SPENDING, Key, Spending
from rules.refusal import Refused
from rules.words.spelling import find, fold, new_name, split_list, whole_number, within
from rules.words.vocabulary import NONE

MOST_XP = 10_000
_BLANK: Facts = {Key.SPECIALTIES: (), Key.XP: 0, Key.SIDE: PARTY, Key.PENALTY: 0, Key.FATIGUE: 0}


@attrs.define(slots=False, repr=False)
class Person(Sheet):
    BLANK: ClassVar[Facts] = _BLANK

    specialties: tuple[str, ...]
    xp: int
    side: str
    penalty: int
    fatigue: int
    fear: int | None = None  # The worst intensity now in effect.
    abilities: Annotated[dict[str, int], Group("")] = attrs.Factory(dict)

    def of_the_game(self) -> Facts:
        return {**self.abilities, **{str(key): self.get(key) for key in Key}}

    def free_numbers(self) -> Mapping[str, int]:
        return self.abilities

    def _gauges(self) -> list[Gauge]:
        own = [Gauge(Key.PENALTY, self.penalty), Gauge(Key.FATIGUE, self.fatigue), Gauge(Key.XP, self.xp)]
        return super()._gauges() + ([] if self.is_extra() else own)

    def least(self, key: str) -> int:
        return 0

    def is_down(self) -> bool:
        return (self.fear or 0) >= DEADLY or super().is_down()

    def is_extra(self) -> bool:
        return super().is_extra() and not (self.xp or self.penalty or self.fatigue)


class StepBoard(Board):
    def shown(self, sheets: Mapping[str, Sheet]) -> Mapping[str, Value]:
        if SPENDING.value_in(self.house) is not Spending.AFTER:
            return super().shown(sheets)
        party = (sheet for sheet in sheets.values() if isinstance(sheet, Person) and sheet.side == PARTY)
        return {**super().shown(sheets), "npc_budget": sum(sheet.xp for sheet in party) // 2}


StepTable = Table[Person]
StepContext = Context[Person]


def level_of(table: StepTable, who: str, ability: str) -> int:
    level = table.sheets[who].abilities.get(ability)
    if level is None:
        raise Refused("lacks-ability", who=who, ability=ability)
    return level


def require_alive(table: StepTable, who: str) -> Person:
    require_on_stage(table, who)
    sheet = table.sheets[who]
    if (sheet.fear or 0) >= DEADLY:
        raise Refused("dead", who=who)
    return sheet


def _read_value(key: str, word: str, context: StepContext) -> Value:
    if key == Key.SIDE:
        return read_side(word, context)
    if key == Key.SPECIALTIES:
        sheet = None if context.is_making else context.state.sheets.get(context.name())
        had = sheet.specialties if sheet else ()
        named = [find(item, had) or new_name(item) for item in split_list(word) if not NONE.get(item)]
        return tuple({fold(name): name for name in named}.values())
    if key in _BLANK:
        return whole_number(word)
    return read_number_or_none(word) if key in KEYS.terms else read_free_value(word)


ENTRY_WORDS = EntryWords(KEYS, read_any_key, _read_value, offer_keys)


def _new_sheet(table: StepTable, who: str, entries: Sequence[Entry]) -> Person:
    return _within_bounds(as_sheet(Person, with_entries(Person, _BLANK, entries)))


def _change(table: StepTable, who: str, entries: Sequence[Entry], cause: str) -> None:
    rewrite(table, who, _within_bounds(edited(table.sheets[who], entries)), cause)


def _within_bounds(sheet: Person) -> Person:
    for key, value in sheet.entries().items():
        if type(value) is int and value < 0 and key != Key.FEAR:
            raise Refused("too-low", key=key, least=0)
    within(sheet.xp, 0, MOST_XP)
    return sheet


CAST = CastRules(_new_sheet, _change)
