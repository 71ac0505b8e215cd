"""The Do, which every other check is built from, with its gate, Assist and obsession."""

from collections.abc import Sequence

from rules.engine.table import Table
from rules.games.coin import tags
from rules.games.coin.fighters import adjust, allies, is_standing, require_no_hold, require_standing
from rules.games.coin.vocabulary import FAIL, FAIL_SPECIAL, RANKS, SUCCESS, SUCCESS_SPECIAL, SUCCESSES, TURN_ORDER
from rules.grammar.kinds import GM
from rules.refusal import Refused

NO_YES = ("no", "yes")
YES_NO = ("yes", "no")
_OBSESSION_FIELDS = ("senses", "knowledge", "first-aid")


class Check:
    """One action's checks: what the GM said about them, and who has been through the gate.

    Making one refuses an actor who cannot start a check.
    """

    def __init__(
        self,
        table: Table,
        actor: str,
        *,
        hard: bool = False,
        hard_for: Sequence[str] = (),
        no_gate: bool = False,
        out_of_turn: bool = False,
        escaping: bool = False,
    ) -> None:
        self.table = table
        self._hard = (*hard_for, actor) if hard else hard_for
        self._no_gate = no_gate
        self._gates: dict[str, bool] = {}
        if actor == GM:
            return
        if require_standing(table, actor).get("busy"):
            raise Refused("busy", who=actor)
        if not escaping:
            require_no_hold(table, actor)
        turn = table.board.get("turn", [])
        if table.board.get("system") == TURN_ORDER and actor not in turn and not out_of_turn:
            raise Refused("out-of-turn", who=actor, turn=turn)

    def passes_gate(self, who: str) -> bool:
        if self._no_gate or tags.variable_tag(self.table.state, who) != "apathy":
            return True
        if who not in self._gates:
            self._gates[who] = self.table.faces.heads(who, "gate", 1) == 1
            self.table.note("gate-passed" if self._gates[who] else "gate-failed", who=who)
        return self._gates[who]

    def do(self, who: str, fields: Sequence[str], *, attacking: bool = False) -> str:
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
        self.table.note("combined", results=results, result=mean)
        return mean

    def toss(self, who: str, field: str, *, attacking: bool = False, faster: bool = False) -> str:
        """Works out the need, and tosses for it."""
        table = self.table
        selected_by = None
        mods = {"hard": 1} if who in self._hard else {}
        spares = {}
        for name in tags.tags_in_effect(table.state, who):
            tag = tags.effect_of(table.state, name)
            if field in tag.selects:
                selected_by = selected_by or name
            if mod := tag.need + (tag.need_to_attack if attacking else 0) - (field in tag.eases):
                mods[name] = mod
            if tag.spare:
                spares[name] = tag.spare
        need = (1 if selected_by else 2) + sum(mods.values())
        if faster and need > 1:
            mods["faster"] = -1
            need -= 1
        if need < 1:
            need = int(table.house("zero-tosses") == "toss-one")
        if need and (trusting := self._trusting_allies(who)):
            spares["trust"] = trusting
        working = {"by": selected_by, "mods": mods, "spares": need and spares}
        table.note(
            "need" if selected_by else "need-unselected",
            who=who,
            field=field,
            need=need,
            **{key: value for key, value in working.items() if value},
        )
        if need == 0:
            table.note("no-toss")
            return SUCCESS
        result = table.faces.settle(_toss_for_need, table, who, need, need + sum(spares.values()))
        table.note("made" if result == SUCCESS else "missed")
        return result

    def _trusting_allies(self, who: str) -> int:
        table = self.table
        if not any(sheet.get("variable") == "trust" for sheet in table.sheets.values()):
            return 0
        return sum(
            table.ask(ally, "trust", YES_NO, roller=who) == "yes"
            for ally in allies(table, who)
            if tags.variable_tag(table.state, ally) == "trust" and is_standing(table.sheets[ally])
        )

    def assist(self, who: str, result: str, most: int = 2) -> tuple[str, int]:
        """The result after any Assists, and how many were made."""
        table = self.table
        used = 0
        while used < most and table.sheets[who]["mind"] >= 1 and (used == 0 or tags.in_resonance(table.state, who)):
            on_fail = {"on-fail": "no" if result in SUCCESSES else "yes"}
            if table.ask(who, "assist", NO_YES, on_fail, result=result) == "no":
                break
            used += 1
            adjust(table, who, "mind", -1, "assist")
            heads = table.faces.heads(who, "assist", 2)
            result = (FAIL_SPECIAL, result, SUCCESS_SPECIAL)[heads]
            table.note("assist", heads=heads, result=result)
            adjust(table, who, "mind", heads - 2, "assist-tails")
        return result, used

    def _persist(self, who: str, field: str, result: str) -> str:
        table = self.table
        if (
            result in SUCCESSES
            or field not in _OBSESSION_FIELDS
            or tags.variable_tag(table.state, who) != "obsession"
            or not is_standing(table.sheets[who])
            or table.ask(who, "persist", NO_YES) == "no"
        ):
            return result
        table.note("persisted", who=who)
        if table.board.get("system") == TURN_ORDER:
            table.change(who, "busy", True, "obsession")
        return SUCCESS


def _toss_for_need(table: Table, who: str, need: int, coins: int) -> str:
    return SUCCESS if table.faces.heads(who, "do", coins) >= need else FAIL


def toss_until(table: Table, who: str, why: str, face: str, times: int, **bound: int) -> int:
    """The number of tosses that count."""
    tosses, ended = table.faces.until(who, why, face, times, **bound)
    return tosses - 1 if ended and table.house("last-toss") == "free" else tosses
