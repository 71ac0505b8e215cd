"""The table at which a session's rules run, whatever their faces and answers come from."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from typing import TypeVar

import attrs

from rules.engine.events import Declared, Outcome, Overruled
from rules.engine.table import Recalled, Table
from rules.refusal import Refused
from sessions.events import Dice
from sessions.playing.correcting import Correction
from sessions.reading.actions import Action
from sessions.reading.claims import Claimant
from sessions.reading.parts import Part, part_in, parts_back
from sessions.reading.view import View
from sessions.reading.viewers import END

W = TypeVar("W", bound=StrEnum)


class Withheld(Exception):
    """The rule needs a secret action that this viewer may not see."""


@attrs.define(eq=False, repr=False)
class SessionTable(Table):
    view: View
    declared: Declared
    correction: Correction | None
    played: Sequence[Part] | None = None  # While a correction plays a later action again, what it has played so far.
    overruled: bool = False
    used_a_secret: bool = False  # Whether the course that the rule took can give one away.
    rests_on: int | None = None  # A secret action that the rule needed.
    _answered: int = 0  # The place of the action last recalled.

    def run(self) -> Outcome | None:
        """Runs the declared command's rule, which changes the state as far as its events say."""
        declared, game = self.declared, self.view.game
        command = game.commands.get(declared.command)
        if command is None:
            raise Refused("not-an-action", command=declared.command)
        if self.correction and self.played is None:
            self.events.append(self.correction.retraction)
            self.emit(self.correction.restorations())
        if game.before_rule:
            game.before_rule(self)
        return command.rule(self, declared.args)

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
        """An action played again answers whatever has taken the place of the one that it answered."""
        view, claims = self.view, self.view.learnt.claims
        self._answered = place = view.action(number).place
        retraction = self.correction and self.correction.retraction
        if retraction:
            claims.cover(place, retraction.standing, retraction.place or retraction.taken, self._claimants)
        else:
            claims.cover(place, view.standing(self.number - 1), END, self._claimants)
        part = next((part for part in self.played or () if part.place == place), None)
        if not part and (found := claims.at(place)):
            part = part_in(view, found.holder, found.number)
        if not part or (part.action.number != number and self.played is None):
            return None
        action = part.action
        if action.withheld:
            raise Withheld
        if action.declared.secret:
            self.used_a_secret, self.rests_on = True, action.number
        return Recalled(action.declared.args, action.outcome)

    def is_claimed(self, claim: Hashable) -> bool:
        lately = [made for part in self.played or () for made in self._claims_of(part.action)]
        for in_secret in (False, True):
            if (made := (self._answered, claim, in_secret)) in lately or self.view.learnt.claims.is_made(made):
                self.used_a_secret |= in_secret
                return True
        return False

    def _claimants(self, latest: int, below: int) -> Iterator[Claimant]:
        for action, place, holder, _, _ in parts_back(self.view, latest, below):
            yield Claimant(place, holder, action.number, self._claims_of(action))

    def _claims_of(self, action: Action) -> list[Hashable]:
        command = self.view.game.commands.get(action.declared.command)
        if not (command and command.claims):
            return []
        answered, claims = command.claims(action.declared.args)
        place = self.view.action(answered).place
        return [(place, claim, action.declared.secret) for claim in claims]
