"""The 3D6 game's sheets and board, and making and changing a sheet."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, ClassVar, NamedTuple, Self

import attrs

from rules.common.cast import CastRules
from rules.common.editing import as_sheet, change_sheet, with_entries
from rules.common.entries import Entry, Sign, offer_keys, read_any_key, read_free_value, read_number_or_none
from rules.engine.commands import Context, EntryWords
from rules.engine.entries import Group
from rules.engine.sheets import Board, Gauge, Sheet
from rules.engine.table import Table
from rules.engine.values import Facts, Value
from rules.games.three_d6.words import ATTRIBUTE_CLASSES, CLASSES, DRAW, KEYS, Key, TraitClass
from rules.refusal import Refused
from rules.words.spelling import fold, is_number, split_colon, unknown, whole_number

_CLASS_OF = Group("class:")
_ALL_CLASSES = "classes"  # Where `state` shows them.


@attrs.define(slots=False, repr=False)
class Hero(Sheet):
    BLANK: ClassVar[Facts] = {Key.SIZE: 0}

    size: int  # Of the movement in their last active action.
    traits: Annotated[dict[str, int], Group("")] = attrs.Factory(dict)
    classes: Annotated[dict[str, TraitClass], _CLASS_OF] = attrs.Factory(dict)

    @classmethod
    def is_made_up(cls, key: str) -> bool:
        return key != _ALL_CLASSES and super().is_made_up(key)

    def trait(self, name: str) -> int:
        if name not in self.traits:
            raise unknown("trait", name, self.traits)
        return self.traits[name]

    def class_of(self, trait: str) -> TraitClass | None:
        return self.classes.get(trait) or ATTRIBUTE_CLASSES.get(trait)

    def free_numbers(self) -> Mapping[str, int]:
        return self.traits

    def of_the_game(self) -> Facts:
        classes = {trait: self.classes[trait] for trait in self.traits if trait in self.classes}
        return {**self.traits, Key.SIZE.value: self.size, _ALL_CLASSES: classes}

    def _gauges(self) -> list[Gauge]:
        """A trait with a class is a skill or an attribute. Those without are the ones spent in play, like hp."""
        return super()._gauges() or self._gauges_of(trait for trait in self.traits if not self.class_of(trait))

    def carried_over(self) -> Self:
        sheet = super().carried_over()
        sheet.size = 0
        return sheet


class TableRow(NamedTuple):
    lowest: int
    highest: int
    text: str


@attrs.define(slots=False, repr=False)
class Screen(Board):
    tables: Annotated[dict[str, tuple[TableRow, ...]], Group("table:")] = attrs.Factory(dict)

    def shown(self, sheets: Mapping[str, Sheet]) -> Mapping[str, Value]:
        return {**super().shown(sheets), "tables": dict(self.tables)}


HeroTable = Table[Hero, Screen]
HeroContext = Context[Hero, Screen]


def _read_value(key: str, word: str, _: Context) -> Value:
    """A number, or for `14:physical` a number and a class."""
    if is_number(key) or ":" in fold(key) or fold(key) == _ALL_CLASSES:
        raise Refused("bad-trait-name", word=key)
    if key == Key.SIZE:
        return whole_number(word, 0)
    number, named = split_colon(word)
    if number is None or not is_number(number):
        return read_number_or_none(word) if key in KEYS.terms else read_free_value(word)
    return MappingProxyType({"number": whole_number(number), "class": CLASSES.read(named)})


ENTRY_WORDS = EntryWords(KEYS, read_any_key, _read_value, offer_keys, lambda name: fold(name) == DRAW)


def _with_classes_apart(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Gives each class an entry of its own, so that a new number leaves it alone."""
    for entry in entries:
        match entry.value:
            case {"number": int(number), "class": str(named)}:
                yield from (Entry(entry.key, entry.sign, number), Entry(_CLASS_OF.prefix + entry.key, Sign.SET, named))
            case None:
                yield from (entry, Entry(_CLASS_OF.prefix + entry.key, Sign.SET, None))
            case _:
                yield entry


def _new_sheet(table: HeroTable, who: str, entries: Sequence[Entry]) -> Hero:
    return as_sheet(Hero, with_entries(Hero, Hero.BLANK, _with_classes_apart(entries)))


def _change(table: HeroTable, who: str, entries: Sequence[Entry], cause: str) -> None:
    change_sheet(table, who, _with_classes_apart(entries), cause)


CAST = CastRules(_new_sheet, _change)
