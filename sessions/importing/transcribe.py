"""Messages into the actions of a new session: talk, rolls with their faces, and status changes."""

import re
import time
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path

from ledger.store import Ledger
from rules import limits
from rules.engine.events import Changed, Declared, Event, Facts, Joined, Tossed
from rules.engine.state import State
from rules.words.spelling import find, fold, unknown
from sessions.dice.seeds import SeedStore
from sessions.events import CHAT, CHAT_ROLL, CHAT_STATUS, SEALED, Opened
from sessions.importing.message import Message
from sessions.importing.printed import Reading, is_secret_roll, read_rolls, split_roll
from sessions.importing.tabs import Kept
from sessions.reading.projection import Projection, keep_snapshot
from sessions.reading.receipts import Receipt
from sessions.recording.commits import write_commit
from sessions.recording.secrecy import public_part

REVISION = 2  # Goes up when the same text would give other faces.

_STATUS = re.compile(r"\[ (.{1,200}?) \] (.{1,200}?) : (-?[0-9]{1,15}) → (-?[0-9]{1,15})")
_LAST_SECOND = 32_503_680_000  # The year 3000.


class Summary:
    def __init__(self, messages: list[Message], kept: Mapping[str, Kept]) -> None:
        self.messages = len(messages)
        self.tabs = Counter(message.tab for message in messages)
        self.speakers = Counter[str]()
        self.kept = kept
        self.rolls = self.status_changes = self.secrets = 0
        self.receipt: Receipt | None = None


def transcribe(
    messages: list[Message],
    path: Path,
    tabs: Mapping[str, Kept],
    *,
    title: str = "",
    renames: Mapping[str, str] = {},
    progress: Callable[[int, int], None] = lambda *_: None,
) -> Summary:
    summary = Summary(messages, tabs)
    kept = [message for message in messages if tabs[message.tab] is not Kept.LEFT_OUT]
    scribe, projection = _Scribe(summary, renames), Projection()
    with Ledger.create(path) as ledger:
        opening: list[Event] = [Opened("free", SEALED, int(time.time()), title, imported=len(kept))]
        opening.append(SeedStore().new_seal())
        write_commit(ledger, 0, opening)
        projection.apply(opening)
        for number, message in enumerate(kept, 1):
            events, secret = scribe.events(message, projection.state)
            keep_snapshot(ledger, number - 1, projection)
            write_commit(ledger, number, events, public_part(events, secret=True) if secret else None)
            projection.state.apply(events)
            progress(number, len(kept))
        scribe.require_renames_used()
        summary.receipt = Receipt.of(*ledger.head())
    return summary


def tosses_in(who: str, readings: list[Reading]) -> list[Event]:
    return [Tossed(who, "roll", faces, sides) for reading in readings for sides, faces in reading.tosses]


class _Scribe:
    def __init__(self, summary: Summary, renames: Mapping[str, str]) -> None:
        self._summary = summary
        self._renames = {fold(old): new for old, new in renames.items()}
        self._spellings: dict[str, str] = {}
        self._names: dict[str, str] = {}

    def _name(self, spelt: str) -> str:
        if spelt not in self._names:
            name = self._renames.get(fold(spelt), spelt.strip())
            self._names[spelt] = self._spellings.setdefault(fold(name), name)
        return self._names[spelt]

    def require_renames_used(self) -> None:
        for old in self._renames:
            if not find(old, self._names):
                raise unknown("speaker", old, self._names)

    def events(self, message: Message, state: State) -> tuple[list[Event], bool]:
        summary, who = self._summary, self._name(message.speaker)
        summary.speakers[who] += 1
        if "\xa0" in message.text + (message.output or ""):  # A no-break space, from a copy through a web page.
            plain = [part and part.replace("\xa0", " ") for part in (message.text, message.output)]
            message = message._replace(text=plain[0] or "", output=plain[1])
        typed, output = split_roll(message.text) if message.output is None else (message.text, message.output)
        secret = message.secret or summary.kept[message.tab] is Kept.SECRET
        if message.output == "" and "???" in typed:
            typed, output = split_roll(typed)
        args: Facts = {"who": who, "text": typed}
        command, events = CHAT, list[Event]()
        if message.reports_status and (status := _STATUS.fullmatch(message.text.strip())) and self._fits(status, state):
            command, args = CHAT_STATUS, self._status(status, state, events)
            summary.status_changes += 1
        elif output:
            command, args["output"] = CHAT_ROLL, output
            if message.answers:
                typed = args["answers"] = message.answers
            secret = secret or is_secret_roll("" if message.answers else typed, output)
            readings = read_rolls(typed, output)
            events += tosses_in(who, readings)
            summary.rolls += len(readings)
        if message.tab:
            args["tab"] = message.tab
        if message.colour:
            args["colour"] = message.colour
        summary.secrets += secret
        at = message.millis // 1000 if message.millis and 0 < message.millis < 1000 * _LAST_SECOND else None
        return [Declared(command, args, at, REVISION, secret=secret), *events], secret

    def _fits(self, status: re.Match[str], state: State) -> bool:
        """Past the limits, a status line is kept as text."""
        sheet = state.sheets.get(self._name(status[1]))
        if sheet is None:
            return len(state.sheets) < limits.CHARACTERS
        return status[2].strip() in sheet or len(sheet) < limits.KEYS_ON_A_SHEET

    def _status(self, status: re.Match[str], state: State, events: list[Event]) -> Facts:
        who, key, after = self._name(status[1]), status[2].strip(), int(status[4])
        if who not in state.sheets:
            events.append(Joined(who, {}))
        events.append(Changed(key, state.sheets.get(who, {}).get(key), after, who))
        return {"who": who, "key": key, "from": int(status[3]), "to": after}
