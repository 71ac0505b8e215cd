"""Who was lucky: the faces that each character saw, and their successes against their exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction

import attrs
from attrs import evolve

from rules.engine.events import Answered, Asked, Event, Renamed, Tossed
from rules.engine.state import State
from rules.grammar.faces import Face
from rules.refusal import Refused
from rules.words.spelling import fold
from sessions.analysis.odds.branching import Settled
from sessions.analysis.odds.chances import chance_of_success, result_chances, result_of_dice
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.receipts import Receipt
from sessions.reading.view import View


@attrs.define(eq=False)
class Fortune:
    checks: int = 0
    successes: int = 0
    expected: Fraction = Fraction()


@attrs.define(eq=False)
class Luck:
    """Every toss counts once, even if its action was later taken back: the dice did fall that way."""

    faces: dict[tuple[str, int], Counter[Face]] = attrs.Factory(lambda: defaultdict(Counter))
    fortunes: dict[str, Fortune] = attrs.Factory(lambda: defaultdict(Fortune))
    _settled: dict[Hashable, Settled] = attrs.Factory(lambda: defaultdict(dict))  # For each set of house rules.
    _spellings: dict[str, str] = attrs.Factory(dict)

    def _name(self, who: str) -> str:
        return self._spellings.setdefault(fold(who), who)

    def count(self, view: View, progress: Callable[[int, int], None]) -> None:
        for action, before in view.walk_before():
            tosses = action.of(Tossed)
            for toss in tosses:
                if fresh := toss.faces[len(toss.reused) :]:
                    self.faces[self._name(toss.who), toss.sides].update(fresh)
            # An amendment is chosen with the faces already seen, so it has no odds.
            if tosses and action.number and action.outcome.verdict and not action.retraction:
                self._count_check(view, before, action)
            for renamed in action.of(Renamed):
                self._rename(renamed.who, renamed.name)
            progress(action.number, view.last)

    def _rename(self, old: str, new: str) -> None:
        old = self._spellings.pop(fold(old), old)
        new = self._name(new)
        for sides in [sides for who, sides in self.faces if who == old]:
            faces = self.faces.pop((old, sides))
            self.faces[new, sides].update(faces)
        if was := self.fortunes.pop(old, None):
            now = self.fortunes[new]
            self.fortunes[new] = Fortune(
                was.checks + now.checks, was.successes + now.successes, was.expected + now.expected
            )

    def _count_check(self, view: View, before: State, action: Action) -> None:
        try:
            expected = _expected_successes(view, before, action, self._settled[tuple(before.board.house.items())])
        except (Refused, Withheld):
            return
        fortune = self.fortunes[self._name(action.declared.args.actor or "")]
        fortune.checks += 1
        fortune.successes += result_of_dice(action) in view.game.successes
        fortune.expected += expected


def _expected_successes(view: View, before: State, action: Action, settled: Settled) -> Fraction:
    """The odds as declared, moved by each typed answer's own effect on them. What remains is the dice alone."""

    def chance(known: Sequence[Event]) -> Fraction:
        return chance_of_success(view.game, result_chances(view, before, action, known, settled=settled))

    expected, events = chance(()), action.events
    for index, asked in enumerate(events):
        if isinstance(asked, Asked) and asked.default is not None:
            answer = next(iter(events[index + 1 :]), None)
            if isinstance(answer, Answered) and answer.value != asked.default:
                earlier = events[:index]
                expected += chance([*earlier, answer]) - chance([*earlier, evolve(answer, value=asked.default)])
    return expected


def distinct_sessions(views: Sequence[View]) -> list[View]:
    """The longest copy of each session, so that naming a file and its copy counts nothing twice."""
    by_opening: dict[Receipt, View] = {}
    for view in views:
        opening = view.first_receipt()
        by_opening[opening] = max(by_opening.get(opening, view), view, key=lambda copy: copy.end)
    return list(by_opening.values())
