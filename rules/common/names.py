"""Characters' names: which are free, and renaming."""

from collections.abc import Iterable
from typing import Annotated

from rules.engine.commands import Command, Context, Kind
from rules.engine.events import Overt, Renamed
from rules.engine.sheets import Place, standing_key
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import GM, LABEL, name_kind
from rules.refusal import Refused
from rules.words.spelling import find, fold
from rules.words.visible import as_seen

_CAUSE = "rename"


def require_own_look(context: Context, names: Iterable[str], *, apart_from: str | None = None) -> None:
    seen = {fold(as_seen(name)): name for name in context.state.sheets if name != apart_from}
    for name in names:
        if context.dialect.entries.is_reserved_name(name):
            raise Refused("reserved-name", who=name)
        if (twin := seen.get(fold(as_seen(name)))) and fold(twin) != fold(name):  # The rule refuses the same spelling.
            raise Refused("name-taken", who=twin)


def require_free_name(table: Table, name: str, *, apart_from: str | None = None) -> None:
    if find(name, (GM, "@")):
        raise Refused("reserved-name", who=name)
    if (taken := find(name, table.sheets)) and (taken != apart_from or taken == name):
        raise Refused("name-taken", who=taken)


def repoint(table: Table, old: str, new: str | None) -> None:
    """Changes all that names a character, for one who is renamed or, with None, removed."""
    for who, sheet in table.sheets.items():
        for key, value in sheet.references(old, new).items():
            table.put(who, key, value, _CAUSE if new else "remove")

    def renamed(names: Place) -> Place:
        return tuple(filter(None, (new if name == old else name for name in names)))

    board, changing = table.board, table.change_board(_CAUSE)
    if board.order is not None:
        changing.order, changing.turn = tuple(map(renamed, board.order)), renamed(board.turn or ()) or None
    for player, characters in list(board.players.items()):
        changing.players[player] = renamed(characters)
    _repoint_standing_answers(table, old, new)


def _repoint_standing_answers(table: Table, old: str, new: str | None) -> None:
    """A name may be whose answer it is, or the answer itself, as to who covers."""
    changing = table.change_board(_CAUSE).standing
    for key, answer in list(table.board.standing.items()):
        question, scope, name = [*key.split(":", 2), "", ""][:3]
        is_theirs = (scope, name) == ("character", old)
        if is_theirs or answer == old:
            del changing[key]
            if new:
                changing[standing_key(question, scope, new) if is_theirs else key] = new if answer == old else answer
    for who, sheet in table.sheets.items():
        for question in [question for question, answer in sheet.standing.items() if answer == old]:
            del table.change(who, _CAUSE).standing[question]
            if new:
                table.change(who, _CAUSE).standing[question] = new


@record
class Rename(Overt):
    who: Annotated[str, name_kind("OLD")]
    name: Annotated[str, Kind("NEW", LABEL.read)]


def _check_new_name(context: Context, args: Rename) -> None:
    require_own_look(context, [args.name], apart_from=args.who)


def _rename(table: Table, args: Rename) -> None:
    old, former = args.who, table.sheets[args.who].former
    require_free_name(table, args.name, apart_from=old)
    table.change(old, _CAUSE).former = tuple(dict.fromkeys((*former, old)))
    table.emit([Renamed(old, args.name)])
    repoint(table, old, args.name)


RENAME = Command("rename", Rename, _rename, public=True, check=_check_new_name)
