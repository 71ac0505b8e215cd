"""Events put into words, one line for each."""

from collections.abc import Iterator

import attrs
import orjson

from rules.common.cast import INTO_VIEW
from rules.engine.events import (
    FACES,
    NO_OUTCOME,
    SHAKE,
    Answered,
    Applied,
    Asked,
    Changed,
    Cut,
    Declared,
    Event,
    How,
    Joined,
    Outcome,
    Overruled,
    Removed,
    Renamed,
    Replayed,
    Resolved,
    Retracted,
    Tossed,
)
from rules.engine.game import Game
from rules.engine.sheets import OWN, is_house_rule
from rules.engine.state import is_restoration
from rules.engine.values import Facts
from rules.engine.wire import fields_of, to_json
from rules.words.spelling import holds
from sessions.events import FIRST_SEEN, WITHHELD, Disclosed, Imported, Opened, Revealed, Sealed
from sessions.reading.actions import Action
from sessions.reading.differences import differences, in_the_end, net_effects
from sessions.reading.sequels import Sequel, Sequels
from sessions.reading.view import View
from sessions.telling.sheets import sheet_parts
from sessions.telling.text import Role, Text, safe
from sessions.telling.wording import Wording

INDENT = 4
_MOST_KEPT = 5_000
_UNASKED = (How.DEFAULT, How.REUSED)
_HEADING_ROLES: dict[str, Role] = {"say": "talk", "chat": "talk", "note": "talk", "scene": "scene"}


