"""Messages into the actions of a new session: talk, rolls with their faces, and status changes."""

import re
import time
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path

import attrs

from ledger.store import Ledger
from rules import limits
from rules.engine.events import Changed, Declared, Event, Joined, Tossed
from rules.engine.state import State
from rules.engine.values import NO_FACTS
from rules.games import load_game
from rules.words.spelling import find, fold, unknown
from sessions.dice.seeds import SeedStore
from sessions.events import IMPORTED_COMMANDS, Chat, ChatRoll, ChatStatus, Dice, Imported, Opened
from sessions.importing.message import Message
from sessions.importing.printed import Reading, is_secret_roll, read_rolls, split_roll
from sessions.importing.tabs import Kept
from sessions.reading.projection import Projection, keep_snapshot
from sessions.reading.receipts import Receipt
from sessions.recording.commits import write_commit
from sessions.recording.secrecy import public_part

RULES = "free"
REVISION = 2  # Goes up when the same text would give other faces.

_STATUS = re.compile(r"\[ (.{1,200}?) \] (.{1,200}?) : (-?[0-9]{1,15}) → (-?[0-9]{1,15})")
_LAST_SECOND = 32_503_680_000  # The year 3000.


@attrs.define(eq=False)
class Summary:
    messages: int
    tabs: Counter[str]
    kept: Mapping[str, Kept]
    speakers: Counter[str] = attrs.Factory(Counter)
    rolls: int = 0
    status_changes: int = 0
    secrets: int = 0
    receipt: Receipt | None = None


def transcribe(
    messages: list[Message],
    path: Path,
    tabs: Mapping[str, Kept],
    *,
    title: str = "",
    renames: Mapping[str, str] = {},
    progress: Callable[[int, int], None] = lambda *_: None,
) -> Summary:
    summary = Summary(len(messages), Counter(message.tab for message in messages), tabs)
    kept = [message for message in messages if tabs[message.tab] is not Kept.LEFT_OUT]
    scribe, projection = (
        _Scribe(summary, {fold(old): new for old, new in renames.items()}),
        Projection(load_game(RULES).new_state()),
    )
    with Ledger.create(path) as ledger:
        opening: list[Event] = [Opened(RULES, Dice.SEALED, int(time.time()), title, imported=len(kept))]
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


def effects_of(status: ChatStatus, state: State) -> list[Event]:
    sheet = state.sheets.get(status.who)
    change = Changed(status.key, sheet.get(status.key) if sheet else None, status.to, status.who)
    return [change] if sheet else [Joined(status.who, NO_FACTS), change]


def tosses_in(who: str, readings: list[Reading]) -> list[Event]:
    return [Tossed(who, "roll", faces, sides) for reading in readings for sides, faces in reading.tosses]


@attrs.define(eq=False)
class _Scribe:
    _summary: Summary
    _renames: Mapping[str, str]  # By the folded old name.
    _spellings: dict[str, str] = attrs.Factory(dict)
    _names: dict[str, str] = attrs.Factory(dict)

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
        tab, colour, events = message.tab, message.colour, list[Event]()
        args: Imported
        if message.reports_status and (status := _STATUS.fullmatch(message.text.strip())) and self._fits(status, state):
            whose, key = self._name(status[1]), status[2].strip()
            args = ChatStatus(who=whose, key=key, start=int(status[3]), to=int(status[4]), tab=tab, colour=colour)
            events += effects_of(args, state)
            summary.status_changes += 1
        elif output:
            args = ChatRoll(who=who, text=typed, output=output, answers=message.answers or None, tab=tab, colour=colour)
            secret = secret or is_secret_roll("" if message.answers else typed, output)
            readings = read_rolls(message.answers or typed, output)
            events += tosses_in(who, readings)
            summary.rolls += len(readings)
        else:
            args = Chat(who=who, text=typed, tab=tab, colour=colour)
        summary.secrets += secret
        at = message.millis // 1000 if message.millis and 0 < message.millis < 1000 * _LAST_SECOND else None
        return [Declared(IMPORTED_COMMANDS[type(args)], args, at, REVISION, secret=secret), *events], secret

    def _fits(self, status: re.Match[str], state: State) -> bool:
        """Past the limits, a status line is kept as text."""
        sheet = state.sheets.get(self._name(status[1]))
        if sheet is None:
            return len(state.sheets) < limits.CHARACTERS
        return sheet.get(status[2].strip()) is not None or len(sheet.entries()) < limits.KEYS_ON_A_SHEET
