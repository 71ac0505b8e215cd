"""All that the audit has to say of one action, to one reader."""

import attrs

from rules.engine.state import State
from sessions.audit.dice import DiceCheck
from sessions.audit.findings import Finding
from sessions.audit.imported import ImportCheck
from sessions.audit.notices import Notices
from sessions.audit.rerun import RuleCheck, withheld
from sessions.dice.state import DiceState
from sessions.events import Dice
from sessions.reading.actions import Action
from sessions.reading.history import History
from sessions.reading.viewers import Viewer


@attrs.frozen(eq=False)
class ActionCheck:
    """Faults are looked for in all that the file holds. Players get the notices that their own copy gives."""

    _history: History
    _viewer: Viewer
    _rules: RuleCheck
    _notices: Notices
    dice: DiceCheck
    imported: ImportCheck

    @classmethod
    def starting(cls, history: History, dice: DiceState, seeds: dict[str, bytes], viewer: Viewer) -> "ActionCheck":
        faces = DiceCheck(dice, seeds, viewer, sealed=history.opened.dice is Dice.SEALED)
        return cls(history, viewer, RuleCheck(history, viewer), Notices(history, viewer), faces, ImportCheck())

    def check(self, whole: Action, state: State) -> list[Finding]:
        """Takes `state` from before the action to after it."""
        secret, seen = whole.declared.secret, whole.seen_by(self._viewer)
        findings = self._of_the_whole(whole, state, secret)
        if seen.withheld and not whole.withheld:
            hidden = [Finding(found.action, found.kind, "hidden") for found in findings if found.is_fault]
            about_seals = [found for found in findings if found.kind in ("unrevealed", "forked", "uncut")]
            findings = [*hidden, withheld(seen), *about_seals]
        findings += self._notices.of(seen)
        return findings

    def _of_the_whole(self, action: Action, state: State, secret: bool) -> list[Finding]:
        if action.number <= self._history.opened.imported:
            findings = list(self.imported.check(action, state, counted=self._viewer.sees_secrets or not secret))
            state.apply(action.public)
            return findings
        finding = self._rules.check(action, state)
        of_the_dice = list(self.dice.check(action))
        return [finding, *of_the_dice] if finding else of_the_dice
