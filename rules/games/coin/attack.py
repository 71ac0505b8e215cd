"""Attack and Surprise, and the one reaction to each hit: Counter, Avoid or Cover."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Annotated

import attrs

from rules.common.cast import require_another
from rules.engine.commands import Context, Kind, several
from rules.engine.values import LEAN, record
from rules.games.coin.checks import gate_and_do
from rules.games.coin.damage import roll_damage, weigh, wound
from rules.games.coin.do import Calls, Check, begin_check
from rules.games.coin.fighters import allies, half_up, present, require_present
from rules.games.coin.sheets import Checked, CoinTable
from rules.games.coin.words import (
    COVERING,
    FIELDS,
    PEACEFUL_FIELDS,
    SUCCESSES,
    YES_FIRST,
    Covering,
    Field,
    Guard,
    Question,
    Reaction,
    Result,
)
from rules.grammar.kinds import Name, name_kind
from rules.refusal import Refused
from rules.words.vocabulary import Answer, Nothing


def _read_fields(word: str, _: Context) -> tuple[Field, ...]:
    return tuple(map(FIELDS.read, word.replace("＋", "+").split("+")))


def _offer_fields(_: Context) -> list[str]:
    return [name for name in FIELDS.spellings() if FIELDS.get(name) not in PEACEFUL_FIELDS]


@record
class Attack(Calls):
    who: Name
    fields: Annotated[tuple[Field, ...], Kind("FIELD[+FIELD]", _read_fields, _offer_fields)]
    targets: Annotated[tuple[str, ...], several(name_kind("TARGET"))]

    @property
    def skill(self) -> str:
        return next(iter(self.fields), "")


class _Blow(Enum):
    ATTACK = auto()
    SURPRISE = auto()
    COUNTER = auto()


def attack(table: CoinTable, args: Attack) -> Checked:
    return _attack(table, args, _Blow.ATTACK)


def surprise(table: CoinTable, args: Attack) -> Checked:
    return _attack(table, args, _Blow.SURPRISE)


def _attack(table: CoinTable, args: Attack, blow: _Blow) -> Checked:
    if not 1 <= len(args.fields) <= 2:
        raise Refused("too-many-fields")
    check = begin_check(table, args.who, args)
    _require_fields_and_targets(table, args)
    result = gate_and_do(check, args.who, args.fields, attacking=True)
    _Strike(check, table, args.who, args.fields, blow).land(result, args.targets)
    return Checked(result=result)


def _require_fields_and_targets(table: CoinTable, args: Attack) -> None:
    who, sheet = args.who, table.sheets[args.who]
    for field in args.fields:
        if field in PEACEFUL_FIELDS:
            raise Refused("cannot-attack-with", field=field)
    if len(args.targets) > sheet.targets:
        raise Refused("too-many-targets", who=who, most=sheet.targets)
    for target in args.targets:
        require_another(who, target)
        if args.targets.count(target) > 1:
            raise Refused("named-twice", who=target)
        if require_present(table, target).toughness == 0:
            raise Refused("no-toughness", who=target)
        if not sheet.may_attack(target):
            raise Refused("enthralled", who=who, target=target)


@attrs.define(**LEAN)
class _Strike:
    """What follows one attacking Do."""

    check: Check
    table: CoinTable
    attacker: str
    fields: Sequence[Field]
    blow: _Blow

    def land(self, result: Result, targets: Sequence[str]) -> None:
        if result in SUCCESSES:
            for target in targets:
                if self.table.sheets[target].toughness > 0:
                    self._hit(target, result)
        elif result is Result.FAIL_SPECIAL:
            self._hit(self._victim(), result)

    def _victim(self) -> str:
        table, attacker = self.table, self.attacker
        exposed = [
            ally
            for ally in allies(table, attacker)
            if table.sheets[ally].toughness > 0 and table.sheets[attacker].may_attack(ally)
        ]
        victim = table.ask(attacker, Question.VICTIM, [attacker, *exposed]) if exposed else attacker
        table.note("fumbled", who=attacker, target=victim)
        return victim

    def _hit(self, target: str, result: Result) -> None:
        table = self.table
        damage = weigh(table, roll_damage(table, self.attacker, target, result), self.attacker, target)
        taker = target
        if self.blow is _Blow.ATTACK:
            reaction = self._ask_reaction(target, damage)
            if reaction is Reaction.NONE:
                taker, damage = self._cover(target, damage)
            elif self._spend_reaction(target, reaction):
                counters = reaction is Reaction.COUNTER
                damage = self._counter(target, damage) if counters else self._avoid(target, reaction, damage)
        elif self.blow is _Blow.COUNTER:
            damage //= 2
            table.note("counter-halved", damage=damage)
        wound(table, taker, target, damage)

    def _may_counter(self, who: str) -> bool:
        sheets = self.table.sheets
        return sheets[self.attacker].toughness > 0 and sheets[who].may_attack(self.attacker)

    def _ask_reaction(self, target: str, damage: int) -> Reaction:
        sheet = self.table.sheets[target]
        if target == self.attacker or not sheet.can_react:
            return Reaction.NONE
        counter = [Reaction.COUNTER] if self._may_counter(target) else []
        sprint = [Reaction.SPRINT] if sheet.speed >= 2 else []
        options = [Reaction.NONE, *counter, Reaction.PARRY, Reaction.DODGE, *sprint]
        return self.table.ask(target, Question.REACT, options, damage=damage)

    def _spend_reaction(self, who: str, cause: str) -> bool:
        self.table.change(who, cause).reaction = False
        return self.check.passes_gate(who)

    def _strike_back(self, who: str) -> Result:
        result = self.check.do(who, self.fields, attacking=True)
        _Strike(self.check, self.table, who, self.fields, _Blow.COUNTER).land(result, [self.attacker])
        return result

    def _counter(self, who: str, damage: int) -> int:
        if self._strike_back(who) in SUCCESSES:
            damage = half_up(damage)
            self.table.note("countered", who=who, damage=damage)
        return damage

    def _avoid(self, who: str, how: Reaction, damage: int) -> int:
        table = self.table
        result = None
        if how is Reaction.SPRINT:
            avoided = table.faces.settle(_sprints_clear, table, who, table.sheets[who].speed // 2)
        else:
            result = self.check.do(who, [Field(how)])
            avoided = result in SUCCESSES
        if not avoided:
            return damage
        table.note("avoided", who=who, damage=min(damage, 1))
        may_riposte = result is Result.SUCCESS_SPECIAL and table.sheets[who].is_standing and self._may_counter(who)
        if may_riposte and table.ask(who, Question.RIPOSTE, YES_FIRST) is Answer.YES:
            self._strike_back(who)
        return min(damage, 1)

    def _cover(self, target: str, damage: int) -> tuple[str, int]:
        """Who takes the hit, and for how much."""
        table = self.table
        near = present(table) if table.house(COVERING) is Covering.ANYONE else allies(table, target)
        able = [who for who in near if who not in (self.attacker, target) and table.sheets[who].can_react]
        ally = table.ask(target, Question.COVER, [Nothing.NONE, *able], damage=damage) if able else None
        if ally is None or ally is Nothing.NONE or not self._spend_reaction(ally, "cover"):
            return target, damage
        table.note("covered", who=ally, target=target)
        guard = table.ask(ally, Question.GUARD, tuple(Guard), damage=damage)
        if guard is not Guard.NONE and self.check.do(ally, [Field(guard)]) in SUCCESSES:
            damage = half_up(damage)
            table.note("guarded", who=ally, damage=damage)
        return ally, damage


def _sprints_clear(table: CoinTable, who: str, coins: int) -> bool:
    return table.faces.heads(who, "sprint", coins) > 0
