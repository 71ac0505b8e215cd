"""Attack and Surprise, and the one reaction to each hit: Counter, Avoid or Cover."""

from typing import Any

from rules.common.commands import require_another
from rules.engine.commands import Outcome
from rules.engine.table import Table
from rules.games.coin.checks import gate_and_do
from rules.games.coin.damage import roll_damage, weigh, wound
from rules.games.coin.do import YES_NO, Check
from rules.games.coin.fighters import allies, can_react, half_up, is_standing, may_attack, require_present
from rules.games.coin.vocabulary import FAIL_SPECIAL, PEACEFUL_FIELDS, SUCCESS_SPECIAL, SUCCESSES
from rules.refusal import Refused

ATTACK, SURPRISE, COUNTER = "attack", "surprise", "counter"


def attack(table: Table, who: str, fields: list[str], targets: list[str], kind: str = ATTACK, **calls: Any) -> Outcome:
    check = Check(table, who, **calls)
    _require_lawful(table, who, fields, targets)
    result = gate_and_do(check, who, fields, attacking=True)
    _Strike(check, who, fields, kind).land(result, targets)
    return {"result": result}


def surprise(table: Table, **args: Any) -> Outcome:
    return attack(table, kind=SURPRISE, **args)


def _require_lawful(table: Table, who: str, fields: list[str], targets: list[str]) -> None:
    sheet = table.sheets[who]
    for field in fields:
        if field in PEACEFUL_FIELDS:
            raise Refused("cannot-attack-with", field=field)
    if len(targets) > sheet["targets"]:
        raise Refused("too-many-targets", who=who, most=sheet["targets"])
    for target in targets:
        require_another(who, target)
        if targets.count(target) > 1:
            raise Refused("named-twice", who=target)
        if require_present(table, target)["toughness"] == 0:
            raise Refused("no-toughness", who=target)
        if not may_attack(sheet, target):
            raise Refused("enthralled", who=who, target=target)


class _Strike:
    """What follows one attacking Do."""

    def __init__(self, check: Check, attacker: str, fields: list[str], kind: str) -> None:
        self.check = check
        self.table = check.table
        self.attacker = attacker
        self.fields = fields
        self.kind = kind

    def land(self, result: str, targets: list[str]) -> None:
        if result == FAIL_SPECIAL:
            self._hit(self._victim(), result)
        elif result in SUCCESSES:
            for target in targets:
                if self.table.sheets[target]["toughness"] > 0:
                    self._hit(target, result)

    def _victim(self) -> str:
        table, attacker = self.table, self.attacker
        exposed = [
            ally
            for ally in allies(table, attacker)
            if table.sheets[ally]["toughness"] > 0 and may_attack(table.sheets[attacker], ally)
        ]
        victim = table.ask(attacker, "victim", [attacker, *exposed]) if exposed else attacker
        table.note("fumbled", who=attacker, target=victim)
        return victim

    def _hit(self, target: str, result: str) -> None:
        table = self.table
        special, fumbled = result == SUCCESS_SPECIAL, result == FAIL_SPECIAL
        rolled = roll_damage(table, self.attacker, target, special=special, fumbled=fumbled)
        damage = weigh(table, rolled, self.attacker, target)
        taker = target
        if self.kind == COUNTER:
            damage //= 2
            table.note("counter-halved", damage=damage)
        elif self.kind == ATTACK:
            reaction = self._ask_reaction(target, damage)
            if reaction == "none":
                taker, damage = self._cover(target, damage)
            elif self._spend_reaction(target, reaction):
                damage = self._counter(target, damage) if reaction == COUNTER else self._avoid(target, reaction, damage)
        wound(table, taker, target, damage)

    def _may_counter(self, who: str) -> bool:
        sheets = self.table.sheets
        return sheets[self.attacker]["toughness"] > 0 and may_attack(sheets[who], self.attacker)

    def _ask_reaction(self, target: str, damage: int) -> str:
        sheet = self.table.sheets[target]
        if target == self.attacker or not can_react(sheet):
            return "none"
        counter = [COUNTER] if self._may_counter(target) else []
        sprint = ["sprint"] if sheet["speed"] >= 2 else []
        return self.table.ask(target, "react", ["none", *counter, "parry", "dodge", *sprint], damage=damage)

    def _spend_reaction(self, who: str, cause: str) -> bool:
        self.table.change(who, "reaction", False, cause)
        return self.check.passes_gate(who)

    def _strike_back(self, who: str) -> str:
        result = self.check.do(who, self.fields, attacking=True)
        _Strike(self.check, who, self.fields, COUNTER).land(result, [self.attacker])
        return result

    def _counter(self, who: str, damage: int) -> int:
        if self._strike_back(who) in SUCCESSES:
            damage = half_up(damage)
            self.table.note("countered", who=who, damage=damage)
        return damage

    def _avoid(self, who: str, how: str, damage: int) -> int:
        table = self.table
        result = None
        if how == "sprint":
            avoided = table.faces.settle(_sprints_clear, table, who, table.sheets[who]["speed"] // 2)
        else:
            result = self.check.do(who, [how])
            avoided = result in SUCCESSES
        if not avoided:
            return damage
        table.note("avoided", who=who, damage=min(damage, 1))
        may_riposte = result == SUCCESS_SPECIAL and is_standing(table.sheets[who]) and self._may_counter(who)
        if may_riposte and table.ask(who, "riposte", YES_NO) == "yes":
            self._strike_back(who)
        return min(damage, 1)

    def _cover(self, target: str, damage: int) -> tuple[str, int]:
        """Who takes the hit, and for how much."""
        table = self.table
        able = [ally for ally in allies(table, target) if ally != self.attacker and can_react(table.sheets[ally])]
        ally = table.ask(target, "cover", ["none", *able], damage=damage) if able else "none"
        if ally == "none" or not self._spend_reaction(ally, "cover"):
            return target, damage
        table.note("covered", who=ally, target=target)
        guard = table.ask(ally, "guard", ("none", "precision", "parry"), damage=damage)
        if guard != "none" and self.check.do(ally, [guard]) in SUCCESSES:
            damage = half_up(damage)
            table.note("guarded", who=ally, damage=damage)
        return ally, damage


def _sprints_clear(table: Table, who: str, coins: int) -> bool:
    return table.faces.heads(who, "sprint", coins) > 0
