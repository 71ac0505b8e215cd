"""The table at which a session's rules run, whatever their faces and answers come from."""

from collections.abc import Hashable, Iterable

from rules.engine.commands import Outcome
from rules.engine.events import Declared, Event, Overruled
from rules.engine.sources import AnswerSource, FaceSource
from rules.engine.state import State
from rules.engine.table import Recalled, Table
from rules.refusal import Refused
from sessions.playing.commands import grammar_of, take_back
from sessions.reading.actions import Action
from sessions.reading.view import View

# What a rule may raise when it is given a forged declaration, which may hold anything.
MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


class Withheld(Exception):
    """The rule needs a secret action that this viewer may not see."""


class SessionTable(Table):
    def __init__(
        self,
        view: View,
        state: State,
        number: int,
        declared: Declared,
        faces: FaceSource,
        answers: AnswerSource,
        events: list[Event],
    ) -> None:
        super().__init__(view.game, state, number, declared.at, faces, answers, events)
        self.view = view
        self.declared = declared
        self.overruled = False
        self.used_a_secret = False  # Whether the course that the rule took can give one away.
        self.rests_on_a_secret = False  # Whether the players' copy lacks what the rule needed.

    def run(self) -> Outcome | None:
        """Runs the declared command's rule, and leaves the state as it was."""
        declared = self.declared
        try:
            if declared.amends:
                self.used_a_secret = take_back(self).declared.secret
            if "deadline" in self.board and (declared.at or 0) > self.board["deadline"]:
                self.note("overtime")
            return grammar_of(self.game).commands[declared.command].rule(self, **declared.args)
        finally:
            self.state.rewind(self.events)

    def ruled(self, result: str) -> str:
        if self.declared.ruled is None:
            return result
        results = grammar_of(self.game).commands[self.declared.command].results
        if not (results and self.declared.ruled in results.names and self.declared.why):
            raise Refused("ruled-needs-why")  # The grammar has seen to this, unless the file was forged.
        self.overruled = True
        self.events.append(Overruled(result, self.declared.ruled))
        return self.declared.ruled

    def recall(self, number: int) -> Recalled | None:
        view = self.view
        latest = view.standing(self.number - 1)
        if self.declared.amends:
            latest = view.standing_before(view.action(latest))
        view.learnt.claims.cover(number, latest, view.standing_back, self._claims_of)
        if not view.learnt.claims.stands(number):
            return None
        action = view.action(number)
        if action.withheld:
            raise Withheld
        self.used_a_secret |= action.declared.secret
        self.rests_on_a_secret |= action.declared.secret
        return Recalled(number, action.declared.command, action.declared.args, action.outcome)

    def is_claimed(self, claim: Hashable) -> bool:
        claims = self.view.learnt.claims
        if claims.is_made(claim, in_secret=False):
            return True
        self.used_a_secret |= (made := claims.is_made(claim, in_secret=True))
        return made

    def _claims_of(self, action: Action) -> Iterable[Hashable]:
        command = grammar_of(self.game).commands.get(action.declared.command)
        return command.claims(action.declared.args) if command and command.claims else ()
