"""Who was lucky: the faces that each character saw, and their successes against their exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction

from attrs import evolve

from rules.engine.events import Answered, Asked, Event, Tossed
from rules.engine.state import State
from rules.grammar.faces import Face
from rules.refusal import Refused
from rules.words.spelling import fold
from sessions.analysis.odds.branching import Settled
from sessions.analysis.odds.chances import chance_of_success, result_chances, result_of_dice
from sessions.playing.table import MALFORMED, Withheld
from sessions.reading.actions import Action
from sessions.reading.receipts import Receipt
from sessions.reading.view import View


class Fortune:
    def __init__(self) -> None:
        self.checks = 0
        self.successes = 0
        self.expected = Fraction()


class Luck:
    """Every toss counts once, even if its action was later taken back: the dice did fall that way."""

    def __init__(self) -> None:
        self.faces: dict[tuple[str, int], Counter[Face]] = defaultdict(Counter)
        self.fortunes: dict[str, Fortune] = defaultdict(Fortune)
        self._settled: dict[object, Settled] = defaultdict(dict)  # For each set of house rules.
        self._spellings: dict[str, str] = {}

    def _name(self, who: str) -> str:
        return self._spellings.setdefault(fold(who), who)

    def count(self, view: View, progress: Callable[[int, int], None]) -> None:
        before = State()
        for action in view.actions():
            tosses = action.of(Tossed)
            for toss in tosses:
                if fresh := toss.faces[len(toss.reused) :]:
                    self.faces[self._name(toss.who), toss.sides].update(fresh)
            # An amendment is chosen with the faces already seen, so it has no odds.
            if tosses and "result" in action.outcome and not action.declared.amends:
                self._count_check(view, before, action)
            before.apply(action.public)
            progress(action.number, view.last)

    def _count_check(self, view: View, before: State, action: Action) -> None:
        try:
            expected = _expected_successes(view, before, action, self._settled[tuple(before.entries("house").items())])
        except (Refused, Withheld, *MALFORMED):
            return
        fortune = self.fortunes[self._name(action.declared.args["who"])]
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
            answer = events[index + 1]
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
