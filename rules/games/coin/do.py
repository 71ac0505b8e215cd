"""The Do, which every other check is built from, with its gate, Assist and obsession."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from types import MappingProxyType
from typing import Annotated, Self

import attrs

from rules.engine.commands import FLAG, Takes, one_of, option
from rules.engine.events import Args
from rules.engine.values import LEAN, Facts, Value, record
from rules.games.coin import slots
from rules.games.coin.fighters import add_mind, allies, require_no_hold, require_standing
from rules.games.coin.sheets import CoinTable, Definition
from rules.games.coin.tags import HeldTag, Tag
from rules.games.coin.words import (
    FIELDS,
    LAST_TOSS,
    NO_FIRST,
    ON_FAIL,
    RANKS,
    SUCCESSES,
    TRUSTING,
    YES_FIRST,
    ZERO_TOSSES,
    Field,
    LastToss,
    Question,
    Result,
    Trusting,
    ZeroTosses,
)
from rules.grammar.kinds import GM, NAME
from rules.refusal import Refused
from rules.words.vocabulary import Answer

_OBSESSION_FIELDS = (Field.SENSES, Field.KNOWLEDGE, Field.FIRST_AID)
_ON_FAIL = {result: {ON_FAIL: NO_FIRST[result not in SUCCESSES]} for result in Result}
_VARIABLE = attrgetter("variable")

AField = Annotated[Field, one_of("FIELD", FIELDS)]


@record
class Calls(Args):
    """What the GM may say of any check."""

    hard: Annotated[bool, FLAG] = False
    hard_for: Annotated[tuple[str, ...], option(NAME, Takes.SEVERAL)] = ()
    no_gate: Annotated[bool, FLAG] = False
    out_of_turn: Annotated[bool, FLAG] = False

    def veiled(self, hidden: Container[str]) -> Self:
        hard_for = tuple(who for who in self.hard_for if who not in hidden)
        return self.but(hard=self.hard and self.actor not in hidden, hard_for=hard_for, no_gate=False)


def begin_check(table: CoinTable, actor: str, calls: Calls, *, escaping: bool = False) -> "Check":
    """Refuses an actor who cannot start one."""
    if actor != GM:
        if require_standing(table, actor).busy:
            raise Refused("busy", who=actor)
        if not escaping:
            require_no_hold(table, actor)
        turn = table.board.turn or ()
        if table.board.has_turn_order and actor not in turn and not (calls.out_of_turn or table.is_only_supposed()):
            raise Refused("out-of-turn", who=actor, turn=turn)
    return Check(table, (*calls.hard_for, actor) if calls.hard else calls.hard_for, calls.no_gate, {})


@attrs.define(**LEAN)
class Check:
    """One action's checks."""

    table: CoinTable
    _hard_for: tuple[str, ...]
    _no_gate: bool
    _gates: dict[str, bool]  # Who has tossed for apathy, and whether they got through.

    def passes_gate(self, who: str) -> bool:
        if self._no_gate or not slots.feels(self.table.state, who, Tag.APATHY):
            return True
        if who not in self._gates:
            self._gates[who] = self.table.faces.heads(who, "gate", 1) == 1
            self.table.note("gate-passed" if self._gates[who] else "gate-failed", who=who)
        return self._gates[who]

    def do(self, who: str, fields: Sequence[Field], *, attacking: bool = False) -> Result:
        """One whole Do in each field. Two fields make a Combine."""
        results = []
        assists_left = 2
        for field in fields:
            result, used = self.assist(who, self.toss(who, field, attacking=attacking), assists_left)
            assists_left -= used
            results.append(self._persist(who, field, result))
        if len(results) == 1:
            return results[0]
        mean = RANKS[sum(map(RANKS.index, results)) // len(results)]
        self.table.note("combined", results=tuple(results), result=mean)
        return mean

    def toss(self, who: str, field: Field, *, attacking: bool = False, faster: bool = False) -> Result:
        """Works out the need, and tosses for it."""
        table = self.table
        defined = tuple(table.board.defined.items())
        need, spares, rule, working = _need(
            slots.tags_in_effect(table.state, who), defined, field, attacking, who in self._hard_for, faster
        )
        if need < 1:
            need = int(table.house(ZERO_TOSSES) is ZeroTosses.TOSS_ONE)
        if need and (trusting := self._trusting_allies(who)):
            spares = MappingProxyType({**spares, Tag.TRUST.value: trusting})
        if need and spares:
            working = {**working, "spares": spares}
        table.note(rule, who=who, field=field, need=need, **working)
        if need == 0:
            table.note("no-toss")
            return Result.SUCCESS
        made = table.faces.settle(_has_enough_heads, table, who, need, need + sum(spares.values()))
        table.note("made" if made else "missed")
        return Result.SUCCESS if made else Result.FAIL

    def _trusting_allies(self, who: str) -> int:
        table, trust = self.table, Tag.TRUST
        if trust not in map(_VARIABLE, table.sheets.values()):
            return 0
        coins = 0
        for ally in allies(table, who):
            sheet = table.sheets[ally]
            if not (slots.feels(table.state, ally, trust) and sheet.is_standing):
                continue
            is_spent = sheet.trusted and TRUSTING.value_in(table.board.house) is Trusting.ONCE
            if not is_spent and table.ask(ally, Question.TRUST, YES_FIRST, roller=who) is Answer.YES:
                table.change(ally, "trust").trusted = table.house(TRUSTING) is Trusting.ONCE
                coins += 1
        return coins

    def assist(self, who: str, result: Result, most: int = 2) -> tuple[Result, int]:
        """The result after any Assists, and how many were made."""
        table = self.table
        used = 0
        while used < most and table.sheets[who].mind >= 1 and (used == 0 or slots.in_resonance(table.state, who)):
            if table.ask(who, Question.ASSIST, NO_FIRST, _ON_FAIL[result], result=result) is Answer.NO:
                break
            used += 1
            add_mind(table, who, -1, "assist")
            heads = table.faces.heads(who, "assist", 2)
            result = (Result.FAIL_SPECIAL, result, Result.SUCCESS_SPECIAL)[heads]
            table.note("assist", heads=heads, result=result)
            add_mind(table, who, heads - 2, "assist-tails")
        return result, used

    def _persist(self, who: str, field: Field, result: Result) -> Result:
        table = self.table
        if (
            result in SUCCESSES
            or field not in _OBSESSION_FIELDS
            or not slots.feels(table.state, who, Tag.OBSESSION)
            or not table.sheets[who].is_standing
            or table.ask(who, Question.PERSIST, NO_FIRST) is Answer.NO
        ):
            return result
        table.note("persisted", who=who)
        if table.board.has_turn_order:
            table.change(who, "obsession").busy = True
        return Result.SUCCESS


@lru_cache(maxsize=4096)
def _need(
    tags: tuple[HeldTag, ...],
    defined: tuple[tuple[str, Definition], ...],
    field: Field,
    attacking: bool,
    hard: bool,
    faster: bool,
) -> tuple[int, Mapping[str, int], str, Facts]:
    """The heads needed and the spare coins by their source, then the step of the working that tells it."""
    working: dict[str, Value] = {}
    mods = {"hard": 1} if hard else {}
    spares: dict[str, int] = {}
    for tag in tags:
        effect = slots.effect_of(dict(defined), tag)
        if field in effect.selects:
            working.setdefault("by", tag)
        applies = not effect.within or field in effect.within
        if mod := effect.need * applies + (effect.need_to_attack if attacking else 0) - (field in effect.eases):
            mods[str(tag)] = mod
        if effect.spare and applies:
            spares[str(tag)] = effect.spare
    is_selected = bool(working)
    need = (1 if is_selected else 2) + sum(mods.values())
    if faster and need > 1:
        mods["faster"] = -1
        need -= 1
    if mods:
        working["mods"] = MappingProxyType(mods)
    return need, MappingProxyType(spares), "need" if is_selected else "need-unselected", working


def need_variant(rule: str, facts: Facts) -> str | None:
    return "none" if rule in ("need", "need-unselected") and facts.get("need") == 0 else None


def _has_enough_heads(table: CoinTable, who: str, need: int, coins: int) -> bool:
    return table.faces.heads(who, "do", coins) >= need


def toss_until(
    table: CoinTable, who: str, why: str, face: str, times: int, *, cap: int | None = None, enough: int | None = None
) -> int:
    """The number of tosses that count."""
    tosses, ended = table.faces.until(who, why, face, times, cap=cap, enough=enough)
    return tosses - 1 if ended and table.house(LAST_TOSS) is LastToss.FREE else tosses
