"""What the GM did that is allowed, but that a player should know of."""

from collections.abc import Iterator

from ledger.errors import Damaged
from rules.events import Changed, Overruled, Tossed
from rules.refusal import Refused
from rules.state import own_effects
from sessions.actions import Action
from sessions.audit.findings import Finding
from sessions.history import History


def notices(history: History, action: Action) -> Iterator[Finding]:
    number, declared = action.number, action.declared
    if not (declared.amends or declared.ruled or declared.command in ("undo", "set", "ruling")):
        return
    why = {"why": declared.why}
    if (declared.amends or declared.command == "undo") and action.retraction:
        taken = action.retraction.taken
        seen = _dice_seen(history, taken)
        reason = "unknown" if seen is None else "seen" if seen else "unseen"
        yield Finding(taken, "amended" if declared.amends else "undone", reason, {"by": number, "seen": seen, **why})
    if declared.ruled:
        for event in action.of(Overruled):
            yield Finding(number, "overruled", "result", {"was": event.was, "now": event.now, **why})
    if declared.command == "set":
        changes = [effect for effect in own_effects(action.events) if isinstance(effect, Changed)]
        yield Finding(number, "set", "sheet", {"about": declared.args.get("about"), **why}, changes)
    elif declared.command == "ruling":
        yield Finding(number, "ruling", "text", {key: declared.args.get(key) for key in ("about", "text")})


def _dice_seen(history: History, number: int) -> bool | None:
    """None if that is a secret, or cannot be read."""
    try:
        taken = history.action(number)
        return None if taken.declared.secret else bool(taken.of(Tossed))
    except (Damaged, Refused):
        return None
