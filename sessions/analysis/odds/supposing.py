"""Playing an action down every path, with nobody to ask."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

import attrs

from rules.engine.events import SHAKE, Answered, Declared, Event, Tossed
from rules.engine.state import State
from rules.engine.values import Facts, Value
from sessions.analysis.odds.branching import BUDGET, Branching, Settled
from sessions.playing.answers import Prepared
from sessions.playing.correcting import correction_of
from sessions.playing.reusing import inheritance_of
from sessions.playing.table import SessionTable, Withheld
from sessions.reading.view import View

T = TypeVar("T", bound=Hashable)


@attrs.define(eq=False)
class Assumed:
    """The answers already given, then the prepared ones, and otherwise the defaults."""

    _events: list[Event]
    _given: list[Answered]
    _prepared: Prepared
    first_unknown: int = 0  # Where the events after the last given answer begin.

    def answer(self, who: str, key: str, options: Sequence[str], means: Mapping[str, str], facts: Facts) -> str:
        found = self._prepared.find(who, key, options, means)
        if self._given and (given := self._given.pop(0).value) in options:
            self.first_unknown = len(self._events)
            return given
        return found[0] if found else options[0]


class BranchTable(SessionTable):
    __slots__ = ()
    answers: Assumed

    def note(self, rule: str, /, **facts: Value) -> None:
        """Nobody reads the working of a branch."""

    def is_only_supposed(self) -> bool:
        return True


@attrs.frozen(eq=False)
class Supposition:
    view: View
    state: State
    number: int
    declared: Declared
    known: Sequence[Event] = ()  # The tosses and answers already made.
    habits: Sequence[Answered] = ()  # Answers to give again where they fit.
    settled: Settled = attrs.Factory(dict)
    budget: int = BUDGET

    def paths(
        self, read: Callable[[BranchTable], T], kind: type[BranchTable] = BranchTable
    ) -> Iterator[tuple[T, int, int]]:
        """What `read` makes of a fresh table on each path, with the numerator and denominator of its chance."""
        view, state, declared, faces = self.view, self.state, self.declared, Branching(self.settled, budget=self.budget)
        command = view.game.commands.get(declared.command)
        concerned = command.concerned(state, declared.args) if command and state.may_hide else ()
        if any(sheet.masked for who in concerned for sheet in state.drawn_on(who)):
            raise Withheld
        tosses = [event for event in self.known if isinstance(event, Tossed)]
        given = [event for event in self.known if isinstance(event, Answered) and event.value and event.key != SHAKE]
        correction = correction_of(view, self.number, declared)
        habits = self.habits or inheritance_of(view, correction and correction.replaced, declared)[1]

        def run() -> T:
            events: list[Event] = []
            faces.known = [*tosses]
            answers = Assumed(events, [*given], Prepared(view.game, state, declared, [*habits]))
            try:
                return read(kind(state, self.number, declared.at, faces, answers, events, view, declared, correction))
            finally:
                state.rewind(events)

        return faces.paths(run)
