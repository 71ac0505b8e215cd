"""Success rolls: active ones, and the passive ones that answer them."""

from collections.abc import Hashable, Sequence

from rules.common.commands import require_earlier
from rules.engine.commands import Outcome
from rules.engine.events import Facts
from rules.engine.table import Table
from rules.games.three_d6.tables import row_of
from rules.games.three_d6.traits import Target
from rules.games.three_d6.vocabulary import CRITICAL, FAILURE, FUMBLE, SIZE, SUCCESS, SUCCESSES
from rules.refusal import Refused

Move = list[str | int]  # A label and its steps.


def grade(roll: int, target: int) -> str:
    margin = target - roll
    if roll == 18 or (roll == 17 and target <= 15) or margin <= -10:
        return FUMBLE
    if roll == 17 or margin < 0:
        return FAILURE
    if roll <= 4 or (roll <= 6 and margin >= 10):
        return CRITICAL
    return SUCCESS


def work_out_target(table: Table, who: str, target: Target) -> int:
    base = table.sheets[who][target["trait"]] if "trait" in target else target["base"]
    total: int = base + sum(target.get("mods", ()))
    table.note("target", who=who, **(target | {"base": base}), target=total)
    return total


def act(table: Table, who: str, moves: Sequence[Move] = ()) -> None:
    """An active action sets the size of the actor's movement, which stays until their next."""
    show_size(table, who)
    size = sum(int(steps) for _, steps in moves)
    if size:
        table.note("showy-move" if size >= 2 else "big-move", who=who, moves=[label for label, _ in moves], size=size)
    table.change(who, SIZE, size, "move")


def show_size(table: Table, who: str) -> None:
    if size := table.sheets[who][SIZE]:
        table.note("after-showy-move" if size >= 2 else "after-big-move", who=who, size=size)


def check(table: Table, who: str, trait: Target, move: Sequence[Move] = ()) -> Outcome:
    act(table, who, move)
    return _success_roll(table, who, trait)


def respond(table: Table, who: str, trait: Target, to: int | None = None) -> Outcome:
    if to is None:
        raise Refused("respond-needs-to")
    require_earlier(table, to)
    answered = table.recall(to)
    if answered is None:
        raise Refused("taken-back", action=to)
    if answered.command == "effect":
        if table.is_claimed((to, who, _named(trait))):
            raise Refused("same-response", who=who, action=to, trait=_named(trait))
    elif answered.command == "oppose":
        raise Refused("oppose-answered", action=to)
    elif answered.command != "check" or answered.outcome.get("result") not in SUCCESSES:
        raise Refused("nothing-to-answer", action=to)
    elif answered.args["who"] == who:
        raise Refused("own-action", who=who, action=to)
    elif table.is_claimed((to, who)):
        raise Refused("second-response", who=who, action=to)
    show_size(table, who)
    return _success_roll(table, who, trait)


def response_claims(args: Facts) -> list[Hashable]:
    return [(args["to"], args["who"]), (args["to"], args["who"], _named(args["trait"]))]


def _named(target: Target) -> object:
    return target.get("trait", target.get("base"))


def _success_roll(table: Table, who: str, trait: Target) -> Outcome:
    target = work_out_target(table, who, trait)
    roll = sum(table.faces.dice(who, "check", 3, 6))
    table.note("success-roll", target=target, roll=roll, margin=target - roll)
    result = table.ruled(grade(roll, target))
    outcome: Outcome = {"result": result, "margin": target - roll}
    if result in (CRITICAL, FUMBLE) and (rows := table.board.get(f"table:{result}")):
        total = sum(table.faces.dice(who, f"{result}-table", 3, 6))
        outcome |= {"total": total, "text": row_of(rows, total)}
    return outcome
