"""Action, opposed and crowd checks, with their level modifiers and the spending of experience."""

from collections.abc import Sequence
from typing import Any

from rules.common.commands import require_another
from rules.engine.commands import Outcome
from rules.engine.events import Facts, Json
from rules.engine.table import Table
from rules.games.step.ladder import Roller, note_level, roll_lead
from rules.games.step.sheets import level_of, require_alive
from rules.games.step.vocabulary import DEPTHS, FAILURE, SUCCESS
from rules.grammar.kinds import GM
from rules.refusal import Refused

Owned = Sequence[list[Json]]  # Options of the form [WHO:]VALUE, as [who, value].


def check(table: Table, who: str, ability: Facts, difficulty: int, xp: Owned = (), **aids: Owned) -> Outcome:
    actor = _roller(table, who, ability, **aids)
    note_level(table, "difficulty", difficulty)
    return _contest(table, actor, (GM, "difficulty", difficulty), xp)


def crowd(table: Table, who: str, difficulty: int, ability: Facts | None = None, mod: int = 0, **rest: Any) -> Outcome:
    if ability is None:
        ability = {"ability": min(("empathy", "knack"), key=lambda name: level_of(table, who, name))}
        table.note("crowd", **ability)
    mods = [*ability.get("mods", ()), *([mod] if mod else [])]
    return check(table, who, ability | {"mods": mods}, difficulty, **rest)


def oppose(
    table: Table, who: str, ability: Facts, other: str, other_ability: Facts, xp: Owned = (), **aids: Owned
) -> Outcome:
    require_another(who, other)
    return _contest(table, _roller(table, who, ability, **aids), _roller(table, other, other_ability, **aids), xp)


def _roller(table: Table, who: str, ability: Facts, with_: Owned = (), water: Owned = ()) -> Roller:
    sheet = require_alive(table, who)
    base = level_of(table, who, ability["ability"])
    depths = {depth for owner, depth in water if owner == who}
    if len(depths) > 1:
        raise Refused("given-twice", option="--water")
    specialties = list(dict.fromkeys(name for owner, name in with_ if owner == who))
    mods = {"circumstances": sum(ability.get("mods", ())), "penalty": -sheet["penalty"]}
    mods |= {depth: -list(DEPTHS.names).index(depth) for depth in depths}
    working = {"specialties": specialties, "mods": {source: mod for source, mod in mods.items() if mod}}
    level = base + len(specialties) + sum(mods.values())
    shown = {key: value for key, value in working.items() if value}
    note_level(table, "level", level, who=who, ability=ability["ability"], base=base, **shown)
    return who, "check", level


def _contest(table: Table, first: Roller, second: Roller, xp: Owned) -> Outcome:
    names = first[0], second[0]
    allowed = table.board.get("house:xp", "off")
    if xp and allowed == "off":
        raise Refused("xp-off")
    mine, theirs = (_spend(table, who, sum(points for owner, points in xp if owner == who)) for who in names)
    left = [table.sheets[who]["xp"] if allowed == "after" and who != GM else 0 for who in names]
    lead = table.faces.settle(roll_lead, table, first, second, (mine, theirs), (-left[0], left[1] + 1))
    won = lead > 0
    loser, needed = (1, lead) if won else (0, 1 - lead)
    if needed <= left[loser]:
        table.house("xp")
        options = ["0", *map(str, range(needed, left[loser] + 1))]
        if _spend(table, names[loser], int(table.ask(names[loser], "xp", options, needed=needed))):
            won = not won
    return {"result": table.ruled(SUCCESS if won else FAILURE)}


def _spend(table: Table, who: str, points: int) -> int:
    if points:
        has = table.sheets[who]["xp"]
        if points > has:
            raise Refused("not-enough-xp", who=who, has=has)
        table.note("spent", who=who, points=points)
        table.change(who, "xp", has - points, "spent")
    return points
