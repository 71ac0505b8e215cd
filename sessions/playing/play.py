"""Playing an action for real. To resume or audit one, it is played again from the state before it."""

from collections import deque
from collections.abc import Iterable
from itertools import groupby

import attrs
from attrs import evolve

from rules.common.corrections import TAKING_BACK
from rules.engine.events import NO_OUTCOME, SHAKE, Answered, Changed, Declared, Event, How, Replayed, Resolved, Tossed
from rules.engine.state import State, effects_in
from rules.grammar.faces import Face, list_faces
from rules.refusal import Refused
from sessions.events import Dice, Imported
from sessions.playing.answers import Asking, Prepared
from sessions.playing.correcting import Correction, correction_of
from sessions.playing.people import People, Waiting
from sessions.playing.reusing import Inheritance, inheritance_of
from sessions.playing.table import SessionTable, Withheld
from sessions.playing.tossing import Deal, Draws, HiddenTossers, Tossing
from sessions.reading.actions import Action
from sessions.reading.parts import Part
from sessions.reading.view import View

_GIVEN_WHEN_ASKED = (How.TYPED, How.DEFAULT)


def play(
    view: View,
    state: State,
    number: int,
    declared: Declared,
    recorded: Iterable[Event] = (),
    deal: Deal | None = None,
    *,
    defaults: bool = False,
    instead: Inheritance | None = None,
) -> "Played":
    """The draws and replies among `recorded` are used before any new ones.

    With faces and answers `instead`, it is a what-if, which goes no further than the action's own command.
    The state is left as the events played make it, even after a refusal. Withheld leaves it as it was.
    """
    draws, replies = [], []
    for event in recorded:
        if type(event) is Tossed:
            if event.draw is not None:
                draws.append(event)
        elif type(event) is Answered and event.how in _GIVEN_WHEN_ASKED and event.key != SHAKE:
            replies.append(event)
    played = Played([declared], view, state, Draws(draws, deal), replies, defaults)
    try:
        played.run(number, declared, instead)
    except Waiting:
        pass
    except Refused as error:
        played.refusal = error
    except Withheld:
        state.rewind(played.events)
        raise
    return played


@attrs.define(eq=False, repr=False)
class Played:
    events: list[Event]  # Up to a question, if one must be put, or to the refusal.
    _view: View
    _state: State
    _draws: Draws
    _replies: list[Answered]
    _defaults: bool
    _typed: deque[Face] | None = None  # Faces given by hand and not yet used.
    refusal: Refused | None = None
    correction: Correction | None = None
    used_a_secret: bool = False  # Whether the course that it took can give one away.
    rests_on: tuple[int, ...] = ()  # The secret actions that a rule needed.

    def run(self, number: int, declared: Declared, instead: Inheritance | None) -> None:
        if declared.faces is not None:
            self._typed = deque(list_faces(declared.faces))
        corrects = declared.amends or declared.command in TAKING_BACK
        if corrects and (correction := correction_of(self._view, number, declared)):
            replaced, self.correction = correction.replaced, correction
            self.used_a_secret = replaced is not None and replaced.action.declared.secret
            self._play_one(number, declared, instead or inheritance_of(self._view, replaced, declared), None)
            if not instead:
                self._play_later(number, declared, correction)
        else:
            self._play_one(number, declared, instead or ([], []), None)
        if self._typed:
            raise Refused("faces-left-over", faces=list(self._typed))

    def _play_one(self, number: int, declared: Declared, inherited: Inheritance, played: list[Part] | None) -> None:
        view, state, events = self._view, self._state, self.events
        by_hand = declared.faces is not None or view.opened.dice is Dice.TABLE
        if by_hand and self._typed is None:
            self._typed = deque()
        people = People(events, self._replies, self._typed if by_hand else None, self._defaults)
        faces = Tossing(events, inherited[0], people if by_hand else self._draws, declared.secret)
        if state.may_hide or self.correction:
            faces.hidden = HiddenTossers(view.game, state, declared)
        prepared = Prepared(view.game, state, declared, inherited[1])
        asking = Asking(events, prepared, people)
        table = SessionTable(state, number, declared.at, faces, asking, events, view, declared, self.correction, played)
        try:
            outcome = table.run()
        finally:
            if table.used_a_secret:
                self.used_a_secret = True
                self.rests_on += (table.rests_on,) if table.rests_on else ()
        unused = prepared.unused() if declared.choose and played is None else []
        if declared.ruled and not table.overruled:
            unused.append(f"--ruled {declared.ruled}")
        if outcome or unused:
            events.append(Resolved(outcome or NO_OUTCOME, tuple(unused)))

    def _play_later(self, number: int, own: Declared, correction: Correction) -> None:
        events, played = self.events, []
        if correction.replaced and own.amends:
            played.append(_part(number, list(events), correction.replaced.place, number))
        for part in correction.again:
            action = part.action
            if action.withheld:
                raise Withheld
            events.append(Replayed(action.number, part.place, part.holder))
            if self._is_talk(action):
                played.append(part)
                continue
            start = len(events)
            try:
                events.append(declared := self._declared_again(action.declared))
                self._play_one(action.number, declared, inheritance_of(self._view, part, declared), played)
            except Refused as refusal:
                reason = None if action.declared.secret else refusal
                raise Refused("later-illegal", action=action.number, refusal=reason) from refusal
            played.append(_part(action.number, events[start:], part.place, number))

    def _is_talk(self, action: Action) -> bool:
        if isinstance(action.declared.args, Imported):
            return not effects_in(action.events)
        return self._view.game.commands[action.declared.command].is_talk

    def _declared_again(self, declared: Declared) -> Declared:
        """Its faces are handed on, not typed again. It may now concern a character that is hidden."""
        game = self._view.game
        command = game.commands.get(declared.command)
        if command and not declared.secret and command.must_be_secret(self._state, declared.args):
            declared = evolve(declared, secret=True, for_sheet=True)
        faces = None if declared.faces is None else ""
        return evolve(declared, revision=game.revision, faces=faces, amends=False, corrects=None)


def _part(number: int, events: list[Event], place: int, holder: int) -> Part:
    return Part(Action(number, events, events), place, holder)


def play_alike(one: list[Event], other: list[Event]) -> bool:
    """The same events, but for the order of changes made together, which can follow the order of the cast."""
    return one == other or in_sheet_order(one) == in_sheet_order(other)


def in_sheet_order(events: Iterable[Event]) -> list[Event]:
    def place(event: Event) -> tuple[str, str]:
        return (event.who or "", event.key) if type(event) is Changed else ("", "")

    return [
        event for _, run in groupby(events, lambda event: type(event) is Changed) for event in sorted(run, key=place)
    ]
