"""Who plays whom."""

from typing import Annotated

from rules import limits
from rules.engine.commands import Command, Context, Kind, several
from rules.engine.events import Overt
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import GM, offer_names, read_name
from rules.refusal import Refused
from rules.words.spelling import find, find_lookalike, fold, new_name, split_names
from rules.words.vocabulary import NONE


def _read_player(word: str, context: Context) -> str:
    name = find_lookalike(word, context.state.board.players) or new_name(word)
    if find(name, (GM,)) or "," in fold(name):
        raise Refused("reserved-name", who=name)
    return name


def _read_played(word: str, context: Context) -> tuple[str, ...] | None:
    if NONE.get(word) and not find(word, context.state.sheets):
        return None
    return tuple(read_name(name, context) for name in split_names(word, context.state.sheets))


@record
class Player(Overt):
    name: Annotated[str, Kind("PLAYER", _read_player, lambda context: context.state.board.players)]
    plays: Annotated[tuple[tuple[str, ...], ...], several(Kind("CHARACTER", _read_played, offer_names, True))] = ()


def _player(table: Table, args: Player) -> None:
    characters = tuple(dict.fromkeys(who for names in args.plays for who in names))
    for who in characters:
        if table.state.is_unknown(who):
            raise Refused("not-entered", who=who)
    if len(table.board.players.keys() | {args.name}) > limits.PLAYERS:
        raise Refused("too-many-players", most=limits.PLAYERS)
    table.change_board("player").players[args.name] = characters


PLAYER = Command("player", Player, _player, public=True, concerns=lambda *_: ())
