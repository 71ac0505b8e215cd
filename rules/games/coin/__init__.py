"""The coin game, with its tags and slots."""

from rules.engine.commands import Context
from rules.engine.events import Facts
from rules.engine.game import Game, Gauge
from rules.engine.state import Sheet, State
from rules.games.coin import sheets, vocabulary
from rules.games.coin.commands import COMMANDS, QUESTIONS
from rules.games.coin.tags import TAG_NAMES
from rules.words.catalogue import COMMON
from rules.words.spelling import NONE


class CoinGame(Game):
    id = "coin"
    catalogue = COMMON.extended(__file__)
    commands = COMMANDS
    questions = QUESTIONS
    house = vocabulary.HOUSE
    house_keys = vocabulary.HOUSE_KEYS
    keys = vocabulary.KEYS
    terms = (
        vocabulary.FIELDS,
        vocabulary.RESULTS,
        vocabulary.SCENES,
        vocabulary.SYSTEM_TAGS,
        vocabulary.ASSIST_ANSWERS,
        vocabulary.REACTIONS,
        TAG_NAMES,
    )
    successes = vocabulary.SUCCESSES
    reserved_names = NONE.spellings()  # It is an answer to "who covers?"

    read_value = staticmethod(sheets.read_value)
    offer_entries = staticmethod(sheets.offer_entries)
    add_character = staticmethod(sheets.add_character)
    set_sheet = staticmethod(sheets.set_sheet)
    show_sheet = staticmethod(sheets.show_sheet)

    def read_key(self, word: str, context: Context) -> str:
        return self.keys.read(word)

    def has_key(self, key: str) -> bool:
        return True

    def show_board(self, state: State) -> Facts:
        defaults: Facts = {"system": vocabulary.FREE_PLAY, "order": [], "turn": [], "round": None, "deadline": None}
        return {key: state.board.get(key, default) for key, default in defaults.items()}

    def gauges(self, sheet: Sheet) -> list[Gauge]:
        return [Gauge(pool, sheet[pool], sheet[f"max_{pool}"]) for pool in sheets.POOLS]


GAME = CoinGame()
