"""Events put into words, one line for each."""

from collections.abc import Iterator, Mapping

import attrs
import orjson

from rules.common.cast import INTO_VIEW
from rules.engine.events import (
    FACES,
    NO_OUTCOME,
    Answered,
    Applied,
    Asked,
    Changed,
    Cut,
    Declared,
    Event,
    How,
    Joined,
    Overruled,
    Removed,
    Renamed,
    Resolved,
    Retracted,
    Tossed,
)
from rules.engine.game import Game
from rules.engine.sheets import OWN, is_house_rule
from rules.engine.values import Facts
from rules.engine.wire import fields_of, to_json
from sessions.events import WITHHELD, Imported, Opened, Revealed, Sealed
from sessions.reading.actions import Action
from sessions.telling.sheets import sheet_parts
from sessions.telling.text import Role, Text, safe
from sessions.telling.wording import Wording

INDENT = 4
_HEADING_ROLES: dict[str, Role] = {"say": "talk", "chat": "talk", "note": "talk", "scene": "scene"}


@attrs.frozen(eq=False, repr=False)
class Narrator:
    words: Wording
    brief: bool = False  # Leaves out the questions that were declined by default, as a retelling would.
    rulings: Mapping[int, list[Action]] = attrs.Factory(dict)  # Shown with the actions that they are about.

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

    def headline(self, action: Action) -> Text:
        role, text = self._role_and_text(action.events[0])
        return Text(role, text)

    def working(self, action: Action, start: int = 1) -> Iterator[tuple[Event, Text]]:
        """All that comes under the headline."""
        events, first = action.events, action.events[0]
        if type(first) is Opened and first.imported:
            return  # Its seal is for any play that follows, and says nothing of the imported dice.
        is_printed = type(first) is Declared and isinstance(first.args, Imported)  # Its faces are in its text.
        for index in range(max(start, 1), len(events)):
            event = events[index]
            hidden = (type(event) is Asked and index + 1 < len(events)) or (is_printed and type(event) is Tossed)
            if not hidden and (text := self.event(event)):
                yield event, text
        for ruling in self.rulings.get(action.number, ()):
            told = self.words.fill("event.ruled-later", {"number": ruling.number, **fields_of(ruling.declared.args)})
            yield ruling.declared, Text("notice", told, INDENT)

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
        words = self.words
        match event:
            case Declared():
                return _HEADING_ROLES.get(event.command, "heading"), self.heading(event)
            case Applied():
                return "step", self._worded(f"step.{event.rule}", event.facts)
            case Tossed():
                facts = {"who": event.who, "why": event.why, "faces": event.faces, "reused": len(event.reused) or None}
                facts |= {"sides": event.sides, "count": len(event.faces)}
                return "toss", words.fill("event.rolled" if event.sides else "event.tossed", facts)
            case Changed():
                return "change", self._change(event)
            case Resolved():
                return self._outcome(event)
            case Asked():
                return "question", self.question(event)
            case Answered():
                if not event.value or (self.brief and event.how is How.DEFAULT and event.value in ("no", "none", "0")):
                    return "answer", ""
                return "answer", words("event.answered", who=event.who, key=event.key, value=event.value, how=event.how)
            case Joined():
                sheet = self.game.sheet.from_entries(event.sheet)
                return "change", words("event.joined", who=event.who, sheet=sheet_parts(words, sheet).summary())
            case Removed():
                return "change", "" if event.cause == INTO_VIEW else words("event.removed", who=event.who)
            case Renamed():
                return "change", words("event.renamed", who=event.who, name=event.name) if event.cause else ""
            case Opened():
                return "title", words.fill("event.imported" if event.imported else "event.opened", fields_of(event))
            case Overruled() | Retracted() | Revealed() | Sealed():
                return "notice", words.fill(f"event.{event.wire}", fields_of(event))
            case Cut():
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
        secret = declared.secret and declared.command != WITHHELD
        if declared.amends or secret or declared.why:
            return self.words("event.declared", text=text, amends=declared.amends, secret=secret, why=declared.why)
        return text

    def question(self, asked: Asked) -> str:
        facts = asked.facts
        if asked.key == FACES:
            key = "ask.faces-until" if "until" in facts else "ask.dice" if facts.get("sides") else "ask.coins"
        else:
            key = f"ask.{asked.key}"
        return self._worded(key, {"who": asked.who, **facts})

    def _change(self, change: Changed) -> str:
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
        if not ours:
            key = f"{key}-free"
        facts = {
            "who": change.who,
            "key": change.key.removeprefix(OWN.prefix),
            "name": name,
            "before": change.before,
            "after": change.after,
        }
        return self.words.fill(key, facts | {"cause": cause})

    def _outcome(self, resolved: Resolved) -> tuple[Role, str]:
        outcome = resolved.outcome
        text = "" if outcome is NO_OUTCOME else self.words.fill(outcome.told_as, fields_of(outcome))
        if resolved.unused:
            text = self.words("event.unused", text=text, unused=resolved.unused)
        return (
            "heading" if outcome.verdict is None else "good" if outcome.verdict in self.game.successes else "bad",
            text,
        )
