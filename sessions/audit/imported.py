"""Checking imported actions. Their dice were rolled elsewhere, so they can be consistent but never proved honest."""

from collections import Counter
from collections.abc import Iterator

import attrs

from rules.engine.events import EFFECTS
from rules.engine.state import State
from sessions.audit.findings import Finding
from sessions.events import Chat, ChatRoll, ChatStatus, Imported
from sessions.importing.printed import read_rolls
from sessions.importing.reading import Reading
from sessions.importing.spotting import command_name, typed_command
from sessions.importing.transcribe import REVISION, effects_of, tosses_in
from sessions.reading.actions import Action


@attrs.define(eq=False)
class ImportCheck:
    checked: int = 0
    unchecked_commands: Counter[str] = attrs.Factory(Counter)

    @property
    def unchecked(self) -> int:
        return self.unchecked_commands.total()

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
        if isinstance(args, Imported) and args.edited and counted:
            yield Finding(action.number, "edited", "marked", {"who": args.who})

    def _check_roll(self, action: Action, roll: ChatRoll, counted: bool) -> Iterator[Finding]:
        readings = read_rolls(roll.typed, roll.output)
        # A later reader may find more faces in the same text.
        if action.declared.revision == REVISION and action.events[1:] != tosses_in(roll.who, readings):
            yield Finding(action.number, "differs", "malformed")
        if counted:
            yield from self._count(action.number, roll, readings)
        wrong = next((reading.expected for reading in readings if reading.expected is not None), None)
        if wrong is not None:
            facts = {"who": roll.who, "printed": roll.output, "worked": wrong}
            yield Finding(action.number, "differs", "sum" if wrong else "impossible-face", facts)

    def _count(self, number: int, roll: ChatRoll, readings: list[Reading]) -> Iterator[Finding]:
        """Only what the reader may see, since the notices quote it."""
        for reading in readings:
            if reading.checked:
                self.checked += 1
            else:
                self.unchecked_commands[command_name(typed_command(roll.typed)[0])] += 1
        facts = {"who": roll.who, "printed": roll.output}
        if any(reading.is_doubtful for reading in readings):
            yield Finding(number, "doubtful", "verdict", facts)
        typed = next((reading.typed_target for reading in readings if reading.typed_target is not None), None)
        if typed is not None and not roll.edited:
            yield Finding(number, "edited", "target", facts | {"typed": typed})


def _check_status(action: Action, status: ChatStatus, state: State) -> Iterator[Finding]:
    sheet = state.sheets.get(status.who)
    if action.events[1:] != effects_of(status, state, secret=action.declared.secret, revision=action.declared.revision):
        yield Finding(action.number, "differs", "wrong-start", {}, action.events[1:])
    elif (
        status.start is not None
        and sheet
        and (known := sheet.get(status.key)) not in (None, status.start)
        and not action.declared.secret
    ):
        facts = {"who": status.who, "key": status.key, "known": known, "start": status.start}
        yield Finding(action.number, "gap", "status", facts)
