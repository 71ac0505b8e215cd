"""The table at which a session's rules run, whatever their faces and answers come from."""

from collections.abc import Hashable, Iterable
from enum import StrEnum
from typing import TypeVar

import attrs

from rules.engine.events import Declared, Outcome, Overruled, Retracted
from rules.engine.state import own_effects, restorations
from rules.engine.table import Recalled, Table
from rules.refusal import Refused
from sessions.events import Dice
from sessions.reading.actions import Action
from sessions.reading.view import View

W = TypeVar("W", bound=StrEnum)


class Withheld(Exception):
    """The rule needs a secret action that this viewer may not see."""


@attrs.define(eq=False, repr=False)
class SessionTable(Table):
    view: View
    declared: Declared
    overruled: bool = False
    used_a_secret: bool = False  # Whether the course that the rule took can give one away.
    rests_on_a_secret: bool = False  # Whether the players' copy lacks what the rule needed.

    def run(self) -> Outcome | None:
        """Runs the declared command's rule, which changes the state as far as its events say."""
        declared, game = self.declared, self.view.game
        command = game.commands.get(declared.command)
        if command is None:
            raise Refused("not-an-action", command=declared.command)
        if declared.amends:
            self.take_back()
        if game.before_rule:
            game.before_rule(self)
        return command.rule(self, declared.args)

    def take_back(self) -> None:
        taken = self.view.latest_standing(self.number)
        self.used_a_secret |= taken.declared.secret
        self.events.append(Retracted(taken.number, self.view.standing_before(taken)))
        self.emit(restorations(own_effects(taken.events)))

    def has_sealed_dice(self) -> bool:
        return self.view.opened.dice is Dice.SEALED

    def is_secret(self) -> bool:
        return self.declared.secret

    def ruled(self, result: W) -> W:
        declared = self.declared
        if declared.ruled is None:
            return result
        results = self.view.game.commands[declared.command].results
        if not (results and declared.ruled in results.terms and declared.why):
            raise Refused("ruled-needs-why")  # The grammar has seen to this, unless the file was forged.
        self.overruled = True
        self.events.append(Overruled(result, declared.ruled))
        return type(result)(declared.ruled)

    def recall(self, number: int) -> Recalled | None:
        view = self.view
        latest = view.standing(self.number - 1)
        if self.declared.amends:
            latest = view.standing_before(view.latest_standing(self.number))
        view.learnt.claims.cover(number, latest, view.standing_back, self._claims_of)
        if not view.learnt.claims.stands(number):
            return None
        action = view.action(number)
        if action.withheld:
            raise Withheld
        self.used_a_secret |= action.declared.secret
        self.rests_on_a_secret |= action.declared.secret
        return Recalled(action.declared.args, action.outcome)

    def is_claimed(self, claim: Hashable) -> bool:
        claims = self.view.learnt.claims
        if claims.is_made(claim, in_secret=False):
            return True
        self.used_a_secret |= (made := claims.is_made(claim, in_secret=True))
        return made

    def _claims_of(self, action: Action) -> Iterable[Hashable]:
        command = self.view.game.commands.get(action.declared.command)
        return command.claims(action.declared.args) if command and command.claims else ()
