"""What the GM did that is allowed, but that a player should know of."""

from collections.abc import Iterable, Iterator

import attrs

from ledger.errors import Damaged
from rules.common.cast import SetSheet
from rules.common.talk import Ruling
from rules.engine.events import NO_OUTCOME, Changed, Overruled, Tossed
from rules.engine.sheets import is_house_rule
from rules.engine.state import own_effects
from rules.engine.values import Facts
from rules.refusal import Refused
from sessions.audit.findings import Finding
from sessions.reading.actions import Action
from sessions.reading.history import History
from sessions.reading.viewers import Viewer

_NOTABLE = ("undo", "set", "ruling", "house")


@attrs.define(eq=False)
class Notices:
    _history: History
    _viewer: Viewer
    _only_preparation_to: int = 0  # How far the session is known to have had no play.

    def of(self, action: Action) -> Iterable[Finding]:
        declared = action.declared
        return self._of_notable(action) if declared.amends or declared.ruled or declared.command in _NOTABLE else ()

    def _of_notable(self, action: Action) -> Iterator[Finding]:
        number, declared = action.number, action.declared
        why = {"why": declared.why}
        if (declared.amends or declared.command == "undo") and action.retraction:
            reason, facts = self._dice_taken_back(action.retraction.taken, action)
            kind = "amended" if declared.amends else "undone"
            yield Finding(action.retraction.taken, kind, reason, {"by": number, **facts, **why})
        if declared.ruled:
            for event in action.of(Overruled):
                yield Finding(number, "overruled", "result", {"was": event.was, "now": event.now, **why})
        if isinstance(args := declared.args, SetSheet):
            changes = [effect for effect in own_effects(action.events) if isinstance(effect, Changed)]
            yield Finding(number, "set", "sheet", {"about": args.about, **why}, changes)
        elif isinstance(args, Ruling):
            yield Finding(number, "ruling", "text", {"about": args.about, "text": args.text})
        house = [change for change in action.of(Changed) if is_house_rule(change)]
        if house and self._play_began_before(number):
            yield Finding(number, "house", "changed", why, house)

    def _dice_taken_back(self, number: int, by: Action) -> tuple[str, Facts]:
        """What had been seen of the action taken back, and how much of it an amendment kept."""
        try:
            taken = self._history.action(number).seen_by(self._viewer)
        except (Damaged, Refused):
            return "unknown", {}
        if taken.withheld:
            return "unknown", {}
        seen = sum(len(toss.faces) for toss in taken.of(Tossed))
        if not seen:
            return "unseen", {"seen": False}
        if not by.declared.amends:
            return "seen", {"seen": True}
        if by.withheld:
            return "in-secret", {"seen": True}
        tosses = by.of(Tossed)
        reused = sum(len(toss.reused) for toss in tosses)
        kept, new = min(reused, seen), sum(len(toss.faces) for toss in tosses) - reused
        facts: Facts = {"seen": True, "kept": kept, "dropped": seen - kept or None, "new": new or None}
        return "rerolled" if new and kept < seen else "seen", facts

    def _play_began_before(self, number: int) -> bool:
        """Play begins with the first toss, result or secret. Until then the table is only being set."""
        while self._only_preparation_to + 1 < number:
            action = self._history.action(self._only_preparation_to + 1)
            if action.declared.secret or action.outcome is not NO_OUTCOME or action.of(Tossed):
                return True
            self._only_preparation_to += 1
        return False
