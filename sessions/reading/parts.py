"""What stands, in the order of play.

A correction holds new playings of the actions after the one that it corrects. So an action that stands is a *part*
either of itself, or of the latest correction to play it again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ledger.errors import Damaged
from rules.engine.events import Declared, Event, Replayed, Retracted
from rules.engine.state import is_restoration
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.reading.viewers import END


class Part(NamedTuple):
    action: Action  # Its own events, under its own number.
    place: int
    holder: int  # The action whose rows hold this playing.
    before: tuple[int, int] | None = None  # The holder and the number of the playing that this one replaced.
    is_kept: bool = False  # Talk, which the holder left as it was.


def own_part(action: Action) -> Part | None:
    """None for an undo or a redo, which has no command to play."""
    retraction = action.retraction
    if retraction is None:
        return Part(action, action.number, action.number)
    if not action.declared.amends:
        return None
    events = [event for event in action.own_events if not takes_back(event)]
    replaced = retraction.holder or retraction.taken, retraction.taken
    return Part(Action(action.number, events, events), action.place, action.number, replaced)


def takes_back(event: Event | None) -> bool:
    return type(event) is Retracted or is_restoration(event)


def later_parts(view: View, action: Action) -> list[Part]:
    runs: list[tuple[Replayed, list[Event]]] = []
    for event in action.events[len(action.own_events) :]:
        if type(event) is Replayed:
            runs.append((event, []))
        else:
            runs[-1][1].append(event)
    parts = []
    for start, events in runs:
        kept = None if events else own_part(view.action(start.action))
        if not (kept or (events and type(events[0]) is Declared)):
            raise Damaged(view.path, action.number)
        again = kept.action if kept else Action(start.action, events, events)
        parts.append(Part(again, start.place, action.number, (start.holder, start.action), kept is not None))
    return parts


def parts_of(view: View, action: Action) -> list[Part]:
    own = own_part(action)
    return [*([own] if own else []), *(later_parts(view, action) if action.retraction else ())]


def part_in(view: View, holder: int, number: int) -> Part:
    action = view.action(holder)
    part = own_part(action) if holder == number else None
    part = part or next((part for part in later_parts(view, action) if part.action.number == number), None)
    if part is None:
        raise Damaged(view.path, holder)
    return part


def parts_back(view: View, latest: int, below: int = END) -> Iterator[Part]:
    """What stood when action `latest` was the latest to stand, last first, from just before place `below`."""
    while latest > 0:
        action = view.action(latest)
        yield from (part for part in reversed(parts_of(view, action)) if part.place < below)
        if action.retraction:
            latest, below = min(action.retraction.standing, latest - 1), min(below, action.place)
        else:
            latest = view.standing(latest - 1)
