"""Sheets' entries in a roll: `{KEY}` and `{NAME.KEY}` in its dice, and the number that it is taken off."""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from rules.engine.commands import Context, Kind, option
from rules.engine.state import State
from rules.grammar.kinds import GM, read_name
from rules.grammar.modified import find_key
from rules.refusal import Refused
from rules.words.spelling import find, split_colon, unknown

_BRACES = re.compile("[{｛]([^{}｛｝]+)[}｝]")


class Reference(NamedTuple):
    typed: str
    who: str
    key: str


def _usable(state: State, who: str, *kinds: type) -> list[str]:
    if state.sheets[who].masked:
        raise Refused("odds-on-secret")
    return [key for key, value in state.sheets[who].shown().items() if type(value) in kinds]


def _read_key(word: str, who: str, context: Context, *kinds: type) -> str:
    keys = _usable(context.state, who, *kinds)
    key = find_key(word, keys, context.dialect.entries.keys) or find(word, keys)
    if key is None:
        raise Refused("not-on-sheet", who=who, word=word, near=unknown("key", word, keys).facts["near"])
    return key


def _read_reference(found: re.Match[str], context: Context) -> Reference:
    """A name or a key may hold a dot of its own."""
    inside, who = found[1].strip(), context.name()
    for dot in re.finditer("[.．。]", inside):
        if find(name := inside[: dot.start()], (*context.state.sheets, "@")):
            who, inside = read_name(name, context), inside[dot.end() :]
            break
    if who == GM:
        raise Refused("whose-entry", word=found[0])
    return Reference(found[0], who, _read_key(inside, who, context, int, str))


def read_references(dice: str, context: Context) -> str:
    """Notes them as the argument `uses`, and gives the dice as they now come out. A comment may have other braces."""
    uses = []
    for found in _BRACES.finditer(dice):
        try:
            uses.append(_read_reference(found, context))
        except Refused as refusal:
            is_talk = re.search(r"\s", dice[: found.start()].lstrip()) or re.match("(?i)s?choice", dice)
            if not is_talk or refusal.key == "odds-on-secret":
                raise
    if uses:
        context.args["uses"] = tuple(dict.fromkeys(uses))
    return filled_in(dice, uses, context.state)


def filled_in(dice: str, uses: Iterable[Reference], state: State) -> str:
    """As in a chat palette, each entry's text takes the place of its braces."""
    values = {}
    for typed, who, key in uses:
        if (value := state.sheets[who].shown().get(key)) is None:
            raise Refused("not-on-sheet", who=who, word=key)
        values[typed] = str(value)
    return _BRACES.sub(lambda found: values.get(found[0], found[0]), dice) if values else dice


def _losable(state: State, who: str) -> list[str]:
    sheet = state.sheets[who]
    return [key for key in _usable(state, who, int) if key in sheet.free_numbers() or key in sheet.entries()]


def _read_loss(word: str, context: Context) -> tuple[str, str]:
    name, named = split_colon(word)
    if name is None:
        raise Refused("bad-loss", word=word)
    who = read_name(name, context)
    key = _read_key(named, who, context, int)
    if key not in _losable(context.state, who):
        raise Refused("cannot-adjust", key=key)
    return who, key


def _offer_losses(context: Context) -> list[str]:
    known = (who for who, sheet in context.state.sheets.items() if not sheet.masked)
    return [f"{who}:{key}" for who in known for key in _losable(context.state, who)]


Loss = Annotated[tuple[str, str] | None, option(Kind("WHO:KEY", _read_loss, _offer_losses, True), for_players=True)]
