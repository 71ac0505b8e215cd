"""The step-die game: a die for each level, rolled against a die for the difficulty."""

from rules.engine.events import Facts
from rules.engine.game import PARTY, Entry, Game, Gauge, rewrite
from rules.engine.state import Sheet, State
from rules.engine.table import Table
from rules.games.step import sheets, vocabulary
from rules.games.step.commands import COMMANDS, QUESTIONS
from rules.words.catalogue import COMMON


class StepGame(Game):
    id = "step"
    catalogue = COMMON.extended(__file__)
    commands = COMMANDS
    questions = QUESTIONS
    house = vocabulary.HOUSE
    house_keys = vocabulary.HOUSE_KEYS
    keys = vocabulary.KEYS
    terms = (vocabulary.RESULTS, vocabulary.PSYCH_RESULTS)
    successes = frozenset({vocabulary.SUCCESS, vocabulary.RESISTED})

    read_value = staticmethod(sheets.read_value)
    show_sheet = staticmethod(sheets.show_sheet)

    def add_character(self, table: Table, who: str, entries: list[Entry]) -> None:
        table.join(who, sheets.lawful(sheets.BLANK, entries))

    def set_sheet(self, table: Table, who: str, entries: list[Entry]) -> None:
        rewrite(table, who, sheets.lawful(table.sheets[who], entries))

    def show_board(self, state: State) -> Facts:
        if state.board.get("house:xp") != "after":
            return {}
        return {"npc_budget": sum(sheet["xp"] for sheet in state.sheets.values() if sheet["side"] == PARTY) // 2}

    def gauges(self, sheet: Sheet) -> list[Gauge]:
        return [Gauge(key, sheet[key]) for key in ("penalty", "fatigue", "xp")]


GAME = StepGame()
