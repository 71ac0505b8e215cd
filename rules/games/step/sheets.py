"""The step-die game's sheets, and making and changing them."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import attrs

from rules.common.entries import (
    PARTY,
    Entry,
    as_sheet,
    offer_keys,
    read_any_key,
    read_number_or_none,
    read_side,
    rewrite,
    with_entries,
)
from rules.engine.commands import Context, EntryWords
from rules.engine.entries import Group
from rules.engine.sheets import Board, Gauge, Sheet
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
    specialties: tuple[str, ...]
    xp: int
    side: str
    penalty: int
    fatigue: int
    fear: int | None = None  # The worst intensity now in effect.
    abilities: Annotated[dict[str, int], Group("")] = attrs.Factory(dict)

    def shown(self) -> Mapping[str, Value]:
        return {**self.abilities, **{str(key): self.get(key) for key in Key}}

    def gauges(self) -> list[Gauge]:
        return [Gauge(Key.PENALTY, self.penalty), Gauge(Key.FATIGUE, self.fatigue), Gauge(Key.XP, self.xp)]

    def allegiance(self) -> str:
        return self.side


class StepBoard(Board):
    def shown(self, sheets: Mapping[str, Sheet]) -> Mapping[str, Value]:
        if SPENDING.value_in(self.house) is not Spending.AFTER:
            return {}
        party = (sheet for sheet in sheets.values() if isinstance(sheet, Person) and sheet.side == PARTY)
        return {"npc_budget": sum(sheet.xp for sheet in party) // 2}


StepTable = Table[Person]
StepContext = Context[Person]


def level_of(table: StepTable, who: str, ability: str) -> int:
    level = table.sheets[who].abilities.get(ability)
    if level is None:
        raise Refused("lacks-ability", who=who, ability=ability)
    return level


def require_alive(table: StepTable, who: str) -> Person:
    sheet = table.sheets[who]
    if (sheet.fear or 0) >= DEADLY:
        raise Refused("dead", who=who)
    return sheet


def _read_value(key: str, word: str, context: StepContext) -> Value:
    if key == Key.SIDE:
        return read_side(word, context)
    if key == Key.SPECIALTIES:
        sheet = context.state.sheets.get(context.name())
        had = sheet.specialties if sheet else ()
        named = [find(item, had) or new_name(item) for item in split_list(word) if not NONE.get(item)]
        return tuple({fold(name): name for name in named}.values())
    return whole_number(word) if key in _BLANK else read_number_or_none(word)


ENTRY_WORDS = EntryWords(KEYS, read_any_key, _read_value, offer_keys)


def add_character(table: StepTable, who: str, entries: Sequence[Entry]) -> None:
    table.join(who, _within_bounds(with_entries(_BLANK, entries)))


def set_sheet(table: StepTable, who: str, entries: Sequence[Entry]) -> None:
    rewrite(table, who, _within_bounds(with_entries(table.sheets[who].entries(), entries)))


def _within_bounds(draft: Facts) -> Person:
    for key, value in draft.items():
        if type(value) is int and value < 0 and key != Key.FEAR:
            raise Refused("too-low", key=key, least=0)
    sheet = as_sheet(Person, draft)
    within(sheet.xp, 0, MOST_XP)
    return sheet
