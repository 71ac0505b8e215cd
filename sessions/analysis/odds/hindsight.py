"""The chances that recorded actions had. Going through a session, it works nothing out twice."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NoReturn

import attrs

from rules.common import dice
from rules.engine.events import NO_OUTCOME, SHAKE, Answered, Event, How, Overruled, Tossed
from rules.engine.state import State, effects_in
from rules.notation.judged import Judged
from rules.notation.outcome import Roll
from rules.refusal import Refused
from sessions.analysis.odds.branching import BUDGET, Branching, Settled
from sessions.analysis.odds.chances import add_up, ending, net_changes
from sessions.analysis.odds.supposing import BranchTable, Supposition
from sessions.events import ChatRoll
from sessions.importing.printed import read_rolls
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.view import View

Results = dict[str | None, Fraction]


class _Decided(Exception):
    pass


class _UpToResult(BranchTable):
    """Stops as soon as the dice have given the result, before any ruling and any consequences."""

    def ruled(self, result: StrEnum) -> NoReturn:
        raise _Decided(result)


def _result(table: BranchTable) -> str | None:
    try:
        return (table.run() or NO_OUTCOME).label
    except _Decided as decided:
        return str(decided)


def result_of_dice(action: Action) -> str | None:
    """The result before any ruling."""
    return next((event.was for event in action.own_events if type(event) is Overruled), action.outcome.label)


@attrs.define(eq=False)
class Hindsight:
    view: View
    _budget: int = BUDGET
    _settled: dict[Hashable, Settled] = attrs.Factory(lambda: defaultdict(dict))  # For each set of house rules.
    _of_rolls: dict[Roll, Results] = attrs.Factory(dict)
    _for_good: dict[Hashable, Results] = attrs.Factory(dict)
    _on_these_sheets: dict[Hashable, Results] = attrs.Factory(dict)

    def pass_by(self, action: Action) -> None:
        """Call it after each action, if there are more to come."""
        if self._on_these_sheets and (action.retraction or effects_in(action.effective)):
            self._on_these_sheets.clear()

    def of_roll(self, roll: Roll) -> Results:
        """Of each result of free dice, which need no table."""
        if (results := self._of_rolls.get(roll)) is None:
            faces = Branching(self._settled[None], lists_totals=False, budget=self._budget)
            if isinstance(roll, Judged):
                throw = roll.throw
                values, total = faces.merged(throw, lambda: throw(faces, "").value)
                results = add_up((roll.judge(value), weight, total) for value, weight in values)
            else:
                results = add_up(faces.paths(lambda: roll.roll(faces, "").result))
            self._of_rolls[roll] = results
        return results

    def of_results(
        self, before: State, action: Action, known: Sequence[Event] = (), habits: Sequence[Answered] = ()
    ) -> Results:
        kept, key = self._place_for(before, action, habits) if not (known or action.retraction) else ({}, None)
        if (results := kept.get(key)) is None:
            results = kept[key] = add_up(self._supposing(before, action, known, habits).paths(_result, _UpToResult))
        return results

    def _place_for(
        self, before: State, action: Action, habits: Sequence[Answered]
    ) -> tuple[dict[Hashable, Results], Hashable]:
        declared = action.declared
        rests_on = self.view.game.commands[declared.command].odds_rest_on
        if rests_on and not (before.may_hide and action.has_secret_rows):
            return self._for_good, (declared.command, rests_on(before, declared.args))
        return self._on_these_sheets, (declared.args, declared.command, declared.choose, *habits)

    def _supposing(
        self, before: State, action: Action, known: Sequence[Event], habits: Sequence[Answered]
    ) -> Supposition:
        settled = self._settled[tuple(before.board.house.items())]
        return Supposition(self.view, before, action.number, action.declared, known, habits, settled, self._budget)

    def as_played(self, before: State, action: Action) -> Fraction | None:
        """The chance of its result, or of its changes if it has none, when questions are answered as they were.

        None if that rests on a secret, or would take too long.
        """
        try:
            if isinstance(args := action.declared.args, ChatRoll):
                return self._as_printed(args)
            if action.question or not any(type(event) is Tossed for event in action.own_events):
                return None
            if isinstance(args, dice.Roll) and action.outcome.verdict and not (action.retraction or action.partial):
                return self.of_roll(dice.request_in(before, args).what).get(result_of_dice(action), Fraction())
            answers = [event for event in action.own_events if type(event) is Answered and event.key != SHAKE]
            if all(answer.how is How.DEFAULT for answer in answers):  # Then they are the odds that `luck` needs too.
                answers = []
            if (label := result_of_dice(action)) is not None:
                return self.of_results(before, action, habits=answers).get(label, Fraction())
            endings = self._supposing(before, action, (), answers).paths(ending)
            chances = add_up((changes, n, d) for (_, _, changes), n, d in endings)
        except (Refused, Withheld):
            return None
        return chances.get(net_changes(action.own_events)) if len(chances) > 1 else None

    def _as_printed(self, roll: ChatRoll) -> Fraction | None:
        match read_rolls(roll.typed, roll.output):
            case [only] if only.roll and only.result and only.expected is None:
                return self.of_roll(only.roll).get(only.result)
        return None
