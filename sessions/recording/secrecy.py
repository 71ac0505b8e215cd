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
    Retracted,
)
from rules.engine.values import NO_FACTS
from sessions.events import WITHHELD, Revealed, Sealed


def public_part(events: list[Event], *, secret: bool) -> list[Event]:
    if not secret and Revealed not in map(type, events):
        return events
    if not secret:
        return [event for event in events if not (type(event) is Revealed and event.secret)]
    shown: list[Event] = []
    for event in events:
        if type(event) is Declared:
            shown.append(Declared(WITHHELD, NO_ARGS, event.at, event.revision, secret=True, amends=event.amends))
        elif type(event) is Changed:
            cause = TAKEN_BACK if event.cause == TAKEN_BACK else None
            shown.append(Changed(event.key, event.before, event.after, event.who, cause))
        elif type(event) is Asked:
            shown.append(Asked("", WITHHELD, (), None, NO_FACTS))
        elif type(event) is Answered and event.how is How.TYPED:
            shown.append(Answered("", WITHHELD, "", event.how))
        elif type(event) in (Retracted, Sealed, Joined, Removed, Renamed):
            shown.append(event)
    return shown
