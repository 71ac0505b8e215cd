"""Opposition, and the holds that are made and broken with it."""

from rules.common.cast import require_another
from rules.engine.values import record
from rules.games.coin.checks import Alone, Do
from rules.games.coin.do import AField, Check, begin_check
from rules.games.coin.fighters import end_hold, require_no_hold, require_standing, start_hold
from rules.games.coin.sheets import Checked, CoinTable
from rules.games.coin.words import RANKS, Result
from rules.grammar.kinds import Other
from rules.refusal import Refused


@record
class Oppose(Do):
    other: Other
    other_field: AField


def oppose(table: CoinTable, args: Oppose) -> Checked:
    check = begin_check(table, args.who, args)
    _require_opponent(table, args)
    return Checked(result=_opposition(check, args))


def restrain(table: CoinTable, args: Oppose) -> Checked:
    check = begin_check(table, args.who, args)
    _require_opponent(table, args)
    holder, held = table.sheets[args.who], table.sheets[args.other]
    if holder.power < 1:
        raise Refused("too-weak-to-hold", who=args.who)
    result = _opposition(check, args, resisting=args.other)
    if result is Result.SUCCESS and holder.is_standing and held.is_standing:
        start_hold(table, args.who, args.other)
    return Checked(result=result)


def escape(table: CoinTable, args: Oppose) -> Checked:
    check = begin_check(table, args.who, args, escaping=True)
    if table.sheets[args.who].held_by != args.other:
        raise Refused("not-held-by", who=args.who, other=args.other)
    result = _opposition(check, args, resisting=args.who)
    if result is Result.SUCCESS:
        end_hold(table, args.who, "escape")
    return Checked(result=result)


def release(table: CoinTable, args: Alone) -> None:
    if not table.sheets[args.who].holding:
        raise Refused("not-holding", who=args.who)
    end_hold(table, args.who, "release")


def _require_opponent(table: CoinTable, args: Oppose) -> None:
    require_another(args.who, args.other)
    require_standing(table, args.other)
    require_no_hold(table, args.other)


def _opposition(check: Check, args: Oppose, resisting: str | None = None) -> Result:
    """The result for the actor. Ties go to whoever resists a hold, or else to the actor."""
    table, who, other = check.table, args.who, args.other
    if not check.passes_gate(who):
        return Result.SKIPPED
    if not check.passes_gate(other):
        return table.ruled(Result.SUCCESS)
    slowest = min(table.sheets[who].speed, table.sheets[other].speed)
    tossed = [
        (name, check.toss(name, field, faster=name == resisting and table.sheets[name].speed > slowest))
        for name, field in ((who, args.field), (other, args.other_field))
    ]
    mine, theirs = (check.assist(name, result)[0] for name, result in tossed)
    ties_to = resisting or who
    table.note("opposed", who=who, result=mine, other=other, other_result=theirs, ties_to=ties_to)
    won = ties_to == who if mine is theirs else RANKS.index(mine) > RANKS.index(theirs)
    return table.ruled(Result.SUCCESS if won else Result.FAIL)
