"""Who plays whom, and opening to the players what was kept from them."""

from typing import Annotated

from rules import limits
from rules.common.cast import coming_into_view, require_earlier
from rules.engine.commands import Command, Context, Kind, several
from rules.engine.events import Args, Overt
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import GM, action_number, is_action_number, offer_names, read_name
from rules.refusal import Refused
from rules.words.spelling import find, find_lookalike, fold, new_name, split_names
from rules.words.vocabulary import NONE, Vocabulary

_ALL = Vocabulary("answer", ("all",))
_CAUSE = "disclose"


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


def _read_disclosed(word: str, context: Context) -> None:
    if find(word, context.state.sheets):
        context.args["who"] = read_name(word, context)
    elif is_action_number(word):
        context.args["action"] = action_number(word)
    elif _ALL.get(word):
        context.args["everything"] = True
    else:
        context.args["who"] = read_name(word, context)


def _offer_disclosed(context: Context) -> list[str]:
    return [*filter(context.state.is_hidden, context.state.sheets), *_ALL.spellings()]


@record
class Disclose(Args):
    who: Annotated[str | None, Kind("N|NAME|all", _read_disclosed, _offer_disclosed)] = None
    action: int | None = None
    everything: bool = False


def _require_a_subject(_: Context, args: Disclose) -> None:
    if args == Disclose():
        raise Refused("disclose-what")


def _disclose(table: Table, args: Disclose) -> None:
    """Opens sheets. Which rows are opened with them is the recorder's to add."""
    state, board = table.state, table.change_board(_CAUSE)
    if args.action is not None:
        require_earlier(table, args.action)
        return
    if args.who is not None:
        _require_nothing_else_given_away(table, args.who)
    named = list(table.sheets) if args.who is None else [args.who]
    identities = {who: state.identity(who) for who in named if state.is_hidden(who)}
    with coming_into_view(table, list(identities)):
        if args.who is None:
            board.all_disclosed = table.number
        elif identities:
            board.disclosed[identities[args.who]] = True
    for who in named:
        for name, value in list(table.sheets[who].private.items()):
            table.put(who, name, value, _CAUSE)
            del table.change(who, _CAUSE).private[name]


def _require_nothing_else_given_away(table: Table, who: str) -> None:
    state, sheet = table.state, table.sheets[who]
    if not (state.is_hidden(who) or sheet.private):
        raise Refused("not-hidden", who=who)
    for other in filter(state.is_unknown, table.sheets):
        if other != who and (sheet.references(other, None) or other in sheet.standing.values()):
            raise Refused("names-unknown", who=who, other=other)


PLAYER = Command("player", Player, _player, public=True, concerns=lambda *_: ())
DISCLOSE = Command("disclose", Disclose, _disclose, public=True, check=_require_a_subject, concerns=lambda *_: ())
