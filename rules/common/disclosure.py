"""Opening to the players what was kept from them."""

from typing import Annotated

from rules.common.cast import coming_into_view, require_earlier
from rules.engine.commands import Command, Context, Kind
from rules.engine.events import Args
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import action_number, is_action_number, read_name
from rules.refusal import Refused
from rules.words.spelling import find
from rules.words.vocabulary import Vocabulary

_ALL = Vocabulary("answer", ("all",))
_CAUSE = "disclose"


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


DISCLOSE = Command("disclose", Disclose, _disclose, public=True, check=_require_a_subject, concerns=lambda *_: ())
