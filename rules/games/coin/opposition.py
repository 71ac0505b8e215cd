"""Opposition, and the holds that are made and broken with it."""

from typing import Any

from rules.common.commands import require_another
from rules.engine.commands import Outcome
from rules.engine.table import Table
from rules.games.coin.do import Check
from rules.games.coin.fighters import end_hold, is_standing, require_no_hold, require_standing, start_hold
from rules.games.coin.vocabulary import FAIL, RANKS, SKIPPED, SUCCESS
from rules.refusal import Refused


def oppose(table: Table, who: str, field: str, other: str, other_field: str, **calls: Any) -> Outcome:
    check = Check(table, who, **calls)
    _require_opponent(table, who, other)
    return {"result": _opposition(check, {who: field, other: other_field})}


def restrain(table: Table, who: str, field: str, other: str, other_field: str, **calls: Any) -> Outcome:
    check = Check(table, who, **calls)
    _require_opponent(table, who, other)
    if table.sheets[who]["power"] < 1:
        raise Refused("too-weak-to-hold", who=who)
    result = _opposition(check, {who: field, other: other_field}, resisting=other)
    if result == SUCCESS and is_standing(table.sheets[who]) and is_standing(table.sheets[other]):
        start_hold(table, who, other)
    return {"result": result}


def escape(table: Table, who: str, field: str, other: str, other_field: str, **calls: Any) -> Outcome:
    check = Check(table, who, escaping=True, **calls)
    if table.sheets[who].get("held_by") != other:
        raise Refused("not-held-by", who=who, other=other)
    result = _opposition(check, {who: field, other: other_field}, resisting=who)
    if result == SUCCESS:
        end_hold(table, who, "escape")
    return {"result": result}


def release(table: Table, who: str) -> None:
    if "holding" not in table.sheets[who]:
        raise Refused("not-holding", who=who)
    end_hold(table, who, "release")


def _require_opponent(table: Table, who: str, other: str) -> None:
    require_another(who, other)
    require_standing(table, other)
    require_no_hold(table, other)


def _opposition(check: Check, fields: dict[str, str], resisting: str | None = None) -> str:
    """The result for the first of the two. Ties go to whoever resists a hold, or else to the first."""
    table = check.table
    who, other = fields
    if not check.passes_gate(who):
        return SKIPPED
    if not check.passes_gate(other):
        return table.ruled(SUCCESS)
    slowest = min(table.sheets[name]["speed"] for name in fields)
    tossed = {
        name: check.toss(name, field, faster=name == resisting and table.sheets[name]["speed"] > slowest)
        for name, field in fields.items()
    }
    mine, theirs = (check.assist(name, result)[0] for name, result in tossed.items())
    ties_to = resisting or who
    table.note("opposed", who=who, result=mine, other=other, other_result=theirs, ties_to=ties_to)
    won = ties_to == who if mine == theirs else RANKS.index(mine) > RANKS.index(theirs)
    return table.ruled(SUCCESS if won else FAIL)
