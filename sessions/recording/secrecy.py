"""What everyone may see of an action. It is split off where it is recorded, never filtered from a secret later."""

from rules.engine.events import (
    NO_ARGS,
    TAKEN_BACK,
    Answered,
    Asked,
    Changed,
    Declared,
    Event,
    How,
    Joined,
    Removed,
    Renamed,
    Replayed,
    Retracted,
)
from rules.engine.values import NO_FACTS
from sessions.events import WITHHELD, Revealed, Sealed
from sessions.reading.parts import takes_back


def commits_in(events: list[Event]) -> list[list[Event]]:
    """A correction's parts may differ in who sees them, so each has rows of its own, and so has its taking back."""
    if not any(type(event) is Replayed or (type(event) is Retracted and event.later) for event in events):
        return [events]
    commits: list[list[Event]] = [[]]
    for previous, event, following in zip([None, *events], events, [*events[1:], None], strict=False):
        starts_part = type(event) is Replayed and type(following) is Declared
        if commits[-1] and (starts_part or takes_back(event) != takes_back(previous)):
            commits.append([])
        commits[-1].append(event)
    return commits


def public_part(events: list[Event], *, secret: bool) -> list[Event]:
    """`secret` says whether the part under way is, for events that do not start one."""
    shown: list[Event] = []
    for event in events:
        if type(event) is Declared:
            secret = event.secret
        if not secret:
            shown += [] if type(event) is Revealed and event.secret else [event]
        elif type(event) is Declared:
            shown.append(Declared(WITHHELD, NO_ARGS, event.at, event.revision, secret=True, amends=event.amends))
        elif type(event) is Changed:
            cause = TAKEN_BACK if event.cause == TAKEN_BACK else None
            shown.append(Changed(event.key, event.before, event.after, event.who, cause))
        elif type(event) is Asked:
            shown.append(Asked("", WITHHELD, (), None, NO_FACTS))
        elif type(event) is Answered and event.how is How.TYPED:
            shown.append(Answered("", WITHHELD, "", event.how))
        elif type(event) in (Retracted, Replayed, Sealed, Joined, Removed, Renamed):
            shown.append(event)
    return events if shown == events else shown
