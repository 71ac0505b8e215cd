"""Checking an action as the players can, who may lack its secret rows, or the sheets that it rests on."""

from collections.abc import Callable
from contextlib import suppress

import attrs

from rules.common.disclosure import DISCLOSE
from rules.engine.events import Removed, Renamed
from rules.engine.sheets import Sheet
from rules.engine.state import State
from rules.grammar.kinds import GM
from rules.refusal import Refused
from sessions.audit.findings import Finding
from sessions.audit.rerun import RuleCheck, withheld
from sessions.events import Imported, Revealed
from sessions.reading.actions import Action
from sessions.reading.view import View


@attrs.define(eq=False)
class OutsideCheck:
    """It plays the action on the players' sheets, with masks for those hidden, or the true ones if it has seen them."""

    _view: Callable[[], View]
    _true: dict[str, Sheet] = attrs.Factory(dict)  # The hidden sheets, as far as disclosed rows tell of them.
    _in_doubt: bool = False  # Whether a row that could not be read may have changed one since.

    def informed(self, action: Action, state: State) -> State:
        """A copy of the players' state, with the true sheets if the action's own rows can be read."""
        return state.for_players({} if action.partial else self._true)

    def check(self, action: Action, before: State) -> Finding | None:
        if action.withheld:
            return withheld(action)
        if isinstance(action.declared.args, Imported) or action.declared.command == DISCLOSE.name:
            return None
        state = self.informed(action, before)
        lacks_sheets = self._in_doubt or any(sheet.masked for sheet in state.sheets.values())
        try:
            finding = RuleCheck(self._view(), self._view).of_the_rule(action, state)
        except Refused:
            if action.retraction:  # What it puts back may be partly disclosed, and then does not hang together.
                return withheld(action)
            raise
        if finding and finding.is_fault:
            refusal = finding.facts.get("refusal")
            names_a_stranger = isinstance(refusal, Refused) and refusal.key in ("unknown", "later-illegal")
            names_a_stranger |= action.declared.args.actor not in (None, GM, *state.sheets)
            if action.partial or lacks_sheets or names_a_stranger or action.retraction:
                return withheld(action)
        return finding

    def follow(self, action: Action, before: State) -> None:
        """Call it for each action that has secret rows, after any check."""
        if not action.partial:
            state = self.informed(action, before)
            with suppress(Refused):
                state.apply(action.events)
                self._true = {who: sheet for who, sheet in state.sheets.items() if state.is_hidden(who)}
                return
        self._in_doubt |= bool(self._true) and not action.of(Revealed)
        for event in action.public:
            if isinstance(event, (Removed, Renamed)) and (sheet := self._true.pop(event.who, None)):
                self._true |= {event.name: sheet} if isinstance(event, Renamed) else {}
