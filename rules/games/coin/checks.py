"""The checks that need no opponent."""

from collections.abc import Sequence
from typing import Annotated

from rules.common.cast import require_another
from rules.engine.commands import Kind
from rules.engine.events import HEADS, TAILS, Overt
from rules.engine.values import record
from rules.games.coin import slots
from rules.games.coin.do import AField, Calls, Check, begin_check, toss_until
from rules.games.coin.fighters import add_mind, add_toughness, half_up, require_present
from rules.games.coin.sheets import Checked, CoinTable
from rules.games.coin.tags import Tag, aim_of
from rules.games.coin.words import FIELDS, SUCCESSES, Field, Result
from rules.grammar.kinds import Name, name_kind
from rules.refusal import Refused

_HEALING_TAILS = {Field.PSYCHOLOGY: 1, Field.FIRST_AID: 2}  # What ends each field's toss after a plain success.
_HEALING_FIELD: Kind = Kind(
    "FIELD",
    lambda word, _: FIELDS.read(word),
    lambda _: [name for name in FIELDS.spellings() if FIELDS.get(name) in _HEALING_TAILS],
)


@record
class Alone(Overt):
    who: Name


@record
class Do(Calls):
    who: Name
    field: AField

    @property
    def skill(self) -> str:
        return self.field


@record
class Combine(Do):
    second: AField


@record
class Heal(Calls):
    who: Name
    field: Annotated[Field, _HEALING_FIELD]
    target: Annotated[str, name_kind("TARGET")]


@record
class Part(Calls):
    who: Name


def gate_and_do(check: Check, who: str, fields: Sequence[Field], *, attacking: bool = False) -> Result:
    """The actor's own Do, whose result is the action's."""
    if len(set(fields)) < len(fields):
        raise Refused("same-field", field=fields[0])
    if not check.passes_gate(who):
        return Result.SKIPPED
    return check.table.ruled(check.do(who, fields, attacking=attacking))


def do(table: CoinTable, args: Do) -> Checked:
    return Checked(result=gate_and_do(begin_check(table, args.who, args), args.who, [args.field]))


def combine(table: CoinTable, args: Combine) -> Checked:
    return Checked(result=gate_and_do(begin_check(table, args.who, args), args.who, [args.field, args.second]))


def heal(table: CoinTable, args: Heal) -> Checked:
    who, field, target = args.who, args.field, args.target
    check = begin_check(table, who, args)
    patient = require_present(table, target)
    if field not in _HEALING_TAILS:
        raise Refused("cannot-heal-with", field=field)
    restore, lacking = add_toughness, patient.max_toughness - patient.toughness
    if field is Field.PSYCHOLOGY:
        require_another(who, target)
        if patient.has(Tag.EMOTIONLESS):
            raise Refused("emotionless-patient", who=target)
        restore, lacking = add_mind, patient.max_mind - patient.mind
    result = gate_and_do(check, who, [field])
    if result in SUCCESSES:
        tails = _HEALING_TAILS[field] + (result is Result.SUCCESS_SPECIAL)
        amount = toss_until(table, who, "heal", TAILS, tails, enough=lacking + 1)
        table.note("healed", tails=tails, amount=amount)
        restore(table, target, amount, "heal")
    elif result is not Result.SKIPPED:
        add_mind(table, who, -1, "heal-failed")
    return Checked(result=result)


def mental(table: CoinTable, args: Alone) -> None:
    who, sheet = args.who, require_present(table, args.who)
    if sheet.mind == 0:
        raise Refused("no-mind", who=who)
    loss = toss_until(table, who, "mental", HEADS, 2 if sheet.is_abnormal else 1, enough=2 * sheet.mind + 1)
    table.note("mental-abnormal" if sheet.is_abnormal else "mental-normal", loss=loss)
    if sheet.has(Tag.OPTIMIST):
        loss += 1
        table.note("optimist", loss=loss)
    if sheet.has(Tag.HOLLOW):
        loss = half_up(loss)
        table.note("hollow", loss=loss)
    add_mind(table, who, -loss, "mental")


def part(table: CoinTable, args: Part) -> Checked:
    check = begin_check(table, args.who, args)
    if not aim_of(table.sheets[args.who].fate, Tag.ENTHRALLED):
        raise Refused("not-enthralled", who=args.who)
    for tag in (Tag.FLIGHT, Tag.COURAGE):
        if slots.feels(table.state, args.who, tag):
            table.note("parted-freely", tag=tag)
            return Checked(result=table.ruled(Result.SUCCESS))
    return Checked(result=gate_and_do(check, args.who, [Field.PSYCHOLOGY]))
