"""Changing tags: one's own, another's by Re-Tag, and the table's own definitions."""

from typing import Any

from rules.common.commands import require_another
from rules.engine.commands import Outcome
from rules.engine.table import Table
from rules.games.coin import tags
from rules.games.coin.do import YES_NO, Check
from rules.games.coin.fighters import adjust, is_standing, require_present, require_standing
from rules.games.coin.vocabulary import FAIL, SKIPPED, SUCCESS, SUCCESSES, SYSTEM_TAGS
from rules.grammar.kinds import GM
from rules.refusal import Refused
from rules.words.spelling import NONE, find, fold


def change_tag(table: Table, who: str, tag: str) -> Outcome:
    new = None if tag == "none" else tag
    tags.require_fit(who, require_standing(table, who), "variable", new)
    return _put(table, who, new, _comes_off(table, who), "tag")


def retag(table: Table, who: str, owner: str, tag: str, **calls: Any) -> Outcome:
    check = Check(table, who, **calls)
    new = None if tag == "none" else tag
    require_another(who, owner)
    tags.require_fit(owner, require_present(table, owner), "variable", new)
    if who != GM:
        if not check.passes_gate(who):
            return {"result": SKIPPED}
        adjust(table, who, "mind", -1, "retag")
    owner_first = _shows_will(check, owner) and not (who != GM and _shows_will(check, who))
    first, second = (owner, who) if owner_first else (who, owner)
    winner = first if table.faces.race(first, second, "retag") else second
    table.note("retag-won", first=first, winner=winner)
    return _put(table, owner, new, winner == who and _comes_off(table, owner), "retag")


def _shows_will(check: Check, who: str) -> bool:
    table = check.table
    strong = (
        is_standing(table.sheets[who])
        and table.ask(who, "will", YES_NO) == "yes"
        and check.passes_gate(who)
        and check.do(who, ["psychology"]) in SUCCESSES
    )
    if strong:
        table.note("strong-will", who=who)
    return strong


def _comes_off(table: Table, owner: str) -> bool:
    held = table.sheets[owner].get("variable")
    if held is None or not tags.effect_of(table.state, held).sticky:
        return True
    table.note("sticky", tag=held)
    return table.faces.heads(owner, "sticky", 2) == 2


def _put(table: Table, owner: str, tag: str | None, went_in: bool, cause: str) -> Outcome:
    result = table.ruled(SUCCESS if went_in else FAIL)
    if result == SUCCESS:
        table.change(owner, "variable", tag, cause)
    return {"result": result}


def define(table: Table, name: str, slot: str | None = None, selects: list[str] | None = None) -> None:
    if slot is None:
        raise Refused("define-needs-slot")
    if selects and slot != "fixed":
        raise Refused("only-fixed-selects")
    if any(mark in fold(name) for mark in ",:"):
        raise Refused("tag-punctuation")
    if tags.TAG_NAMES.get(name) or SYSTEM_TAGS.get(name) or NONE.get(name) or find(name, table.state.entries("define")):
        raise Refused("tag-taken", name=name)
    table.change(None, f"define:{name}", {"slot": slot, "selects": selects or []}, "define")
