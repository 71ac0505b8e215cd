"""The chances of an action's results and of its changes to the sheets."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from math import lcm
from typing import NamedTuple, TypeVar

from rules.common.commands import SESSION_COMMANDS
from rules.engine.events import FACES, NO_OUTCOME, SHAKE, TAKEN_BACK, Answered, Changed, Event, How, Replayed
from rules.engine.game import Game
from rules.engine.sheets import OWN
from rules.engine.state import State
from rules.grammar.line import Line
from rules.grammar.parsing import grammar_of
from rules.notation.outcome import Verdict
from rules.refusal import Refused
from sessions.analysis.odds.branching import BUDGET
from sessions.analysis.odds.supposing import BranchTable, Supposition
from sessions.events import WITHHELD
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.recording.declaring import declaration

T = TypeVar("T", bound=Hashable)
Place = tuple[str, str]  # A character, and a key on their sheet.
NetChanges = tuple[tuple[Place, int], ...]
Ending = tuple[str | None, int | None, NetChanges]  # The result, the total and the changes of one path.

MOST_ANSWERS = 12


class Odds(NamedTuple):
    results: dict[str, Fraction]
    changes: dict[Place, dict[int, Fraction]]
    totals: dict[int, Fraction]


def chance_of_success(game: Game, results: Mapping[str, Fraction] | Mapping[str | None, Fraction]) -> Fraction:
    good = [chance for label, chance in results.items() if label in game.successes]
    return sum(good[1:], good[0]) if good else Fraction()


def net_changes(events: Iterable[Event]) -> NetChanges:
    net: dict[Place, int] = {}
    for event in events:
        if type(event) is Changed and event.who and event.cause != TAKEN_BACK and (by := event.difference) is not None:
            net[event.who, event.key] = net.get((event.who, event.key), 0) + by
    return tuple(sorted(net.items()))


def add_up(paths: Iterable[tuple[T, int, int]]) -> dict[T, Fraction]:
    """Sums whole numbers over each denominator first, since Fraction's own addition is slow."""
    sums: dict[T, dict[int, int]] = {}
    for value, numerator, denominator in paths:
        parts = sums.setdefault(value, {})
        parts[denominator] = parts.get(denominator, 0) + numerator
    chances = {}
    for value, parts in sums.items():
        common = lcm(*parts)
        chances[value] = Fraction(sum(part * (common // denominator) for denominator, part in parts.items()), common)
    return chances


def ending(table: BranchTable) -> Ending:
    outcome = table.run() or NO_OUTCOME
    return outcome.label, outcome.amount, net_changes(table.events[table.answers.first_unknown :])


def _odds(supposed: Supposition) -> Odds:
    game, endings = supposed.view.game, list(supposed.paths(ending))
    results = add_up((label, n, d) for (label, _, _), n, d in endings if label is not None)
    totals = add_up((total, n, d) for (_, total, _), n, d in endings if total is not None)
    moved = add_up((change, n, d) for (_, _, changes), n, d in endings for change in changes if change[1])
    changes: dict[Place, dict[int, Fraction]] = defaultdict(dict)
    shown = {who: supposed.state.sheets[who].shown() for who in {who for (who, _), _ in moved}}
    for ((who, key), amount), chance in moved.items():
        if (name := key.removeprefix(OWN.prefix)) in shown[who]:
            changes[who, name][amount] = chance
    for amounts in changes.values():
        if unchanged := 1 - sum(amounts.values(), Fraction()):
            amounts[0] = unchanged
    command = game.commands[supposed.declared.command]
    ranks: list[str] = list(command.results.terms) if command.results else list(reversed(Verdict))
    return Odds(
        dict(sorted(results.items(), key=lambda item: _rank(item[0], ranks))),
        {place: dict(sorted(amounts.items(), key=lambda item: abs(item[0]))) for place, amounts in changes.items()},
        dict(sorted(totals.items())),
    )


def _rank(label: str, ranks: list[str]) -> int:
    return -ranks.index(label) if label in ranks else int(label) if re.fullmatch("-?[0-9]{1,18}", label) else 1


def odds_of_command(view: View, state: State, at: int, line: Line, budget: int = BUDGET) -> Odds:
    """For a command not yet given, on the state after action `at`."""
    parsed = grammar_of(view.game).parse(line, state, loose=True)
    if parsed.command in SESSION_COMMANDS:
        raise Refused("no-odds-for", command=parsed.command.name)
    if parsed.options.faces is not None:
        raise Refused("odds-with-faces")
    try:
        return _odds(Supposition(view, state, at + 1, declaration(view.game, parsed, None), budget=budget))
    except Withheld:
        raise Refused("odds-on-secret") from None


def odds_of_answers(view: View, state: State, waiting: Action, budget: int = BUDGET) -> dict[str, Odds]:
    """For each answer to the open question, counting changes from `state`, which is the one at the question."""
    question = waiting.question
    if question is None or question.key in (FACES, SHAKE, WITHHELD) or waiting.withheld or waiting.of(Replayed):
        raise Refused("no-answers-to-compare")
    before = state.before(waiting.effective)
    replies = {
        value: Answered(question.who, question.key, value, How.TYPED) for value in question.options[:MOST_ANSWERS]
    }
    try:
        return {
            value: _odds(
                Supposition(view, before, waiting.number, waiting.declared, [*waiting.events, reply], budget=budget)
            )
            for value, reply in replies.items()
        }
    except Withheld:
        raise Refused("odds-on-secret") from None
