"""The checks that need no opponent."""

from typing import Any

from rules.common.commands import require_another
from rules.engine.commands import Outcome
from rules.engine.events import HEADS, TAILS
from rules.engine.table import Table
from rules.games.coin import tags
from rules.games.coin.do import Check, toss_until
from rules.games.coin.fighters import adjust, half_up, is_abnormal, require_present
from rules.games.coin.vocabulary import SKIPPED, SUCCESS, SUCCESS_SPECIAL, SUCCESSES
from rules.refusal import Refused

# What each field restores, and the tails that end its toss after a plain success.
HEALING = {"psychology": ("mind", 1), "first-aid": ("toughness", 2)}


def gate_and_do(check: Check, who: str, fields: list[str], *, attacking: bool = False) -> str:
    """The actor's own Do, whose result is the action's."""
    if len(set(fields)) < len(fields):
        raise Refused("same-field", field=fields[0])
    if not check.passes_gate(who):
        return SKIPPED
    return check.table.ruled(check.do(who, fields, attacking=attacking))


def do(table: Table, who: str, field: str, **calls: Any) -> Outcome:
    return {"result": gate_and_do(Check(table, who, **calls), who, [field])}


def combine(table: Table, who: str, field: str, second: str, **calls: Any) -> Outcome:
    return {"result": gate_and_do(Check(table, who, **calls), who, [field, second])}


def heal(table: Table, who: str, field: str, target: str, **calls: Any) -> Outcome:
    check = Check(table, who, **calls)
    patient = require_present(table, target)
    if field not in HEALING:
        raise Refused("cannot-heal-with", field=field)
    if field == "psychology":
        require_another(who, target)
        if "emotionless" in patient["fixed"]:
            raise Refused("emotionless-patient", who=target)
    result = gate_and_do(check, who, [field])
    if result in SUCCESSES:
        key, tails = HEALING[field]
        tails += result == SUCCESS_SPECIAL
        amount = toss_until(table, who, "heal", TAILS, tails, enough=patient[f"max_{key}"] - patient[key] + 1)
        table.note("healed", tails=tails, amount=amount)
        adjust(table, target, key, amount, "heal")
    elif result != SKIPPED:
        adjust(table, who, "mind", -1, "heal-failed")
    return {"result": result}


def mental(table: Table, who: str) -> None:
    sheet = require_present(table, who)
    if sheet["mind"] == 0:
        raise Refused("no-mind", who=who)
    normal = not is_abnormal(sheet)
    loss = toss_until(table, who, "mental", HEADS, 1 if normal else 2, enough=2 * sheet["mind"] + 1)
    table.note("mental-normal" if normal else "mental-abnormal", loss=loss)
    if "optimist" in sheet["fixed"]:
        loss += 1
        table.note("optimist", loss=loss)
    if sheet.get("fate") == "hollow":
        loss = half_up(loss)
        table.note("hollow", loss=loss)
    adjust(table, who, "mind", -loss, "mental")


def part(table: Table, who: str, **calls: Any) -> Outcome:
    check = Check(table, who, **calls)
    if not table.sheets[who].get("fate", "").startswith("enthralled:"):
        raise Refused("not-enthralled", who=who)
    tag = tags.variable_tag(table.state, who)
    if tag in ("flight", "courage"):
        table.note("parted-freely", tag=tag)
        return {"result": table.ruled(SUCCESS)}
    return {"result": gate_and_do(check, who, ["psychology"])}
