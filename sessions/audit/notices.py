"""What the GM did that is allowed, but that a player should know of."""

from collections.abc import Callable, Iterable, Iterator

import attrs

from ledger.errors import Damaged
from rules.common.cast import SetSheet
from rules.common.corrections import REDO
from rules.common.talk import Ruling
from rules.engine.events import NO_OUTCOME, Changed, Overruled, Retracted, Tossed
from rules.engine.sheets import is_house_rule
from rules.refusal import Refused
from sessions.audit.findings import Finding
from sessions.reading.actions import Action
from sessions.reading.differences import Faces, differences, in_the_end
from sessions.reading.history import History
from sessions.reading.parts import own_part, part_in
from sessions.reading.view import View

_NOTABLE = ("undo", "redo", "set", "ruling", "house")


@attrs.define(eq=False)
class Notices:
    _history: History
    _view: Callable[[], View]  # The reader's.
    _only_preparation_to: int = 0  # How far the session is known to have had no play.

    def of(self, action: Action) -> Iterable[Finding]:
        declared = action.declared
        return self._of_notable(action) if declared.amends or declared.ruled or declared.command in _NOTABLE else ()

    def _of_notable(self, action: Action) -> Iterator[Finding]:
        number, declared = action.number, action.declared
        why = {"why": declared.why}
        if action.retraction:
            yield from self._of_correction(action, action.retraction)
        effects = in_the_end(action) if action.retraction and action.retraction.later else action.events
        house = [change for change in effects if type(change) is Changed and is_house_rule(change)]
        if house and self._play_began_before(number):
            yield Finding(number, "house", "changed", why, house)
        own = own_part(action)
        if own is None:
            return
        action = own.action
        if declared.ruled:
            for event in action.of(Overruled):
                yield Finding(number, "overruled", "result", {"was": event.was, "now": event.now, **why})
        if isinstance(args := declared.args, SetSheet):
            changes = action.of(Changed)
            yield Finding(number, "set", "sheet", {"about": args.about, **why}, changes)
        elif isinstance(args, Ruling):
            yield Finding(number, "ruling", "text", {"about": args.about, "text": args.text})

    def _of_correction(self, action: Action, retraction: Retracted) -> Iterator[Finding]:
        declared, view = action.declared, self._view()
        by: dict[str, object] = {"by": action.number, "why": declared.why}
        if declared.command == REDO.name:
            yield from (Finding(number, "redone", "again", by) for number in retraction.back[:1])
            return
        try:
            reason, facts = _dice_taken_back(view, action, retraction)
            changed = differences(view, action)
        except (Damaged, Refused):
            reason, facts, changed = "unknown", {}, []
        net = in_the_end(action) if retraction.later else ()
        yield Finding(retraction.taken, "amended" if declared.amends else "undone", reason, by | facts, net)
        for was, now, faces in changed:
            facts = {"dropped": faces.dropped or None, "new": faces.new or None}
            if was.outcome.label != now.outcome.label:
                facts |= {"was": was.outcome.label, "now": now.outcome.label}
            yield Finding(now.number, "replayed", "differently", by | facts)

    def _play_began_before(self, number: int) -> bool:
        """Play begins with the first toss, result or secret. Until then the table is only being set."""
        while self._only_preparation_to + 1 < number:
            action = self._history.action(self._only_preparation_to + 1)
            if action.has_secret_rows or action.outcome is not NO_OUTCOME or action.of(Tossed):
                return True
            self._only_preparation_to += 1
        return False


def _dice_taken_back(view: View, by: Action, retraction: Retracted) -> tuple[str, dict[str, object]]:
    """What had been seen of the action taken back, and how much of it an amendment kept."""
    taken, instead = view.action(retraction.taken), own_part(by)
    if own_part(taken):
        taken = part_in(view, retraction.holder or retraction.taken, retraction.taken).action
    if taken.withheld:
        return "unknown", {}
    faces = Faces.between(taken, instead.action if instead else taken)
    if not faces.seen:
        return "unseen", {"seen": False}
    if not instead:
        return "seen", {"seen": True}
    if by.withheld:
        return "in-secret", {"seen": True}
    facts = {"seen": True, "kept": faces.kept, "dropped": faces.dropped or None, "new": faces.new or None}
    return "rerolled" if faces.new and faces.dropped else "seen", dict(facts)
