"""The 3D6 game: success rolls, effect rolls and quick contests."""

from rules.engine.events import Facts
from rules.engine.game import Entry, Game, Gauge
from rules.engine.state import Sheet, State
from rules.engine.table import Table
from rules.games.three_d6 import traits, vocabulary
from rules.games.three_d6.commands import COMMANDS
from rules.words.catalogue import COMMON


class ThreeD6Game(Game):
    id = "3d6"
    catalogue = COMMON.extended(__file__)
    commands = COMMANDS
    house = vocabulary.HOUSE
    house_keys = vocabulary.HOUSE_KEYS
    keys = vocabulary.KEYS
    terms = (vocabulary.RESULTS, vocabulary.OPPOSED_RESULTS, vocabulary.CLASSES)
    successes = vocabulary.SUCCESSES
    reserved_names = ("draw",)  # It stands beside the names in a contest's odds.

    read_value = staticmethod(traits.read_value)
    show_sheet = staticmethod(traits.show_sheet)

    def add_character(self, table: Table, who: str, entries: list[Entry]) -> None:
        super().add_character(table, who, [[vocabulary.SIZE, "=", 0], *traits.plain_entries(entries)])

    def set_sheet(self, table: Table, who: str, entries: list[Entry]) -> None:
        super().set_sheet(table, who, traits.plain_entries(entries))

    def has_key(self, key: str) -> bool:
        return super().has_key(key) or key == "classes" or key.startswith("class:")

    def show_board(self, state: State) -> Facts:
        return {"tables": state.entries("table")}

    def gauges(self, sheet: Sheet) -> list[Gauge]:
        """A trait with a class is a skill or an attribute. Those without are the ones spent in play, like hp."""
        return [Gauge(trait, sheet[trait]) for trait in traits.traits(sheet) if not traits.class_of(sheet, trait)]


GAME = ThreeD6Game()
