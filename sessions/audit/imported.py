"""Checking imported actions. Their dice were rolled elsewhere, so they can be consistent but never proved honest."""

from collections.abc import Iterator

from rules.events import Changed
from rules.state import State
from sessions.actions import Action
from sessions.audit.findings import Finding
from sessions.importing.printed import read_rolls
from sessions.importing.transcribe import CHAT, CHAT_ROLL, CHAT_STATUS


class ImportCheck:
    def __init__(self) -> None:
        self.checked = self.unchecked = 0

    def check(self, action: Action, state: State) -> Iterator[Finding]:
        number, command, args = action.number, action.declared.command, action.declared.args
        changes = action.of(Changed)
        if action.withheld:
            yield Finding(number, "withheld", "secret", {}, changes)
        elif command == CHAT_STATUS:
            known = state.sheets.get(str(args.get("who")), {}).get(str(args.get("key")))
            if changes != [Changed(str(args.get("key")), known, args.get("to"), args.get("who"))]:
                yield Finding(number, "differs", "wrong-start", {}, changes)
            elif known not in (None, args.get("from")):
                facts = {"who": args["who"], "key": args["key"], "known": known, "start": args.get("from")}
                yield Finding(number, "gap", "status", facts)
        elif changes or command not in (CHAT, CHAT_ROLL):
            yield Finding(number, "differs", "malformed")
        elif command == CHAT_ROLL:
            output = str(args.get("output"))
            readings = read_rolls(str(args.get("answers", args.get("text"))), output)
            checked = any(reading.checked for reading in readings)
            self.checked += checked
            self.unchecked += not checked
            wrong = next((reading.expected for reading in readings if reading.expected is not None), None)
            if wrong is not None:
                facts = {"who": args.get("who"), "printed": output, "worked": wrong}
                yield Finding(number, "differs", "sum" if wrong else "impossible-face", facts)
