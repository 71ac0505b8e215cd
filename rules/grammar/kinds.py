"""The kinds of argument that every game uses."""

from typing import Annotated

from rules.engine.commands import Context, Kind, Param, Takes
from rules.engine.state import B, S, State
from rules.refusal import Refused
from rules.words.spelling import (
    find,
    find_begun,
    find_lookalike,
    fold,
    new_name,
    split_colon,
    split_names,
    unknown,
    whole_number,
)

GM = "GM"


def read_name(word: str, context: Context) -> str:
    sheets = context.state.sheets
    if word in sheets:
        return word
    if fold(word) == "@":
        turn = context.state.board.turns().acting
        if len(turn) != 1:
            raise Refused("no-single-turn", turn=turn)
        return turn[0]
    name = find(word, sheets) or find_lookalike(word, sheets) or (find_begun(word, sheets) if context.loose else None)
    if name is None:
        raise unknown("character", word, sheets)
    return name


def sheet_to_read(context: Context[S, B], key: str) -> S:
    """That of the character whom an earlier argument named, for a word that is looked up on it."""
    sheet = context.state.sheets[context.name(key)]
    if sheet.masked:  # Only odds read a line against the players' state.
        raise Refused("odds-on-secret")
    return sheet


def offer_names(context: Context) -> list[str]:
    """Whoever's turn it is comes first for an actor, and last for anyone they act on."""
    turn = context.state.board.turns().acting
    actor = context.args.get("who")
    return sorted(context.state.sheets, key=lambda name: name == actor if actor else name not in turn)


def read_name_or_gm(word: str, context: Context) -> str:
    return GM if fold(word) == "gm" else read_name(word, context)


def read_player(word: str, state: State) -> str:
    player = find_lookalike(word, state.board.players)
    if player is None:
        raise unknown("player", word, state.board.players)
    return player


def read_owner(word: str, context: Context) -> tuple[str | None, str]:
    """Splits `[WHO:]REST`."""
    who, rest = split_colon(word)
    return (None if who is None else read_name_or_gm(who, context)), rest


def _read_names(word: str, context: Context) -> tuple[str, ...]:
    return tuple(read_name(name, context) for name in split_names(word, context.state.sheets))


def name_kind(label: str) -> Kind:
    return Kind(label, read_name, offer_names, names_characters=True)


def free_words(label: str) -> Param:
    return Param(Kind(label, PLAIN.read), Takes.WORDS)


NAME: Kind = name_kind("NAME")
NAMES: Kind = Kind("NAME,NAME", _read_names, offer_names, names_characters=True)
LABEL: Kind = Kind("LABEL", lambda word, _: new_name(word))
PLAIN: Kind = Kind("TEXT", lambda word, _: word)
NUMBER: Kind = Kind("N", lambda word, _: whole_number(word))
ACTION: Kind = Kind("N", lambda word, _: action_number(word))

Name = Annotated[str, NAME]
Other = Annotated[str, name_kind("OTHER")]
NameOrGm = Annotated[str, Kind("NAME", read_name_or_gm, lambda context: [*offer_names(context), GM])]
Text = Annotated[str, Param(PLAIN, Takes.TEXT)]


def is_action_number(word: str) -> bool:
    return fold(word).removeprefix("#").isdecimal()


def action_number(word: str) -> int:
    return whole_number(word.lstrip("#＃"), 1, 10**12)
