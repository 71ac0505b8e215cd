"""Checking imported actions. Their dice were rolled elsewhere, so they can be consistent but never proved honest."""

from collections.abc import Iterator

from rules.engine.events import EFFECTS, Changed, Joined
from rules.engine.state import State
from sessions.audit.findings import Finding
from sessions.events import CHAT, CHAT_ROLL, CHAT_STATUS
from sessions.importing.printed import read_rolls
from sessions.importing.transcribe import REVISION, tosses_in
from sessions.reading.actions import Action


class ImportCheck:
    def __init__(self) -> None:
        self.checked = self.unchecked = 0

    def check(self, action: Action, state: State, *, counted: bool) -> Iterator[Finding]:
        number, command, args = action.number, action.declared.command, action.declared.args
        changes = [event for event in action.events if isinstance(event, EFFECTS)]
        if action.withheld:
            yield Finding(number, "withheld", "secret", {}, changes)
        elif command == CHAT_STATUS:
            who, key = str(args.get("who")), str(args.get("key"))
            known = state.sheets.get(who, {}).get(key)
            joined = [] if who in state.sheets else [Joined(who, {})]
            if action.events[1:] != [*joined, Changed(key, known, args.get("to"), who)]:
                yield Finding(number, "differs", "wrong-start", {}, changes)
            elif known not in (None, args.get("from")):
                facts = {"who": args["who"], "key": args["key"], "known": known, "start": args.get("from")}
                yield Finding(number, "gap", "status", facts)
        elif changes or not (command == CHAT_ROLL or (command == CHAT and len(action.events) == 1)):
            yield Finding(number, "differs", "malformed")
        elif command == CHAT_ROLL:
            output = str(args.get("output"))
            readings = read_rolls(str(args.get("answers", args.get("text"))), output)
            # A later reader may find more faces in the same text.
            if action.declared.revision == REVISION and action.events[1:] != tosses_in(str(args.get("who")), readings):
                yield Finding(number, "differs", "malformed")
            if counted:
                checked = sum(reading.checked for reading in readings)
                self.checked += checked
                self.unchecked += len(readings) - checked
            wrong = next((reading.expected for reading in readings if reading.expected is not None), None)
            if wrong is not None:
                facts = {"who": args.get("who"), "printed": output, "worked": wrong}
                yield Finding(number, "differs", "sum" if wrong else "impossible-face", facts)
