"""The step-die game's sheets."""

from rules.engine.commands import Context
from rules.engine.events import Facts, Json
from rules.engine.game import PARTY, Entry, read_side, with_entries
from rules.engine.state import Sheet
from rules.engine.table import Table
from rules.games.step.vocabulary import DEADLY, KEYS, OTHER_KEYS
from rules.refusal import Refused
from rules.words.spelling import NONE, find, fold, new_name, split_list, unknown, whole_number, within

MOST_XP = 10_000
BLANK = {"specialties": [], "xp": 0, "side": PARTY, "penalty": 0, "fatigue": 0}


def abilities(sheet: Sheet) -> list[str]:
    return [key for key in sheet if key not in OTHER_KEYS]


def find_ability(word: str, sheet: Sheet) -> str | None:
    key = word if word in sheet else KEYS.get(word) or find(word, sheet)
    return key if key in sheet and key not in OTHER_KEYS else None


def level_of(table: Table, who: str, ability: str) -> int:
    sheet = table.sheets[who]
    if ability not in sheet:
        raise Refused("lacks-ability", who=who, ability=ability)
    return int(sheet[ability])


def require_alive(table: Table, who: str) -> Sheet:
    sheet = table.sheets[who]
    if sheet.get("fear", 0) >= DEADLY:
        raise Refused("dead", who=who)
    return sheet


def read_specialty(word: str, sheet: Sheet) -> str:
    specialty = find(word, sheet["specialties"])
    if specialty is None:
        raise unknown("specialty", word, sheet["specialties"])
    return specialty


def read_value(key: str, word: str, context: Context) -> Json:
    if key == "side":
        return read_side(word, context)
    if key == "specialties":
        had = context.state.sheets.get(context.args["who"], BLANK)["specialties"]
        named = [find(item, had) or new_name(item) for item in split_list(word) if not NONE.get(item)]
        return list({fold(name): name for name in named}.values())
    return None if NONE.get(word) and key not in BLANK else whole_number(word)


def lawful(sheet: Sheet, entries: list[Entry]) -> Sheet:
    sheet = with_entries(sheet, entries)
    for key, value in sheet.items():
        if type(value) is int and value < 0 and key != "fear":
            raise Refused("too-low", key=key, least=0)
    within(sheet["xp"], 0, MOST_XP)
    return sheet


def show_sheet(sheet: Sheet) -> Facts:
    return {key: sheet.get(key) for key in (*abilities(sheet), *OTHER_KEYS)}
