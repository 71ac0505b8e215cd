"""Playing an action for real. To resume or audit one, it is played again from the state before it."""

from collections import deque
from collections.abc import Iterable

import attrs

from rules.engine.events import NO_OUTCOME, Answered, Declared, Event, How, Resolved, Tossed
from rules.engine.state import State
from rules.grammar.faces import list_faces
from rules.refusal import Refused
from sessions.events import Dice
from sessions.playing.answers import Asking, Prepared
from sessions.playing.people import People, Waiting
from sessions.playing.reusing import Inheritance, inheritance_of
from sessions.playing.table import SessionTable, Withheld
from sessions.playing.tossing import Deal, Draws, Tossing
from sessions.reading.view import View

_GIVEN_WHEN_ASKED = (How.TYPED, How.DEFAULT)


@attrs.define(eq=False, repr=False)
class Played:
    events: list[Event]  # Up to a question, if one must be put, or to the refusal.
    refusal: Refused | None
    used_a_secret: bool
    rests_on_a_secret: bool


def play(
    view: View,
    state: State,
    number: int,
    declared: Declared,
    recorded: Iterable[Event] = (),
    deal: Deal | None = None,
    *,
    defaults: bool = False,
    inherited: Inheritance | None = None,
) -> Played:
    """The draws and replies among `recorded` are used before any new ones.

    The state is left as the events played make it, even after a refusal. Withheld leaves it as it was.
    """
    draws, replies = [], []
    for event in recorded:
        if type(event) is Tossed:
            if event.draw is not None:
                draws.append(event)
        elif type(event) is Answered and event.how in _GIVEN_WHEN_ASKED:
            replies.append(event)
    events: list[Event] = [declared]
    by_hand = declared.faces is not None or view.opened.dice is Dice.TABLE
    people = People(events, replies, deque(list_faces(declared.faces or "")) if by_hand else None, defaults)
    kept_faces, kept_answers = inherited or inheritance_of(view, number, declared)
    faces = Tossing(events, kept_faces, people if by_hand else Draws(draws, deal))
    prepared = Prepared(view.game, state, declared, kept_answers)
    table = SessionTable(state, number, declared.at, faces, Asking(events, prepared, people), events, view, declared)
    refusal = None
    try:
        outcome = table.run()
        if people.faces:
            raise Refused("faces-left-over", faces=list(people.faces))
        unused = prepared.unused() if declared.choose else []
        if declared.ruled and not table.overruled:
            unused.append(f"--ruled {declared.ruled}")
        if outcome or unused:
            events.append(Resolved(outcome or NO_OUTCOME, tuple(unused)))
    except Waiting:
        pass
    except Refused as error:
        refusal = error
    except Withheld:
        state.rewind(events)
        raise
    return Played(events, refusal, table.used_a_secret, table.rests_on_a_secret)
