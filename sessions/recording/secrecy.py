"""Splitting an action into commits, each with what everyone may see. Secrets are never filtered out later."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from rules.common.dice import REVEAL
from rules.engine.events import Answered, Declared, Event, How, Replayed, Retracted, Tossed
from rules.engine.game import Game
from rules.engine.state import State
from sessions.reading.parts import takes_back
from sessions.recording.veil import Veil


class Commit(NamedTuple):
    events: list[Event]
    public: list[Event]  # The same list, if it needs no secret row.
    to: tuple[str, ...] = ()  # The players who see more than that,
    whispered: list[Event] | None = None  # and what they see, unless it is everything.


def may_hold_a_secret(state: State, declared: Declared) -> bool:
    """False only where `split` would surely leave an action of one part as it is."""
    return state.may_hide or declared.secret or declared.command == REVEAL.name


def split(game: Game, before: State, events: list[Event], *, rests_on_secrets: bool = False) -> list[Commit]:
    """For a whole action so far. How a commit is split does not depend on those after it."""
    for_all = Veil(game, before.copy(), False)
    is_whisper = any(type(event) is Declared and event.to for event in events)
    for_some = Veil(game, before.copy(), True) if is_whisper else None
    commits: list[Commit] = []
    declared = None
    for run in _runs(events):
        declared = next((event for event in run if type(event) is Declared), declared)
        command = declared and game.commands.get(declared.command)
        # While the players know of a hidden sheet, a secret row must not show that an action touched it.
        was_hiding = knows_of_a_hidden_sheet(for_all.state)
        public = _shown(for_all, run, events)
        hiding = (was_hiding or knows_of_a_hidden_sheet(for_all.state)) and not (command and command.is_talk)
        is_secret = bool(declared and declared.secret)
        if hiding or rests_on_secrets or public != run:
            public = _with_only_open_faces(public)
        elif not is_secret:
            public = run
        to, whispered = declared.to if declared else (), _shown(for_some, run, events) if for_some else run
        is_less = to and (hiding or whispered != run)
        commits.append(Commit(run, public, to, _with_only_open_faces(whispered) if is_less else None))
    return commits


def _runs(events: list[Event]) -> Iterator[list[Event]]:
    """A reply starts a commit. So does each part of a correction, and its taking back, since who sees them differs."""
    has_later = any(type(event) is Retracted and event.later for event in events[1:3])
    start = 0
    for index in range(1, len(events)):
        event = events[index]
        is_reply = type(event) is Answered and event.how is How.TYPED
        starts_part = type(event) is Replayed and any(
            type(next_) is Declared for next_ in events[index + 1 : index + 2]
        )
        if is_reply or starts_part or (has_later and takes_back(event) != takes_back(events[index - 1])):
            yield events[start:index]
            start = index
    yield events[start:]


def _shown(veil: Veil, run: list[Event], whole: list[Event]) -> list[Event]:
    return [shown for event in run for shown in veil.show(event, whole)]


def knows_of_a_hidden_sheet(state: State) -> bool:
    return state.may_hide and any(state.is_hidden(who) and not sheet.unseen for who, sheet in state.sheets.items())


def _with_only_open_faces(shown: list[Event]) -> list[Event]:
    """Typed faces come in one list, in which some may be a hidden character's, or for a later and secret part."""
    tosses = (event for event in shown if type(event) is Tossed and event.draw is None)
    faces = [face for toss in tosses for face in toss.faces[len(toss.reused) :]]
    typed = ("," if any(type(face) is int for face in faces) else "").join(map(str, faces))
    return [
        evolve(event, faces=typed) if isinstance(event, (Declared, Answered)) and event.faces else event
        for event in shown
    ]
