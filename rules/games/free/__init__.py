"""Any other game: the common commands, and sheets of any numbers, dice and text."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated

import attrs

from rules.common.cast import CastRules
from rules.common.commands import with_common
from rules.common.editing import as_sheet, change_sheet, with_entries
from rules.common.entries import Entry, offer_keys, read_any_key, read_free_value
from rules.common.errata import ERRATA
from rules.common.palette import ROLLS, character_command, for_the_palette
from rules.engine.commands import EntryWords
from rules.engine.entries import Group
from rules.engine.game import Game
from rules.engine.house import HouseRules
from rules.engine.sheets import Gauge, Sheet
from rules.engine.table import Table
from rules.engine.values import Facts
from rules.notation.outcome import SUCCESSES
from rules.notation.systems import BCDICE
from rules.words.catalogue import COMMON
from rules.words.vocabulary import Vocabulary


@attrs.define(slots=False, repr=False)
class Numbers(Sheet):
    numbers: Annotated[dict[str, int], Group("")] = attrs.Factory(dict)
    rolls: Annotated[dict[str, str], ROLLS] = attrs.Factory(dict)

    def of_the_game(self) -> Facts:
        return {"rolls": MappingProxyType(self.rolls), **self.numbers} if self.rolls else self.numbers

    def named_rolls(self) -> dict[str, str]:
        return self.rolls | super().named_rolls()

    def free_numbers(self) -> Mapping[str, int]:
        return self.numbers

    def _gauges(self) -> list[Gauge]:
        """Once a number has a maximum, those without one are taken to be skills."""
        return super()._gauges() or self._gauges_of({**self.numbers, **self.private})


def _new_sheet(table: Table[Numbers], who: str, entries: Sequence[Entry]) -> Numbers:
    return as_sheet(Numbers, with_entries(Numbers, {}, entries))


def _change(table: Table[Numbers], who: str, entries: Sequence[Entry], cause: str) -> None:
    sheet = table.sheets[who]
    change_sheet(table, who, [for_the_palette(entry, sheet, sheet.rolls) for entry in entries], cause)


_CAST = CastRules(_new_sheet, _change)

GAME = Game(
    catalogue=COMMON.extended(__file__),
    sheet=Numbers,
    entries=EntryWords(Vocabulary("key", ()), read_any_key, lambda _, word, __: read_free_value(word), offer_keys),
    commands=with_common(_CAST, [character_command(_CAST)]),
    errata=ERRATA,
    has_own_skills=False,
    successes=SUCCESSES,
    house=HouseRules((BCDICE,)),
)
