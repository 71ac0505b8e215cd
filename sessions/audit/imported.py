"""Checking imported actions. Their dice were rolled elsewhere, so they can be consistent but never proved honest."""

from collections.abc import Iterator

import attrs

from rules.engine.events import EFFECTS
from rules.engine.state import State
from sessions.audit.findings import Finding
from sessions.events import Chat, ChatRoll, ChatStatus
from sessions.importing.printed import read_rolls
from sessions.importing.transcribe import REVISION, effects_of, tosses_in
from sessions.reading.actions import Action


@attrs.define(eq=False)
class ImportCheck:
    checked: int = 0
    unchecked: int = 0

    def check(self, action: Action, state: State, *, counted: bool) -> Iterator[Finding]:
        args = action.declared.args
        changes = [event for event in action.events if isinstance(event, EFFECTS)]
        if action.withheld:
            yield Finding(action.number, "withheld", "secret", {}, changes)
        elif isinstance(args, ChatStatus):
            yield from _check_status(action, args, state)
        elif isinstance(args, ChatRoll) and not changes:
            yield from self._check_roll(action, args, counted)
        elif not isinstance(args, Chat) or len(action.events) > 1:
            yield Finding(action.number, "differs", "malformed")

    def _check_roll(self, action: Action, roll: ChatRoll, counted: bool) -> Iterator[Finding]:
        readings = read_rolls(roll.answers or roll.text, roll.output)
        # A later reader may find more faces in the same text.
        if action.declared.revision == REVISION and action.events[1:] != tosses_in(roll.who, readings):
            yield Finding(action.number, "differs", "malformed")
        if counted:
            checked = sum(reading.checked for reading in readings)
            self.checked += checked
            self.unchecked += len(readings) - checked
        wrong = next((reading.expected for reading in readings if reading.expected is not None), None)
        if wrong is not None:
            facts = {"who": roll.who, "printed": roll.output, "worked": wrong}
            yield Finding(action.number, "differs", "sum" if wrong else "impossible-face", facts)


def _check_status(action: Action, status: ChatStatus, state: State) -> Iterator[Finding]:
    sheet = state.sheets.get(status.who)
    if action.events[1:] != effects_of(status, state, secret=action.declared.secret, revision=action.declared.revision):
        yield Finding(action.number, "differs", "wrong-start", {}, action.events[1:])
    elif sheet and (known := sheet.get(status.key)) not in (None, status.start) and not action.declared.secret:
        facts = {"who": status.who, "key": status.key, "known": known, "start": status.start}
        yield Finding(action.number, "gap", "status", facts)
