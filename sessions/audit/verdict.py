"""All that the audit has to say of one action, to one reader."""

from functools import partial

import attrs

from rules.engine.state import State
from sessions.audit.dice import DiceCheck
from sessions.audit.findings import Finding
from sessions.audit.imported import ImportCheck
from sessions.audit.notices import Notices
from sessions.audit.outside import OutsideCheck
from sessions.audit.rerun import RuleCheck
from sessions.dice.state import DiceState
from sessions.events import Dice
from sessions.reading.actions import Action
from sessions.reading.history import History
from sessions.reading.viewers import END, Sight

_FOR_ANY_READER = (
    "unrevealed",
    "forked",
    "uncut",
    "typed",
    "gap",
    "edited",
    "doubtful",
)  # These are counted from what the reader sees.


@attrs.frozen(eq=False)
class ActionCheck:
    """Faults are looked for in all that the file holds. Players get the notices that their own copy gives."""

    _last_imported: int
    _rules: RuleCheck
    _notices: Notices
    outside: OutsideCheck
    dice: DiceCheck
    imported: ImportCheck

    @classmethod
    def starting(
        cls, history: History, sight: Sight, dice: DiceState, seeds: dict[str, bytes], readable: dict[str, bytes]
    ) -> "ActionCheck":
        """`readable` are those of the file's revealed seeds that the reader has."""
        sees_all = sight.whole_to == END
        view = (lambda: history) if sees_all else partial(history.seen_with, sight)
        faces = DiceCheck(dice, seeds, None if sees_all else readable, sealed=history.opened.dice is Dice.SEALED)
        rules, notices = RuleCheck(history, view), Notices(history, view)
        return cls(history.opened.imported, rules, notices, OutsideCheck(view), faces, ImportCheck())

    def check(self, whole: Action, seen: Action, state: State) -> list[Finding]:
        """For the action as the file has it, and as the reader does. Takes `state` from before it to after."""
        if seen.is_whole:
            findings = self._of_the_whole(whole, seen, state)
        else:
            outside = self.outside.check(seen, state)
            self.outside.follow(seen, state)
            findings = _for_an_outsider(whole, self._of_the_whole(whole, seen, state), outside)
        findings += self._notices.of(seen)
        return findings

    def _of_the_whole(self, action: Action, seen: Action, state: State) -> list[Finding]:
        if action.number <= self._last_imported:
            findings = list(self.imported.check(action, state, counted=not seen.withheld))
            state.apply(action.effective)
            return findings
        finding = self._rules.check(action, state)
        of_the_dice = list(self.dice.check(action, seen))
        return [finding, *of_the_dice] if finding else of_the_dice


def _for_an_outsider(whole: Action, found: list[Finding], outside: Finding | None) -> list[Finding]:
    faults = [finding for finding in found if finding.is_fault]
    if whole.is_whole:  # Even a row that they may read can be at fault over a sheet that they may not.
        faults = [Finding(fault.action, fault.kind, "hidden") for fault in faults]
    if outside and not (outside.is_fault and faults):
        faults.append(outside)
    return faults + [finding for finding in found if finding.kind in _FOR_ANY_READER]
