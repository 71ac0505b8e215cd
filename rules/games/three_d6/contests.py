"""Quick contests, competitive and opposed."""

from collections.abc import Sequence

from rules.engine.commands import Outcome
from rules.engine.events import Json
from rules.engine.table import Table
from rules.games.three_d6.rolls import Move, act, show_size, work_out_target
from rules.games.three_d6.traits import Target, class_of
from rules.games.three_d6.vocabulary import BLOCKED, CAPS, FAILURE, LOWEST_CAP, SUCCESS
from rules.refusal import Refused

Side = tuple[str, int]  # A character and their capped target.
Lead = tuple[str, int, int | None]  # The leader, their margin, and the runner-up's.


def contest(table: Table, who: str, trait: Target, rivals: list[Json], move: Sequence[Move] = ()) -> Outcome:
    if len(rivals) % 2:
        raise Refused("needs-trait", who=rivals[-1])
    traits = _distinct([(who, trait), *zip(rivals[::2], rivals[1::2], strict=True)])
    for name in traits:
        act(table, name, move if name == who else ())
    sides = tuple((name, _capped_target(table, name, target)) for name, target in traits.items())
    leader, gap = table.faces.settle(_leader_and_gap, table, sides)
    return {"winner": leader, "gap": gap}


def _leader_and_gap(table: Table, sides: tuple[Side, ...]) -> tuple[str | None, int]:
    leader, best, second = _lead(table, sides)
    assert second is not None
    table.note("contest-won" if best >= 0 else "contest-all-failed", best=best, second=second, gap=best - second)
    return (leader if best > second else None), best - second


def _lead(table: Table, sides: tuple[Side, ...]) -> Lead:
    """Settles all but the last side first, so that odds grow with the sides and not with their product."""
    name, target = sides[-1]
    if len(sides) == 1:
        return name, _margin(table, name, target), None
    leader, best, second = table.faces.settle(_lead, table, sides[:-1])
    margin = _margin(table, name, target)
    if margin > best:
        return name, margin, best
    return leader, best, margin if second is None else max(second, margin)


def oppose(
    table: Table, who: str, trait: Target, other: str, other_trait: Target, move: Sequence[Move] = ()
) -> Outcome:
    _distinct([(who, trait), (other, other_trait)])
    act(table, who, move)
    show_size(table, other)
    active, passive = (who, _capped_target(table, who, trait)), (other, _capped_target(table, other, other_trait))
    rolled, gap = table.faces.settle(_opposed, table, active, passive)
    result = table.ruled(rolled)
    return {"result": result} if gap is None or result == FAILURE else {"result": result, "gap": gap}


def _opposed(table: Table, active: Side, passive: Side) -> tuple[str, int | None]:
    mine = _margin(table, *active)
    if mine < 0:
        table.note("active-failed", other=passive[0])
        return FAILURE, None
    theirs = _margin(table, *passive)
    if theirs < 0:
        table.note("passive-failed", other=passive[0])
        return BLOCKED if mine == 0 and table.house("failed-defence") == "counts-zero" else SUCCESS, mine
    table.note("opposed", margin=mine, other_margin=theirs)
    return SUCCESS if mine > theirs else BLOCKED, abs(mine - theirs)


def _distinct(sides: list[tuple[str, Target]]) -> dict[str, Target]:
    traits: dict[str, Target] = {}
    for name, target in sides:
        if name in traits:
            raise Refused("named-twice", who=name)
        traits[name] = target
    return traits


def _capped_target(table: Table, who: str, trait: Target) -> int:
    target = work_out_target(table, who, trait)
    if target <= LOWEST_CAP or "trait" not in trait or table.house("contest-caps") == "off":
        return target
    named = class_of(table.sheets[who], trait["trait"])
    if named is None:
        raise Refused(
            "needs-class", who=who, trait=trait["trait"], target=target, value=table.sheets[who][trait["trait"]]
        )
    cap = CAPS[named]
    if cap is None or target <= cap:
        return target
    table.note("capped", who=who, kind=named, cap=cap)
    return cap


def _margin(table: Table, who: str, target: int) -> int:
    roll = sum(table.faces.dice(who, "contest", 3, 6))
    table.note("contest-roll", who=who, target=target, roll=roll, margin=target - roll)
    return target - roll
