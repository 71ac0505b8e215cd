"""Any other game: the common commands, and sheets of any numbers."""

from collections.abc import Sequence
from typing import Annotated

import attrs

from rules.common.cast import cast_commands
from rules.common.commands import with_common
from rules.common.entries import (
    Entry,
    as_sheet,
    edited,
    offer_keys,
    read_any_key,
    read_number_or_none,
    rewrite,
    with_entries,
)
from rules.common.errata import ERRATA
from rules.engine.commands import EntryWords
from rules.engine.entries import Group
from rules.engine.game import Game
from rules.engine.sheets import Gauge, Sheet
from rules.engine.table import Table
from rules.notation.outcome import Verdict
from rules.words.catalogue import COMMON
from rules.words.vocabulary import Vocabulary


@attrs.define(slots=False, repr=False)
class Numbers(Sheet):
    numbers: Annotated[dict[str, int], Group("")] = attrs.Factory(dict)

    def gauges(self) -> list[Gauge]:
        return [Gauge(key, value) for key, value in self.numbers.items()]


def _add_character(table: Table[Numbers], who: str, entries: Sequence[Entry]) -> None:
    table.join(who, as_sheet(Numbers, with_entries({}, entries)))


def _set_sheet(table: Table[Numbers], who: str, entries: Sequence[Entry]) -> None:
    rewrite(table, who, edited(table.sheets[who], entries))


GAME = Game(
    id="free",
    catalogue=COMMON.extended(__file__),
    sheet=Numbers,
    entries=EntryWords(Vocabulary("key", ()), read_any_key, lambda _, word, __: read_number_or_none(word), offer_keys),
    commands=with_common(cast_commands(_add_character, _set_sheet)),
    errata=ERRATA,
    successes=frozenset({Verdict.SUCCESS}),
)
