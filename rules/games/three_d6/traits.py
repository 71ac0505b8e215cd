"""Traits: on the sheet, each with its class, and as the target of a roll."""

import re

from rules.engine.commands import Context
from rules.engine.events import Facts, Json
from rules.engine.game import Entry
from rules.engine.state import Sheet
from rules.games.three_d6.vocabulary import CLASSES, KEYS, OWN_CLASSES, SIZE
from rules.grammar.modified import read_modified
from rules.refusal import Refused
from rules.words.spelling import NONE, find, fold, split_colon, unknown, whole_number

# A TRAIT as read: {"trait": "sword"} or {"base": 12}, with "mods" if any were written on it.
Target = Facts

_CLASS = "class:"


def is_number(word: str) -> bool:
    return re.fullmatch(r"[-+ー]?[0-9]+", fold(word)) is not None


def traits(sheet: Sheet) -> list[str]:
    return [key for key in sheet if key != SIZE and not key.startswith(_CLASS)]


def class_of(sheet: Sheet, trait: str) -> str | None:
    return sheet.get(_CLASS + trait) or OWN_CLASSES.get(trait)


def find_trait(word: str, sheet: Sheet) -> str | None:
    key = word if word in sheet else KEYS.get(word) or find(word, sheet)
    return key if key in sheet and key != SIZE and not key.startswith(_CLASS) else None


def read_target(word: str, sheet: Sheet) -> Target:
    trait, bare, mods = read_modified(word, lambda name: find_trait(name, sheet))
    if trait is None and not is_number(bare):
        raise unknown("trait", bare, traits(sheet))
    target: Target = {"base": whole_number(bare)} if trait is None else {"trait": trait}
    return target | {"mods": mods} if mods else target


def read_value(key: str, word: str, context: Context) -> Json:
    """A number, or for `14:physical` a number and a class."""
    if is_number(key) or ":" in fold(key) or fold(key) == "classes":
        raise Refused("bad-trait-name", word=key)
    number, named = split_colon(word)
    if number is not None and key != SIZE:
        return {"number": whole_number(number), "class": CLASSES.read(named)}
    return whole_number(word, 0) if key == SIZE else None if NONE.get(word) else whole_number(word)


def plain_entries(entries: list[Entry]) -> list[Entry]:
    """Gives each class an entry of its own, so that a new number leaves it alone."""
    plain = []
    for key, sign, value in entries:
        if isinstance(value, dict):
            plain += [[key, sign, value["number"]], [_CLASS + key, "=", value["class"]]]
        else:
            plain += [[key, sign, value], *([[_CLASS + key, "=", None]] if value is None else [])]
    return plain


def show_sheet(sheet: Sheet) -> Facts:
    classes = {trait: named for trait in traits(sheet) if (named := sheet.get(_CLASS + trait))}
    return {trait: sheet[trait] for trait in traits(sheet)} | {SIZE: sheet[SIZE], "classes": classes}
