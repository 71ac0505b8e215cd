"""One viewer's page as it stands: the latest entries, the sheets and what is asked of them, each as HTML."""

from collections.abc import Iterable, Iterator

import attrs

from rules.engine.events import Tossed, is_shake
from rules.engine.state import State, effects_in
from rules.grammar.line import quote
from sessions.analysis.explaining import findings_on
from sessions.analysis.odds.hindsight import Hindsight
from sessions.events import Disclosed
from sessions.reading.actions import Action
from sessions.reading.marks import subject_of
from sessions.reading.sequels import Sequels, TakenBack, sequels_from
from sessions.reading.shakes import witnesses
from sessions.reading.view import View
from sessions.recording.seats import characters_of, is_for
from sessions.telling.json_lines import JsonObject
from sessions.telling.json_views import question_view
from sessions.telling.live.choices import Choices
from sessions.telling.narration import Narrator
from sessions.telling.pages.cards import board_of, card_of, cast_of
from sessions.telling.pages.entries import ODDS_BUDGET, Entries, Notice
from sessions.telling.pages.rendering import TEMPLATES, Anchors
from sessions.telling.story import Storyteller
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

WINDOW = 50  # Actions.
_ANCHORS = Anchors(range(10**9))


def _part(name: str, **values: object) -> str:
    """One of the macros in live.html."""
    return str(getattr(TEMPLATES.get_template("live.html").module, name)(**values))


@attrs.define(eq=False)
class Feed:
    words: Wording
    player: str | None  # None for the table's, which only watches.
    view: View = attrs.field(init=False)
    state: State = attrs.field(init=False)
    entries: dict[int, str] = attrs.Factory(dict)  # Empty for an action that the story leaves out.
    edition: int = 0  # Goes up whenever earlier entries may have changed.
    sheets: str = ""
    prompt: str = ""
    question: JsonObject | None = None
    _before_latest: State = attrs.field(init=False)
    _was_waiting: bool = False

    def catch_up(self, table: View) -> None:
        """`table` is any view of the session as it now is."""
        if self.entries and self.view.end == table.end:
            return
        self.view = view = table.for_player(self.player) if self.player else table.for_everyone()
        latest = next(reversed(self.entries), 0)
        is_near = self.entries and view.last - latest < WINDOW
        fresh = list(view.actions(latest)) if is_near else []
        grown = fresh if self._was_waiting else fresh[1:]
        if grown and not any(map(_bears_on_earlier_ones, grown)):
            self._tell(grown, self._before_latest if self._was_waiting else self.state, {})
        else:
            first = max(view.last - WINDOW + 1, 0)
            self.entries, self.edition = {}, self.edition + 1
            self._tell(fresh := list(view.actions(first)), view.state_before(first), sequels_from(view, first))
        for number in list(self.entries)[:-WINDOW]:
            del self.entries[number]
        self._ask(fresh[-1])

    def _tell(self, actions: list[Action], state: State, sequels: Sequels) -> None:
        for action, html in self._entries(actions, state, sequels):
            self.entries[action.number] = html
            if action is actions[-1]:
                self._before_latest = state.copy()
        self.state, self.sheets = state, self._sheets(state, actions[-1])

    def _entries(self, actions: Iterable[Action], state: State, sequels: Sequels) -> Iterator[tuple[Action, str]]:
        """`state` takes each action once its entry has been given."""
        entries = Entries(Storyteller(Narrator(self.words, self.view, brief=True, sequels=sequels)), None)
        for action in actions:
            entry, is_whisper = entries.entry(action, state), bool(action.number and action.declared.to)
            if entry and entry.opens and _has_unshaken_faces(action):
                entry = entry._replace(notices=[Notice(self.words("seat.unshaken"), "", False)])
            yield (
                action,
                _part("article", entry=entry, anchors=_ANCHORS, words=self.words, is_whisper=is_whisper)
                if entry
                else "",
            )
            self.view.apply(action, state)

    def _sheets(self, state: State, latest: Action) -> str:
        words, viewer, before = self.words, self.view.viewer, self._before_latest
        cast, touched = cast_of(state), {effect.who for effect in effects_in(latest.effective)} & before.sheets.keys()
        own = characters_of(state, self.player) if self.player else []
        cards = [
            card_of(words, viewer, state, who, card_of(words, viewer, before, who) if who in touched else None)
            for who in sorted(cast, key=lambda who: who not in own)
        ]
        return _part("sheets", board=board_of(words, state, cast), cards=cards, own=list(map(safe_name, own)))

    def _ask(self, latest: Action) -> None:
        self._was_waiting = latest.question is not None
        own = characters_of(self.state, self.player) if self.player else []
        self.question, prompt = None, None
        if self.player and latest.question and is_for(self.view, self.state, latest, self.player):
            self.question = question_view(latest, latest.question)
            prompt = None if is_shake(latest.question) else self.choices().prompt(latest)
        turns = self.state.board.turns()
        turn = turns._replace(acting=tuple(who for who in turns.acting if who in own))
        self.prompt = _part(
            "prompt",
            words=self.words,
            prompt=prompt,
            is_waiting=self._was_waiting,
            turn=turn,
            speakers=[(who, quote(who)) for who in own],
        )

    def choices(self) -> Choices:
        assert self.player
        return Choices(self.words, self.view, self.state, self.player)

    def step(self, typed: list[str]) -> str:
        return _part("step", words=self.words, step=self.choices().step(typed), typed=typed)

    def earlier(self, first: int, last: int) -> dict[int, str]:
        view = self.view
        told = self._entries(view.actions(first, last), view.state_before(first), sequels_from(view, first))
        return {action.number: html for action, html in told}

    def working(self, number: int) -> str:
        view, action = self.view, self.view.action(number)
        findings, _, before = findings_on(view, number) if number else ([], None, view.game.new_state())
        teller = Storyteller(Narrator(self.words, view, brief=True, sequels=TakenBack(view)))
        entry = Entries(teller, Hindsight(view, ODDS_BUDGET), True).entry(action, before, findings)
        return _part("inside", entry=entry, anchors=_ANCHORS)


def _bears_on_earlier_ones(action: Action) -> bool:
    return bool(action.number and (action.retraction or subject_of(action.declared) or action.of(Disclosed)))


def _has_unshaken_faces(action: Action) -> bool:
    shaken = witnesses(action.events)
    return any(toss.draw is not None and id(toss) not in shaken for toss in action.of(Tossed))
