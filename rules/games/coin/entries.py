"""Making and changing the coin game's sheets."""

from collections.abc import Sequence

from rules.common.cast import CastRules
from rules.common.editing import as_sheet, edited, rewrite, with_entries
from rules.common.entries import Entry, is_on_purpose, known_keys, read_free_value, read_side
from rules.engine.commands import EntryWords
from rules.engine.sheets import OWN, PARTY
from rules.engine.values import Facts, Value
from rules.games.coin import slots
from rules.games.coin.fighters import clamped, end_hold
from rules.games.coin.sheets import CoinContext, CoinTable, Fighter
from rules.games.coin.turns import come_back, go_off, next_to_join, take_place
from rules.games.coin.words import FREE_KEYS, KEYS, SLOTS, Key, Slot
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from rules.words.spelling import find, new_name, split_list, unknown, whole_number
from rules.words.vocabulary import NONE, YES_NO, Answer

_REQUIRED = (Key.POWER, Key.SPEED, Key.TOUGHNESS, Key.MIND)
_DEFAULTS: Facts = {Key.WEAPON: 0, Key.ARMOUR: 0, Key.TARGETS: 1, Key.SIDE: PARTY, Key.FIXED: (), Key.REACTION: True}
_CONDITIONS = ("holding", "held_by", "hold_turns", "absent", "abnormal", "down", "extra", "hidden", "secret")
_NEVER_NEGATIVE = (Key.POWER, Key.SPEED, Key.WEAPON, Key.ARMOUR, Key.TARGETS)


def _read_key(word: str, context: CoinContext) -> str:
    """A free entry is new only if it says so, or a misspelt key would become one."""
    name = word[1:] if is_on_purpose(word) else word
    if key := KEYS.get(name):
        return key
    in_use = [*known_keys(context), *(key for sheet in context.state.sheets.values() for key in sheet.own)]
    free = FREE_KEYS.get(name) or find(name, in_use)
    if not (free or is_on_purpose(word)):
        near = unknown("key", word, [*KEYS.spellings(), *FREE_KEYS.spellings(), *in_use]).facts["near"]
        raise Refused("new-key", word=word, near=near)
    if find(name, _CONDITIONS):
        raise Refused("reserved-name", who=name)
    return OWN.prefix + (free or new_name(name))


def _read_value(key: str, word: str, context: CoinContext) -> Value:
    if key.startswith(OWN.prefix):
        return read_free_value(word)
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
        for slot in (Slot.FIXED, Slot.VARIABLE, Slot.FATE)
        for language in LANGUAGES
        for tag in slots.offer_tags(slot, context, (language,))
    )
    return [*(f"{key}=" for key in (*KEYS.spellings(), *known_keys(context), *FREE_KEYS.spellings())), *filled]


# `none` is an answer to "who covers?", so nobody can be called that.
ENTRY_WORDS = EntryWords(KEYS, _read_key, _read_value, _offer, lambda name: bool(NONE.get(name)))


def _new_sheet(table: CoinTable, who: str, entries: Sequence[Entry]) -> Fighter:
    joined = 0 if table.is_secret() else next_to_join(table)  # Or the next to join would show that one had.
    if not entries:
        return as_sheet(Fighter, {**Fighter.BLANK, "joined": joined, "extra": True})
    sheet = _with_numbers({**_DEFAULTS, "joined": joined}, entries)
    sheet.unseen = table.is_secret()
    _keep_within_bounds(table, who, sheet)
    return sheet


def _with_numbers(stored: Facts, entries: Sequence[Entry]) -> Fighter:
    draft = with_entries(Fighter, stored, entries)
    if missing := [key for key in _REQUIRED if key not in draft]:
        raise Refused("missing-keys", keys=missing)
    maxima: Facts = {Key.MAX_TOUGHNESS: draft[Key.TOUGHNESS], Key.MAX_MIND: draft[Key.MIND]}
    sheet = as_sheet(Fighter, {**maxima, **draft})
    for key in (*_NEVER_NEGATIVE, Key.TOUGHNESS, Key.MIND):
        _require_at_least(sheet, key, 0 if key in _NEVER_NEGATIVE else 1)
    return sheet


def _change(table: CoinTable, who: str, entries: Sequence[Entry], cause: str) -> None:
    old = table.sheets[who]
    had, takes_up_arms = old.variable, old.extra and any(key in KEYS.terms and key != Key.SIDE for key, _, _ in entries)
    if takes_up_arms:
        blank = ("extra", *_REQUIRED, Key.MAX_TOUGHNESS, Key.MAX_MIND)
        sheet = _with_numbers({key: value for key, value in old.entries().items() if key not in blank}, entries)
    else:
        sheet = edited(old, entries)
    _keep_within_bounds(table, who, sheet)
    sheet.last_busy_turn &= sheet.busy
    rewrite(table, who, sheet, cause)
    slots.renew_trust(table, who, had)
    if not sheet.is_standing:
        end_hold(table, who, "down")
    if takes_up_arms and not sheet.absent:
        take_place(table, who)


def _require_at_least(sheet: Fighter, key: Key, least: int) -> None:
    if getattr(sheet, key) < least:
        raise Refused("too-low", key=key, least=least)


def _keep_within_bounds(table: CoinTable, who: str, sheet: Fighter) -> None:
    """Brings each number between 0 and its maximum, and refuses a tag that does not fit."""
    for key in _NEVER_NEGATIVE:
        if getattr(sheet, key) < 0:
            sheet.put(key, 0)
    _require_at_least(sheet, Key.MAX_TOUGHNESS, 1)
    _require_at_least(sheet, Key.MAX_MIND, 1)
    sheet.toughness, sheet.mind = clamped(sheet.toughness, sheet.max_toughness), clamped(sheet.mind, sheet.max_mind)
    slots.require_fit(table.state, who, sheet, Slot.VARIABLE, sheet.variable)
    slots.require_fit(table.state, who, sheet, Slot.FATE, sheet.fate)


CAST = CastRules(_new_sheet, _change, take_place, come_back, go_off)
