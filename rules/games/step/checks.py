"""Action, opposed and crowd checks, with their level modifiers and the spending of experience."""

from types import MappingProxyType

from rules.common.cast import require_another
from rules.engine.values import Value
from rules.games.step.arguments import Aided, Check, Checked, Crowd, Modified, Oppose
from rules.games.step.ladder import Roller, note_level, roll_lead
from rules.games.step.sheets import MOST_XP, StepTable, level_of, require_alive
from rules.games.step.words import DEPTHS, SPENDING, Ability, Question, Result, Spending
from rules.grammar.kinds import GM
from rules.refusal import Refused


def check(table: StepTable, args: Check) -> Checked:
    return _against_difficulty(table, args, args.ability, args.difficulty)


def crowd(table: StepTable, args: Crowd) -> Checked:
    ability = args.ability
    if ability is None:
        lower = min((Ability.EMPATHY, Ability.KNACK), key=lambda name: level_of(table, args.who, name))
        ability = Modified(ability=lower)
        table.note("crowd", ability=lower)
    modified = Modified(ability=ability.ability, mods=(*ability.mods, args.mod or 0))
    return _against_difficulty(table, args, modified, args.difficulty)


def oppose(table: StepTable, args: Oppose) -> Checked:
    require_another(args.who, args.other)
    actor = _roller(table, args.who, args.ability, args)
    return _contest(table, actor, _roller(table, args.other, args.other_ability, args), args)


def _against_difficulty(table: StepTable, aids: Aided, ability: Modified, difficulty: int) -> Checked:
    actor = _roller(table, aids.who, ability, aids)
    note_level(table, "difficulty", difficulty)
    return _contest(table, actor, (GM, "difficulty", difficulty), aids)


def _roller(table: StepTable, who: str, ability: Modified, aids: Aided) -> Roller:
    sheet = require_alive(table, who)
    base = level_of(table, who, ability.ability)
    depths = {depth for owner, depth in aids.water if owner == who}
    if len(depths) > 1:
        raise Refused("given-twice", option="--water")
    specialties = tuple(dict.fromkeys(name for owner, name in aids.with_ if owner == who))
    mods = {"circumstances": sum(ability.mods), "penalty": -sheet.penalty}
    mods |= {str(depth): -DEPTHS.terms.index(depth) for depth in depths}
    working: dict[str, Value] = {"specialties": specialties} if specialties else {}
    if any(mods.values()):
        working["mods"] = MappingProxyType({source: mod for source, mod in mods.items() if mod})
    level = base + len(specialties) + sum(mods.values())
    note_level(table, "level", level, who=who, ability=ability.ability, base=base, **working)
    return who, "check", level


def _contest(table: StepTable, first: Roller, second: Roller, aids: Aided) -> Checked:
    names = first[0], second[0]
    allowed = SPENDING.value_in(table.board.house)
    if aids.xp and allowed is Spending.OFF:
        raise Refused("xp-off")
    mine = theirs = 0
    if aids.xp:
        mine, theirs = (_spend(table, who, sum(points for owner, points in aids.xp if owner == who)) for who in names)
    left = [min(table.sheets[who].xp, MOST_XP) if allowed is Spending.AFTER and who != GM else 0 for who in names]
    lead = table.faces.settle(roll_lead, table, first, second, (mine, theirs), (-left[0], left[1] + 1))
    won = lead > 0
    loser, needed = (1, lead) if won else (0, 1 - lead)
    if needed <= left[loser]:
        table.house(SPENDING)
        options = ["0", *map(str, range(needed, left[loser] + 1))]
        if _spend(table, names[loser], int(table.ask(names[loser], Question.XP, options, needed=needed))):
            won = not won
    return Checked(result=table.ruled(Result.SUCCESS if won else Result.FAILURE))


def _spend(table: StepTable, who: str, points: int) -> int:
    if points:
        has = table.sheets[who].xp
        if not 0 < points <= has:
            raise Refused("not-enough-xp", who=who, has=has)
        table.note("spent", who=who, points=points)
        table.change(who, "spent").xp = has - points
    return points