@attrs.frozen(eq=False, repr=False)
class Narrator:
    words: Wording
    view: View | None = None  # Without one, a correction cannot tell how the actions that it played again had gone.
    brief: bool = False  # Leaves out the questions that were declined by default, as a retelling would.
    sequels: Sequels = attrs.Factory(dict)  # Shown with the actions that they are about.
    _told: dict[int, tuple[Event, tuple[Role, str]]] = attrs.field(factory=dict, init=False)  # By id, so it holds each.

    @property
    def game(self) -> Game:
        assert self.words.game
        return self.words.game

    def action(self, action: Action, start: int = 0) -> Iterator[Text]:
        """The action's story, from its event number `start` on."""
        for _, text in self.told(action, start):
            yield text

    def told(self, action: Action, start: int = 0) -> Iterator[tuple[Event, Text]]:
        """The events that the story shows, each with its line. The first has the action's number."""
        if start == 0:
            role, text, _ = self.headline(action)
            yield action.events[0], Text(role, f"#{action.number} {text}")
        yield from self.working(action, start)

    def mentions(self, action: Action, text: str) -> bool:
        return holds(" ".join(line.text for line in self.action(action)), text)

    def headline(self, action: Action) -> Text:
        role, text = self._role_and_text(action.events[0])
        return Text(role, text)

    def working(self, action: Action, start: int = 1) -> Iterator[tuple[Event, Text]]:
        """All that comes under the headline. For the GM, lines that the players cannot see are marked."""
        told, view = self._working(action, start), self.view
        if not (view and view.viewer.sees_secrets and action.number and action.has_secret_rows):
            return told
        if action.declared.secret and not action.declared.to:  # Its headline says so.
            return told
        players = view.for_player(action.declared.to[0]) if action.declared.to else view.for_everyone()
        if action.number <= players.sight.whole_to:
            return told
        has_more = players.sight.opened or action.declared.to
        return self._marked(action, players.action(action.number).events if has_more else action.public, start)

    def _marked(self, action: Action, public: list[Event], start: int) -> Iterator[tuple[Event, Text]]:
        hidden = self._not_among(public, action.events)
        net = {self._role_and_text(event)[1] for event in (*public, *net_effects(public))}
        recorded = set(map(id, action.events))
        for event, text in self._working(action, start):
            is_default = type(event) is Answered and event.how is How.DEFAULT  # Nothing happened, so nothing is hidden.
            is_kept = id(event) in hidden if id(event) in recorded else text.text not in net
            if is_kept and not is_default and text.text == self._role_and_text(event)[1]:
                text = text._replace(text=self.words("event.hidden", text=text.text))
            yield event, text

    def _not_among(self, public: list[Event], events: list[Event]) -> set[int]:
        """The ids of those whose line the players lack. It goes by position, since two lines may read the same."""
        from difflib import SequenceMatcher

        theirs, ours = ([self._role_and_text(event)[1] for event in some] for some in (public, events))
        blocks = SequenceMatcher(None, ours, theirs).get_matching_blocks()
        shown = {index for first, _, size in blocks for index in range(first, first + size)}
        return {id(event) for index, event in enumerate(events) if index not in shown}

    def _working(self, action: Action, start: int) -> Iterator[tuple[Event, Text]]:
        events, first = action.events, action.events[0]
        if type(first) is Opened and first.imported:
            return  # Its seal is for any play that follows, and says nothing of the imported dice.
        is_printed = type(first) is Declared and isinstance(first.args, Imported)  # Its faces are in its text.
        retraction = action.retraction
        goes_back_and_forth = retraction is not None and bool(retraction.later or retraction.back)
        for event in action.own_events[max(start, 1) :]:
            if (is_printed and type(event) is Tossed) or (goes_back_and_forth and is_restoration(event)):
                continue
            if (type(event) is not Asked or event is events[-1]) and (text := self.event(event)):
                yield event, text
        if goes_back_and_forth:
            yield from self._aftermath(action, start)
        yield from ((first, self.sequel(sequel)) for sequel in self.sequels.get(action.number, ()))

    def sequel(self, sequel: Sequel) -> Text:
        return Text("notice", self.words(f"sequel.{sequel.fate}", by=sequel.by, text=sequel.text), INDENT)

    def _aftermath(self, action: Action, start: int) -> Iterator[tuple[Event, Text]]:
        """The later actions that came out otherwise, and then what all of it did to the sheets."""
        words, fresh = self.words, set(map(id, action.events[start:]))
        changed = differences(self.view, action) if self.view else []
        for was, now, faces in changed:
            if not (told := [event for event in now.events if id(event) in fresh]):
                continue
            if told[0] is now.declared:
                yield (
                    told[0],
                    Text("notice", words("event.replayed", number=now.number, text=self.heading(now.declared)), INDENT),
                )
            for event in told:
                is_shown = type(event) not in (Declared, Applied, Asked) or event is action.question
                if (
                    is_shown
                    and not (type(event) is Answered and event.how is not How.TYPED)
                    and (text := self.event(event))
                ):
                    yield event, text._replace(indent=2 * INDENT)
            before = self._outcome(Resolved(was.outcome))[1] if was.outcome != now.outcome else ""
            if (before or faces.dropped) and not now.question:
                yield told[0], Text("aside", words("event.was", was=before, dropped=faces.dropped or None), 2 * INDENT)
        if action.question:
            return
        assert action.retraction
        if self.view and (same := action.retraction.later - len(changed)):
            yield action.retraction, Text("aside", words("event.replayed-alike", count=same), INDENT)
        if net := [(effect, text) for effect in in_the_end(action) if (text := self.event(effect))]:
            yield action.retraction, Text("notice", words("event.in-the-end"), INDENT)
            yield from ((effect, text._replace(indent=2 * INDENT)) for effect, text in net)

    def event(self, event: Event) -> Text | None:
        """None for bookkeeping that the story does without."""
        role, text = self._role_and_text(event)
        return Text(role, text, INDENT) if text else None

    def any_event(self, event: Event) -> Text:
        """Bookkeeping too, in its stored form."""
        if told := self.event(event):
            return told
        fields = " ".join(f"{key}={value}" for key, value in orjson.loads(to_json(event)).items())
        return Text("aside", safe(f"{event.wire} {fields}"), INDENT)

    def _role_and_text(self, event: Event) -> tuple[Role, str]:
        """Play repeats itself, and the codec then gives the same object again, so its words are kept too."""
        if type(event) in (Declared, Tossed):
            return self._word(event)
        if (kept := self._told.get(id(event))) is None:
            if len(self._told) >= _MOST_KEPT:
                self._told.clear()
            kept = self._told[id(event)] = event, self._word(event)
        return kept[1]

    def _word(self, event: Event) -> tuple[Role, str]:
        words = self.words
        match event:
            case Declared():
                return _HEADING_ROLES.get(event.command, "heading"), self.heading(event)
            case Applied():
                variant = self.game.step_variant(event.rule, event.facts)
                return "step", self._worded(f"step.{event.rule}{f'.{variant}' if variant else ''}", event.facts)
            case Tossed():
                facts = {"who": event.who, "why": event.why, "faces": event.faces, "reused": len(event.reused) or None}
                facts |= {"sides": event.sides, "count": len(event.faces)}
                return "toss", words.fill("event.rolled" if event.sides else "event.tossed", facts)
            case Changed():
                return "change", "" if event.cause == FIRST_SEEN else self.change(event)
            case Resolved():
                return self._outcome(event)
            case Asked():
                return "question", self.question(event)
            case Answered() if event.key == SHAKE:
                return "notice", "" if event.value else words("event.unshaken", who=event.who)
            case Answered():
                if not event.value or (self.brief and event.how in _UNASKED and is_declined(event)):
                    return "answer", ""
                text = self.answer(event)
                return "answer", text if event.how is How.TYPED else words("event.answered", text=text, how=event.how)
            case Joined():
                sheet = self.game.sheet.from_entries(event.sheet)
                return "change", words("event.joined", who=event.who, sheet=sheet_parts(words, sheet).summary())
            case Removed():
                return "change", "" if event.cause == INTO_VIEW else words("event.removed", who=event.who)
            case Renamed():
                return "change", words("event.renamed", who=event.who, name=event.name) if event.cause else ""
            case Opened():
                return "title", words.fill("event.imported" if event.imported else "event.opened", fields_of(event))
            case Retracted():
                return "notice", words("event.retracted", gone=_numbered(event.gone), back=_numbered(event.back))
            case Overruled() | Revealed() | Sealed():
                return "notice", words.fill(f"event.{event.wire}", fields_of(event))
            case Disclosed():
                return "notice", words("event.disclosed-all") if event.everything else ""
            case Cut() | Replayed():
                pass
        return "plain", ""

    def _worded(self, key: str, facts: Facts) -> str:
        """A file from a later version may hold steps that this one has no words for."""
        return (
            self.words.fill(key, facts)
            if key in self.words
            else safe(f"{key.partition('.')[2]} {to_json(facts).decode()}")
        )

    def heading(self, declared: Declared) -> str:
        text = self._worded(f"do.{declared.command}", fields_of(declared.args))
        secret = declared.secret and declared.command != WITHHELD and not declared.to
        if declared.amends or secret or declared.to or declared.why:
            return self.words(
                "event.declared", text=text, amends=declared.amends, secret=secret, to=declared.to, why=declared.why
            )
        return text

    def answer(self, answer: Answered) -> str:
        key = self.words.first(f"answered.{answer.key}.{answer.value}", f"answered.{answer.key}", "answered")
        return self.words(key, who=answer.who, key=answer.key, value=answer.value)

    def question(self, asked: Asked) -> str:
        facts = asked.facts
        if asked.key == FACES:
            key = "ask.faces-until" if "until" in facts else "ask.dice" if facts.get("sides") else "ask.coins"
        else:
            key = f"ask.{asked.key}"
        return self._worded(key, {"who": asked.who, **facts})

    def change(self, change: Changed) -> str:
        ours = change.who is None or self.game.has_key(change.key)
        kind, _, name = change.key.removeprefix("=").partition(":") if ours else ("", "", "")
        if ours and change.key.startswith("=") and f"change.{kind}" not in self.words:
            kind = kind if f"change.{kind}.on" in self.words else "bookkeeping"
        if is_house_rule(change) and (change.before, change.after) == (None, self.game.house.defaults().get(name)):
            return ""
        state = "on" if change.after else "off"
        general = (
            "change.board" if change.who is None else "change.sheet" if change.before is not None else "change.new"
        )
        key = self.words.first(f"change.{kind}.{state}", f"change.{kind}", general)
        cause = change.cause if f"cause.{change.cause}" in self.words else None
        if not (ours or change.key.removeprefix(OWN.prefix) in self.game.sheet.USUAL):
            key = f"{key}-free"
        facts = {
            "who": change.who,
            "key": change.key.removeprefix(OWN.prefix),
            "name": name,
            "before": change.before,
            "after": change.after,
        }
        return self.words.fill(key, facts | {"cause": cause})

    def outcome(self, outcome: Outcome) -> Text:
        text = "" if outcome is NO_OUTCOME else self.words.fill(outcome.told_as, fields_of(outcome))
        return Text(self.role_of(outcome.verdict), text)

    def role_of(self, verdict: str | None) -> Role:
        return "heading" if verdict is None else "good" if verdict in self.game.successes else "bad"

    def _outcome(self, resolved: Resolved) -> tuple[Role, str]:
        words, (role, text, _) = self.words, self.outcome(resolved.outcome)
        text = text and words(words.first(f"event.{resolved.outcome.told_as}", "event.outcome"), text=text)
        return role, words("event.unused", text=text, unused=resolved.unused) if resolved.unused else text


def is_declined(answer: Answered) -> bool:
    return answer.value in ("no", "none", "0")


def _numbered(actions: tuple[int, ...]) -> list[str]:
    return [f"#{number}" for number in actions]
