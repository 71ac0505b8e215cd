"""Events put into words, one line for each."""

from collections.abc import Iterator, Mapping

from rules.engine.events import (
    Answered,
    Applied,
    Asked,
    Changed,
    Declared,
    Event,
    Facts,
    Joined,
    Overruled,
    Removed,
    Resolved,
    Tossed,
)
from sessions.events import CHAT, CODEC, IMPORTED_COMMANDS, WITHHELD, Cut, Opened, Retracted, Revealed, Sealed
from sessions.reading.actions import Action
from sessions.telling.sheets import sheet_parts
from sessions.telling.text import Text, safe
from sessions.telling.wording import Wording

INDENT = 4
_HEADING_ROLES = {"say": "talk", CHAT: "talk", "note": "talk", "scene": "scene"}


class Narrator:
    """A `brief` one leaves out the questions that were declined by default, as a retelling would.

    `rulings` are shown with the actions that they are about.
    """

    def __init__(self, words: Wording, *, brief: bool = False, rulings: Mapping[int, list[Action]] = {}) -> None:
        self._rulings = rulings
        self._brief = brief
        assert words.game
        self.words = words
        self.game = words.game

    def action(self, action: Action, start: int = 0) -> Iterator[Text]:
        """The action's story, from its event number `start` on."""
        for _, text in self.told(action, start):
            yield text

    def told(self, action: Action, start: int = 0) -> Iterator[tuple[Event, Text]]:
        """The events that the story shows, each with its line."""
        events = action.events
        command = events[0].command if type(events[0]) is Declared else ""
        if type(events[0]) is Opened and events[0].imported:
            events = events[:1]  # Its seal is for any play that follows, and says nothing of the imported dice.
        for index in range(start, len(events)):
            event = events[index]
            answered = type(event) is Asked and index + 1 < len(events)
            text = None if answered else self.event(event, command)
            if index == 0:  # Even a blank imported message has its heading.
                yield event, Text(text.role if text else "talk", f"#{action.number} {text.text if text else ''}")
            elif text:
                yield event, text
        for ruling in self._rulings.get(action.number, ()):
            told = self.words("event.ruled-later", number=ruling.number, text=ruling.declared.args["text"])
            yield ruling.declared, Text("notice", told, INDENT)

    def event(self, event: Event, command: str = "") -> Text | None:
        """None for bookkeeping that the story does without."""
        role, text = self._role_and_text(event, command)
        return Text(role, text, INDENT) if text else None

    def any_event(self, event: Event, command: str = "") -> Text:
        """Bookkeeping too, in its stored form."""
        fields = " ".join(f"{key}={value}" for key, value in CODEC.fields(event).items())
        return self.event(event, "" if type(event) is Tossed else command) or Text(
            "aside", safe(f"{event.wire} {fields}"), INDENT
        )

    def _role_and_text(self, event: Event, command: str) -> tuple[str, str]:
        words = self.words
        match event:
            case Declared():
                return _HEADING_ROLES.get(event.command, "heading"), self.heading(event)
            case Applied():
                return "step", self._worded(f"step.{event.rule}", event.facts)
            case Tossed():
                if command in IMPORTED_COMMANDS:
                    return "toss", ""
                facts = {"who": event.who, "why": event.why, "faces": event.faces, "reused": len(event.reused) or None}
                facts |= {"sides": event.sides, "count": len(event.faces)}
                return "toss", words.fill("event.rolled" if event.sides else "event.tossed", facts)
            case Changed():
                return "change", self._change(event)
            case Resolved():
                return self._outcome(event, command)
            case Asked():
                return "question", self.question(event)
            case Answered():
                if not event.value or (self._brief and event.how == "default" and event.value in ("no", "none", "0")):
                    return "answer", ""
                return "answer", words("event.answered", who=event.who, key=event.key, value=event.value, how=event.how)
            case Joined():
                return "change", words("event.joined", who=event.who, sheet=sheet_parts(words, event.sheet).summary())
            case Opened():
                return "title", words.fill("event.imported" if event.imported else "event.opened", CODEC.fields(event))
            case Overruled() | Removed() | Retracted() | Revealed() | Sealed():
                return "notice", words.fill(f"event.{event.wire}", CODEC.fields(event))
            case Cut():
                pass
        return "plain", ""

    def _worded(self, key: str, facts: Facts) -> str:
        """A file from a later version may hold steps that this one has no words for."""
        return self.words.fill(key, facts) if key in self.words else safe(f"{key.partition('.')[2]} {facts}")

    def heading(self, declared: Declared) -> str:
        text = self._worded(f"do.{declared.command}", declared.args)
        secret = declared.secret and declared.command != WITHHELD
        if declared.amends or secret or declared.why:
            return self.words("event.declared", text=text, amends=declared.amends, secret=secret, why=declared.why)
        return text

    def question(self, asked: Asked) -> str:
        facts = asked.facts
        if asked.key == "faces":
            key = "ask.faces-until" if "until" in facts else "ask.dice" if facts.get("sides") else "ask.coins"
        else:
            key = f"ask.{asked.key}"
        return self._worded(key, {"who": asked.who, **facts})

    def _change(self, change: Changed) -> str:
        ours = change.who is None or self.game.has_key(change.key)
        kind, _, name = change.key.partition(":") if ours else ("", "", "")
        if (
            kind == "house"
            and name in self.game.house
            and (change.before, change.after) == (None, self.game.house[name].default)
        ):
            return ""
        state = "on" if change.after else "off"
        general = (
            "change.board" if change.who is None else "change.sheet" if change.before is not None else "change.new"
        )
        key = self.words.first(f"change.{kind}.{state}", f"change.{kind}", general)
        cause = change.cause if f"cause.{change.cause}" in self.words else None
        facts = {"who": change.who, "key": change.key, "name": name, "before": change.before, "after": change.after}
        return self.words.fill(key, facts | {"cause": cause})

    def _outcome(self, resolved: Resolved, command: str) -> tuple[str, str]:
        outcome = resolved.outcome
        result, command = outcome.get("result"), command or ("roll" if "text" in outcome else "")
        key = "outcome.draw" if outcome.get("winner", "") is None else self.words.first(f"outcome.{command}", "outcome")
        text = self.words.fill(key, outcome) if outcome else ""
        if resolved.unused:
            text = self.words("event.unused", text=text, unused=resolved.unused)
        return "heading" if not isinstance(result, str) else "good" if result in self.game.successes else "bad", text
