"""Psych checks, and the penalty and fatigue that follow them."""

from rules.engine.commands import Outcome
from rules.engine.table import Table
from rules.games.step.ladder import note_level, roll_lead
from rules.games.step.sheets import level_of, require_alive
from rules.games.step.vocabulary import AFFECTED, DEADLY, FEARS, RESISTED, UNNEEDED
from rules.grammar.kinds import GM
from rules.refusal import Refused


def psych(table: Table, who: str, intensity: int, effect: str | None = None) -> Outcome:
    sheet = require_alive(table, who)
    ego, empathy = level_of(table, who, "ego"), level_of(table, who, "empathy")
    if empathy + intensity < 0:
        table.note("unneeded", empathy=empathy, intensity=intensity)
        return {"result": UNNEEDED}
    note_level(table, "ego", ego, who=who)
    note_level(table, "pressure", empathy + intensity, empathy=empathy, intensity=intensity)
    lead = table.faces.settle(
        roll_lead, table, (who, "ego", ego), (GM, "pressure", empathy + intensity), (0, 0), (-1, 0)
    )
    result = table.ruled(AFFECTED if lead < 0 else RESISTED)
    if result == RESISTED:
        return {"result": result}
    if effect is None:
        table.note(f"fear-{FEARS[max(-1, min(intensity, DEADLY)) + 1]}")
        table.change(who, "fear", max(intensity, sheet.get("fear", intensity)), "psych")
    present, added = sheet["penalty"], max(intensity, 0)
    adds = present and added and table.house("fear") == "adds"
    table.change(who, "penalty", present + added if adds else max(present, added), "psych")
    return {"result": result} if effect is None else {"result": result, "text": effect}


def offset(table: Table, who: str, points: int) -> None:
    sheet = require_alive(table, who)
    if points > sheet["penalty"]:
        raise Refused("offset-too-much", who=who, penalty=sheet["penalty"])
    table.change(who, "fatigue", sheet["fatigue"] + points, "offset")
    table.change(who, "penalty", sheet["penalty"] - points, "offset")


def recover(table: Table, who: str) -> None:
    require_alive(table, who)
    table.change(who, "fear", None, "recover")
    table.change(who, "penalty", 0, "recover")
