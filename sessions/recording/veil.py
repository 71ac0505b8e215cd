"""What the players are shown of an action's events, decided one event at a time from those before it.

Nothing here may depend on a hidden value, beyond what is seen at a real table: whom a character declares what
against, whether that succeeds, what it does to open sheets, and who goes down.
"""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

import attrs
from attrs import evolve

from rules.engine.events import (
    EFFECTS,
    FACES,
    NO_ARGS,
    NO_OUTCOME,
    SECRET_DRAW,
    TAKEN_BACK,
    UNNUMBERED,
    Answered,
    Applied,
    Asked,
    Changed,
    Declared,
    Effect,
    Event,
    How,
    Joined,
    Removed,
    Replayed,
    Resolved,
    Retracted,
    Tossed,
    is_shake,
)
from rules.engine.game import Game
from rules.engine.sheets import FALLEN, PRIVATE
from rules.engine.state import State, is_restoration
from rules.engine.values import NO_FACTS
from rules.grammar.kinds import GM
from rules.words.vocabulary import Answer, Nothing
from sessions.events import WITHHELD, Revealed, Sealed
from sessions.reading.actions import names_in

_A_SECRET_QUESTION = Asked("", WITHHELD, (), None, NO_FACTS)
_ITS_ANSWER = Answered("", WITHHELD, "", How.TYPED)


@attrs.define(eq=False)
class Veil:
    _game: Game
    state: State  # The true one, which it moves on as it is given events.
    _whispering: bool  # Whether it is for those to whom secret parts are addressed.
    _secret: bool = False
    _is_whisper: bool = False
    _laid_bare: bool = False  # A whisper about a hidden sheet, which is there to show it.
    _hidden: frozenset[str] = frozenset()  # The hidden characters that the part under way concerns.
    _has_a_hand: bool = False  # Whether one has yet had a hand in it.
    _hides_outcome: bool = False
    _dropped_a_choice: bool = False
    _subject: str = ""  # Whom a step is about if it does not say.

    def show(self, event: Event, following: Sequence[Event]) -> Iterator[Event]:
        if isinstance(event, EFFECTS):
            yield from self._effect(event)
        elif type(event) is Declared:
            yield self._begin(event, following)
        elif type(event) in (Retracted, Replayed, Sealed) or is_shake(event) or self._laid_bare:
            yield event
        elif self._secret or self._is_put_in_secret(event):
            yield from self._in_secret(event)
        elif shown := self._in_the_open(event):
            yield shown

    def _begin(self, declared: Declared, following: Sequence[Event]) -> Declared:
        state, command = self.state, self._game.commands.get(declared.command)
        if declared.amends:
            state = state.copy()
            state.apply(filter(is_restoration, following))
        self._secret = declared.secret and not (self._whispering and declared.to)
        self._is_whisper, self._laid_bare = declared.secret, False
        if self._secret:
            return Declared(WITHHELD, NO_ARGS, declared.at, declared.revision, secret=True, amends=declared.amends)
        args = declared.args
        concerned = list(command.concerned(state, args)) if command else []
        self._hidden, self._subject = frozenset(filter(state.is_hidden, concerned)), args.actor or ""
        self._has_a_hand = any(map(state.draws_on_hidden, concerned))
        self._hides_outcome = not self._hidden.isdisjoint((args.actor, *args.further_names))
        veiled = args.veiled(self._hidden) if self._hidden else args
        if declared.secret and (veiled is None or (command and command.makes_sheets)):
            self._laid_bare = True
            return declared
        # A choice for whoever is asked may be for a hidden one.
        choose = tuple(
            choice
            for choice in declared.choose
            if not (state.is_hidden(choice.who) if choice.who else self._hidden) and not state.is_unknown(choice.value)
        )
        self._dropped_a_choice = choose != declared.choose
        return evolve(declared, args=veiled or args, choose=choose)

    def _is_put_in_secret(self, event: Event) -> bool:
        if not isinstance(event, (Asked, Answered)):
            return False
        return self.state.is_hidden(event.who) or (event.who == GM and event.key == FACES and bool(self._hidden))

    def _in_secret(self, event: Event) -> Iterator[Event]:
        if type(event) is Asked:
            yield _A_SECRET_QUESTION
        elif type(event) is Answered:
            if event.how is How.TYPED:
                yield _ITS_ANSWER
            question = self._game.questions.get(event.key)
            if not self._secret and question and question.seen and event.value not in (Nothing.NONE, Answer.NO):
                yield Answered(event.who, event.key, event.value, How.TYPED)

    def _in_the_open(self, event: Event) -> Event | None:
        match event:
            case Tossed():
                self._subject = event.who
                self._has_a_hand |= event.hidden
                self._hides_outcome |= event.hidden
                if event.hidden:
                    return None
                # The secret dice's count would tell how many others have tossed.
                if not self._is_whisper:
                    return event
                reused = tuple(draw and SECRET_DRAW for draw in event.reused)
                return evolve(event, draw=event.draw and UNNUMBERED, reused=reused)
            case Applied():
                return self._step(event)
            case Answered():  # That a question came up at all can tell of a hidden number.
                return None if self._has_a_hand and event.how is How.DEFAULT else event
            case Resolved():
                outcome = event.outcome.veiled() if self._hides_outcome else event.outcome
                unused = () if self._has_a_hand or self._dropped_a_choice else event.unused
                return Resolved(outcome, unused) if outcome is not NO_OUTCOME or unused else None
            case Revealed():
                return None if event.secret else event
        return event

    def _step(self, step: Applied) -> Applied | None:
        game, state = self._game, self.state
        names, who = names_in(game, step), step.facts.get("who")
        self._subject = who if isinstance(who, str) else self._subject
        self._has_a_hand |= any(map(state.draws_on_hidden, names))
        if not self._has_a_hand:
            return step
        if step.rule in game.own_steps:
            return None if state.draws_on_hidden(self._subject) else step
        if step.rule not in game.seen_steps:
            return None
        return Applied(
            step.rule, MappingProxyType({key: step.facts[key] for key in game.name_facts if key in step.facts})
        )

    def _effect(self, effect: Effect) -> Iterator[Effect]:
        """What it does to the players' state."""
        state, who = self.state, effect.who
        is_plain = isinstance(effect, Changed) and (who is None or not state.is_hidden(who))
        before = None if is_plain or who is None else state.face(who)
        state.apply([effect])
        if self._laid_bare and not is_restoration(effect):
            yield effect
        elif isinstance(effect, Changed):
            cause = None if self._secret and effect.cause != TAKEN_BACK else effect.cause
            if is_plain and not effect.key.startswith(PRIVATE.prefix):
                yield effect if cause == effect.cause else evolve(effect, cause=cause)
            elif who and before and (after := state.face(who)):
                for key in before.differences(after):  # How a character went down would tell of its sheet.
                    told = None if key == FALLEN and cause != TAKEN_BACK else cause
                    yield Changed(key, before.get(key), after.get(key), who, told)
        elif isinstance(effect, Joined):
            if after := state.face(effect.who):
                yield evolve(effect, sheet=MappingProxyType(after.entries()))
        elif before:
            yield evolve(effect, sheet=MappingProxyType(before.entries())) if isinstance(effect, Removed) else effect
