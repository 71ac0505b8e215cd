"""Making and changing the coin game's sheets."""

from collections.abc import Sequence

from rules.common.entries import PARTY, Entry, as_sheet, edited, read_side, rewrite, with_entries
from rules.engine.commands import EntryWords
from rules.engine.values import Facts, Value
from rules.games.coin import slots
from rules.games.coin.fighters import clamped, end_hold
from rules.games.coin.sheets import CoinContext, CoinTable, Fighter
from rules.games.coin.turns import next_to_join, take_place
from rules.games.coin.words import KEYS, SLOTS, Key, Slot
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from rules.words.spelling import split_list, whole_number
from rules.words.vocabulary import NONE, YES_NO, Answer

_REQUIRED = (Key.POWER, Key.SPEED, Key.TOUGHNESS, Key.MIND)
_DEFAULTS: Facts = {Key.WEAPON: 0, Key.ARMOUR: 0, Key.TARGETS: 1, Key.SIDE: PARTY, Key.FIXED: (), Key.REACTION: True}
_NEVER_NEGATIVE = (Key.POWER, Key.SPEED, Key.WEAPON, Key.ARMOUR, Key.TARGETS)


def _read_value(key: str, word: str, context: CoinContext) -> Value:
    match Key(key):
        case Key.SIDE:
            return read_side(word, context)
        case Key.FIXED:
            return tuple(
                filter(None, dict.fromkeys(slots.read_tag(item, Slot.FIXED, context) for item in split_list(word)))
            )
        case Key.VARIABLE | Key.FATE:
            return slots.read_tag(word, Slot(key), context)
        case Key.REACTION:
            return YES_NO.read(word) is Answer.YES
        case Key.BUSY:
            return YES_NO.read(word) is Answer.YES or None
    return whole_number(word)


def _offer(context: CoinContext) -> list[str]:
    filled = (
        f"{SLOTS.name(slot, language)}={tag}"
        for slot in Slot
        for language in LANGUAGES
        for tag in slots.offer_tags(slot, context, (language,))
    )
    return [*(f"{key}=" for key in KEYS.spellings()), *filled]


# `none` is an answer to "who covers?", so nobody can be called that.
ENTRY_WORDS = EntryWords(KEYS, lambda word, _: KEYS.read(word), _read_value, _offer, lambda name: bool(NONE.get(name)))


def add_character(table: CoinTable, who: str, entries: Sequence[Entry]) -> None:
    draft = with_entries(_DEFAULTS, entries)
    if missing := [key for key in _REQUIRED if key not in draft]:
        raise Refused("missing-keys", keys=missing)
    maxima: Facts = {Key.MAX_TOUGHNESS: draft[Key.TOUGHNESS], Key.MAX_MIND: draft[Key.MIND]}
    sheet = as_sheet(Fighter, {**maxima, **draft, "joined": next_to_join(table)})
    for key in (*_NEVER_NEGATIVE, Key.TOUGHNESS, Key.MIND):
        _require_at_least(sheet, key, 0 if key in _NEVER_NEGATIVE else 1)
    _keep_within_bounds(who, sheet)
    table.join(who, sheet)
    take_place(table, who)


def set_sheet(table: CoinTable, who: str, entries: Sequence[Entry]) -> None:
    sheet = edited(table.sheets[who], entries)
    _keep_within_bounds(who, sheet)
    sheet.last_busy_turn &= sheet.busy
    rewrite(table, who, sheet)
    if not sheet.is_standing:
        end_hold(table, who, "down")


def _require_at_least(sheet: Fighter, key: Key, least: int) -> None:
    if getattr(sheet, key) < least:
        raise Refused("too-low", key=key, least=least)


def _keep_within_bounds(who: str, sheet: Fighter) -> None:
    """Brings each number between 0 and its maximum, and refuses a tag that does not fit."""
    for key in _NEVER_NEGATIVE:
        if getattr(sheet, key) < 0:
            sheet.put(key, 0)
    _require_at_least(sheet, Key.MAX_TOUGHNESS, 1)
    _require_at_least(sheet, Key.MAX_MIND, 1)
    sheet.toughness, sheet.mind = clamped(sheet.toughness, sheet.max_toughness), clamped(sheet.mind, sheet.max_mind)
    slots.require_fit(who, sheet, Slot.VARIABLE, sheet.variable)
    slots.require_fit(who, sheet, Slot.FATE, sheet.fate)
