"""What the engine needs to know of a game. The defaults are those of sheets that hold any numbers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules import limits
from rules.engine.commands import Command, Context, Question
from rules.engine.errata import Erratum
from rules.engine.events import Facts, Json
from rules.engine.state import Sheet, State
from rules.engine.table import Table
from rules.refusal import Refused
from rules.words.catalogue import Catalogue
from rules.words.spelling import NONE, Vocabulary, find, new_name, whole_number, within

# One KEY=VALUE of `character` or `set`, as [key, sign, value], the sign being "=", "+=" or "-=".
Entry = list[Json]

PARTY = "party"
SIDES = Vocabulary("side", {PARTY: "味方 パーティ パーティー"})


class Gauge(NamedTuple):
    """A number worth a bar and a chart."""

    key: str
    value: int
    most: int | None = None


class Game:
    id: str
    catalogue: Catalogue
    errata: Sequence[Erratum] = ()  # Beside the common ones.
    commands: Sequence[Command] = ()  # Beside the common ones, or in place of one with the same name.
    questions: Mapping[str, Question] = {}
    house: Mapping[str, Vocabulary] = {}  # The values of each house rule, default first.
    house_keys = Vocabulary("house-rule", {})
    keys = Vocabulary("key", {})  # Sheet keys that have a name in both languages.
    terms: Sequence[Vocabulary] = ()  # Any further words whose Japanese names are shown.
    successes: frozenset[str] = frozenset({"success"})  # The results that `luck` counts as going well.
    reserved_names: Sequence[str] = ()

    def read_key(self, word: str, context: Context) -> str:
        """A sheet key: one of the game's, one already on the sheet, or a new one."""
        sheet = context.state.sheets.get(context.args.get("who", ""), {})
        earlier = [entry[0] for entry in context.args.get("entries", ())]
        return self.keys.get(word) or find(word, [*sheet, *earlier]) or new_name(word)

    def has_key(self, key: str) -> bool:
        """Whether a sheet's key means something to the game, rather than being one that the table made up."""
        return key in self.keys.names

    def read_value(self, key: str, word: str, context: Context) -> Json:
        return None if NONE.get(word) else whole_number(word)

    def offer_entries(self, context: Context) -> list[str]:
        """Completions for KEY=VALUE."""
        sheet = context.state.sheets.get(context.args.get("who", ""), {})
        shown = self.show_sheet(sheet) if sheet else {}
        return [f"{key}=" for key in dict.fromkeys([*self.keys.spellings(), *shown])]

    def add_character(self, table: Table, who: str, entries: list[Entry]) -> None:
        table.join(who, with_entries({}, entries))

    def set_sheet(self, table: Table, who: str, entries: list[Entry]) -> None:
        rewrite(table, who, with_entries(table.sheets[who], entries))

    def show_sheet(self, sheet: Sheet) -> Facts:
        """The sheet as `state` gives it."""
        return dict(sheet)

    def show_board(self, state: State) -> Facts:
        """What `state` gives beside the characters."""
        return {}

    def gauges(self, sheet: Sheet) -> list[Gauge]:
        """The numbers that go up and down in play."""
        return [Gauge(key, value) for key, value in sheet.items() if type(value) is int]


def with_entries(sheet: Sheet, entries: list[Entry]) -> Sheet:
    """A copy of the sheet with the entries worked in. `+=` and `-=` adjust a number or a list."""
    sheet = dict(sheet)
    for key, sign, value in entries:
        old = sheet.get(key)
        if sign == "=":
            sheet[key] = value
        elif isinstance(value, list):
            kept = [item for item in old or () if item not in value]
            sheet[key] = kept + value if sign == "+=" else kept
        elif type(old) is int and type(value) is int:
            sheet[key] = within(old + value if sign == "+=" else old - value)
        else:
            raise Refused("cannot-adjust", key=key)
    if len(sheet) > limits.KEYS_ON_A_SHEET:
        raise Refused("too-many-keys", most=limits.KEYS_ON_A_SHEET)
    return sheet


def rewrite(table: Table, who: str, sheet: Sheet) -> None:
    """Changes whatever differs between `who`'s sheet and this one."""
    for key, value in sheet.items():
        table.change(who, key, value, "set")


def sides(state: State) -> list[str]:
    return list(dict.fromkeys(sheet["side"] for sheet in state.sheets.values() if type(sheet.get("side")) is str))


def read_side(word: str, context: Context) -> str:
    return SIDES.get(word) or find(word, sides(context.state)) or new_name(word)
