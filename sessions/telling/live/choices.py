"""Acting by tapping: the buttons that come next in a command, and those of a question, each with its odds."""

from contextlib import suppress
from typing import NamedTuple

import attrs

from rules.engine.commands import Command, Context, Takes
from rules.engine.events import HEADS, NO_OUTCOME, TAILS
from rules.engine.state import State
from rules.grammar.completion import Next, next_argument
from rules.grammar.kinds import ACTION
from rules.grammar.line import Line, quote
from rules.grammar.parsing import grammar_of
from rules.refusal import Refused
from sessions.analysis.odds.chances import odds_of_answers, odds_of_command
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.recording.seats import characters_of, read_for
from sessions.telling.narration import Narrator
from sessions.telling.reports.odds import comparison, in_brief
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

_BUDGET = 2_000  # Branches for one button, since the whole table waits while they are followed.
_MOST_WITH_ODDS = 30
_LOOK_BACK = 12  # Actions that may be answered.
_NO_ODDS = ("odds-on-secret", "odds-budget")


class Button(NamedTuple):
    label: str
    words: list[str]  # All of the command so far.
    odds: str = ""

    @property
    def command(self) -> str:
        return " ".join(map(quote, self.words))


class Group(NamedTuple):
    heading: str
    buttons: list[Button]


class Step(NamedTuple):
    so_far: str
    groups: list[Group]
    typing: str = ""  # What may be typed instead.
    ready: Button | None = None
    problem: str = ""


class Prompt(NamedTuple):
    """A question, with its answers or else a place for faces."""

    id: str
    text: str
    answers: list[Button]
    coins: list[Button]


@attrs.frozen(eq=False)
class Choices:
    """It has only what the player can see, so neither a button nor its odds can tell of anything else."""

    _words: Wording
    _view: View
    _state: State
    _player: str

    def step(self, typed: list[str]) -> Step:
        if not typed:
            return Step("", self._commands())
        words, game = self._words, self._view.game
        rest = (self._option_name(word) if word.startswith("--") else safe_name(word) for word in typed[1:])
        so_far = " › ".join([words.form(typed[0], "command"), *rest])
        try:
            command = grammar_of(game).command(Line(typed))
            following = next_argument(command, Context(game, self._state), Line(typed))
            ready = self._if_whole(words("seat.go"), typed)
        except Refused as refusal:
            problem = Refused("rests-on-hidden") if refusal.key == "odds-on-secret" else refusal
            return Step(so_far, [], problem=words.problem(problem))
        label = words.form(f" {following.param.kind.label}", "spelling").strip() if following.param else ""
        groups = [Group(label, self._values(typed, following))]
        if following.may_take_options:
            groups.append(Group(words("seat.options"), self._options(command, typed)))
        return Step(so_far, [group for group in groups if group.buttons], label, ready)

    def _commands(self) -> list[Group]:
        """For each of their characters, whoever has the turn first. A game's own come before the common ones."""
        deeds = [
            one for one in self._view.game.commands.values() if one.for_players and not (one.is_talk or one.public)
        ]
        deeds.sort(key=lambda command: command.name == "roll")
        acting = self._state.board.turns().acting
        groups = []
        for who in sorted(characters_of(self._state, self._player), key=lambda who: who not in acting):
            buttons = (self._button(self._words.form(deed.name, "command"), [deed.name, who]) for deed in deeds)
            groups.append(Group(safe_name(who), list(filter(None, buttons))))
        return groups

    def _values(self, typed: list[str], following: Next) -> list[Button]:
        if following.param and following.param.kind is ACTION:
            return self._earlier_actions(typed)
        foreign = self._words.in_other_languages() - self._state.sheets.keys()
        values = [value for value in dict.fromkeys(following.values) if value.partition(":")[0] not in foreign]
        if following.param and following.param.takes is Takes.WORDS and typed[2:]:
            return []
        weighed = (self._button(safe_name(value), [*typed, value]) for value in values[:_MOST_WITH_ODDS])
        return [
            *filter(None, weighed),
            *(Button(safe_name(value), [*typed, value]) for value in values[_MOST_WITH_ODDS:]),
        ]

    def _earlier_actions(self, typed: list[str]) -> list[Button]:
        view, narrator = self._view, Narrator(self._words)
        lately = (action for action in view.actions(max(view.last - _LOOK_BACK, 1)) if action.outcome is not NO_OUTCOME)
        labels = {action.number: f"#{action.number} {narrator.headline(action).text}" for action in lately}
        return list(filter(None, (self._button(labels[number], [*typed, str(number)]) for number in reversed(labels))))

    def _options(self, command: Command, typed: list[str]) -> list[Button]:
        own = (spelling for spelling, option in command.signature.options.items() if option.for_players)
        return [Button(self._option_name(spelling), [*typed, spelling]) for spelling in own]

    def _option_name(self, spelling: str) -> str:
        key = f"seat.option.{spelling[2:]}"
        return self._words.raw(key) if key in self._words else self._words.form(spelling, "option").lstrip("-")

    def _button(self, label: str, words: list[str]) -> Button | None:
        """None if it would make a command that is refused."""
        try:
            return self._if_whole(label, words) or Button(label, words)
        except Refused:
            return None

    def _if_whole(self, label: str, words: list[str]) -> Button | None:
        view, line = self._view, Line(words)
        try:
            command, args, _ = read_for(view, self._state, line, self._player)
        except Refused as refusal:
            if refusal.key in ("missing-argument", "needs-value"):
                return None
            raise
        if any(option.is_needed and getattr(args, option.key) is None for option in command.signature.options.values()):
            return None
        try:
            odds = odds_of_command(view, self._state, view.last, line, _BUDGET)
        except Refused as refusal:
            if refusal.key not in _NO_ODDS:
                raise
            return Button(label, words)
        return Button(label, words, " · ".join(in_brief(self._words, odds)))

    def prompt(self, waiting: Action) -> Prompt:
        words, question, odds = self._words, waiting.question, dict[str, list[str]]()
        assert question
        with suppress(Refused):
            odds = comparison(words, odds_of_answers(self._view, self._state, waiting, _BUDGET), question.who)
        answers = [
            Button(
                words.form(option, "answer"),
                ["answer", option, "--to", waiting.question_id],
                " · ".join(filter(None, odds.get(option, ()))),
            )
            for option in question.options[:_MOST_WITH_ODDS]
        ]
        wants_coins = not (question.options or question.facts.get("sides"))
        coins = [Button(words.form(face, "faces"), [face]) for face in (HEADS, TAILS) if wants_coins]
        return Prompt(waiting.question_id, Narrator(words).question(question), answers, coins)
