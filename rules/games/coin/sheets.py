"""Making, changing and showing the coin game's sheets."""

from rules.engine.commands import Context
from rules.engine.events import Facts, Json
from rules.engine.game import PARTY, Entry, read_side, rewrite, with_entries
from rules.engine.state import Sheet
from rules.engine.table import Table
from rules.games.coin import tags
from rules.games.coin.fighters import end_hold, is_abnormal, is_standing
from rules.games.coin.turns import next_to_join, take_place
from rules.games.coin.vocabulary import KEYS, SLOTS
from rules.refusal import Refused
from rules.words.spelling import YES_NO, split_list, whole_number

_REQUIRED = ("power", "speed", "toughness", "mind")
_DEFAULTS = {"weapon": 0, "armour": 0, "targets": 1, "side": PARTY, "fixed": [], "reaction": True}
POOLS = ("toughness", "mind")
_LEAST = {"power": 0, "speed": 0, "weapon": 0, "armour": 0, "targets": 0}
_LEAST_AT_START = _LEAST | {"toughness": 1, "mind": 1}


def read_value(key: str, word: str, context: Context) -> Json:
    if key == "side":
        return read_side(word, context)
    if key == "fixed":
        named = dict.fromkeys(tags.read_tag(item, key, context) for item in split_list(word))
        return [tag for tag in named if tag != "none"]
    if key in SLOTS.names:
        tag = tags.read_tag(word, key, context)
        return None if tag == "none" else tag
    if key == "reaction":
        return YES_NO.read(word) == "yes"
    if key == "busy":
        return YES_NO.read(word) == "yes" or None
    return whole_number(word)


def offer_entries(context: Context) -> list[str]:
    filled = [
        f"{key}={tag}"
        for slot, japanese in SLOTS.names.items()
        for tag in tags.offer_tags(slot, context)
        for key in [slot if tag.partition(":")[0].isascii() else japanese[0]]
    ]
    return [*(f"{key}=" for key in KEYS.spellings()), *filled]


def add_character(table: Table, who: str, entries: list[Entry]) -> None:
    sheet = with_entries(_DEFAULTS, entries)
    if missing := [key for key in _REQUIRED if key not in sheet]:
        raise Refused("missing-keys", keys=missing)
    for key, least in _LEAST_AT_START.items():
        if sheet[key] < least:
            raise Refused("too-low", key=key, least=least)
    for pool in POOLS:
        sheet.setdefault(f"max_{pool}", sheet[pool])
    table.join(who, _lawful(who, sheet) | {"joined": next_to_join(table)})
    take_place(table, who)


def set_sheet(table: Table, who: str, entries: list[Entry]) -> None:
    sheet = _lawful(who, with_entries(table.sheets[who], entries))
    if not sheet.get("busy"):
        sheet["last_busy_turn"] = None
    rewrite(table, who, sheet)
    if not is_standing(sheet):
        end_hold(table, who, "down")


def _lawful(who: str, sheet: Sheet) -> Sheet:
    """Keeps each number between 0 and its maximum, and refuses a tag that does not fit."""
    for key, least in _LEAST.items():
        sheet[key] = max(sheet[key], least)
    for pool in POOLS:
        if sheet[f"max_{pool}"] < 1:
            raise Refused("too-low", key=f"max_{pool}", least=1)
        sheet[pool] = max(0, min(sheet[pool], sheet[f"max_{pool}"]))
    for slot in ("variable", "fate"):
        tags.require_fit(who, sheet, slot, sheet.get(slot))
    return sheet


def show_sheet(sheet: Sheet) -> Facts:
    shown = {key: sheet.get(key) for key in (*KEYS.names, "holding", "held_by", "hold_turns")}
    conditions = {"busy": "busy" in sheet, "absent": "absent" in sheet, "abnormal": is_abnormal(sheet)}
    return shown | conditions | {"down": not is_standing(sheet)}
