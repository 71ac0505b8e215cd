"""Psych checks, and the penalty and fatigue that follow them."""

from rules.games.step.arguments import Alone, Checked, Offset, Psych
from rules.games.step.ladder import note_level, roll_lead
from rules.games.step.sheets import StepTable, level_of, require_alive
from rules.games.step.words import DEADLY, FEAR, FEARS, Ability, Fear, Result
from rules.grammar.kinds import GM
from rules.refusal import Refused

FEAR_STEPS = frozenset(f"fear-{fear}" for fear in FEARS)


def psych(table: StepTable, args: Psych) -> Checked:
    who, intensity = args.who, args.intensity
    sheet = require_alive(table, who)
    ego, empathy = level_of(table, who, Ability.EGO), level_of(table, who, Ability.EMPATHY)
    pressure = empathy + intensity
    if pressure < 0:
        table.note("unneeded", empathy=empathy, intensity=intensity)
        return Checked(result=Result.UNNEEDED)
    note_level(table, "ego", ego, who=who)
    note_level(table, "pressure", pressure, empathy=empathy, intensity=intensity)
    lead = table.faces.settle(roll_lead, table, (who, "ego", ego), (GM, "pressure", pressure), (0, 0), (-1, 0))
    result = table.ruled(Result.AFFECTED if lead < 0 else Result.RESISTED)
    if result is Result.RESISTED:
        return Checked(result=result)
    if args.effect is None:
        table.note(f"fear-{FEARS[max(-1, min(intensity, DEADLY)) + 1]}")
        table.change(who, "psych").fear = intensity if sheet.fear is None else max(intensity, sheet.fear)
    present, added = sheet.penalty, max(intensity, 0)
    adds = present and added and table.house(FEAR) is Fear.ADDS
    table.change(who, "psych").penalty = present + added if adds else max(present, added)
    return Checked(result=result, text=args.effect)


def offset(table: StepTable, args: Offset) -> None:
    sheet = require_alive(table, args.who)
    if args.points > sheet.penalty:
        raise Refused("offset-too-much", who=args.who, penalty=sheet.penalty)
    changing = table.change(args.who, "offset")
    changing.fatigue, changing.penalty = sheet.fatigue + args.points, sheet.penalty - args.points


def recover(table: StepTable, args: Alone) -> None:
    require_alive(table, args.who)
    changing = table.change(args.who, "recover")
    changing.fear, changing.penalty = None, 0
