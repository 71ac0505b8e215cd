"""Messages into the actions of a new session: talk, rolls with their faces, and status changes."""

import re
import time
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType

import attrs

from ledger.store import Ledger
from rules import limits
from rules.common.cast import INTO_VIEW
from rules.engine.events import Changed, Declared, Event, Joined, Removed, Tossed
from rules.engine.sheets import PRIVATE, Sheet
from rules.engine.state import State
from rules.games import load_game
from rules.words.spelling import find, fold, unknown
from sessions.dice.seeds import SeedStore
from sessions.events import (
    FIRST_SEEN,
    IMPORTED_COMMANDS,
    LAST_SECOND,
    Chat,
    ChatRoll,
    ChatStatus,
    Dice,
    Imported,
    Opened,
)
from sessions.importing.message import Message
from sessions.importing.printed import read_rolls
from sessions.importing.reading import Reading
from sessions.importing.spotting import is_secret_roll, split_roll
from sessions.importing.tabs import Kept
from sessions.reading.projection import Projection, keep_snapshot
from sessions.reading.receipts import Receipt
from sessions.recording.commits import write_commit, write_split
from sessions.recording.secrecy import split

RULES = "free"
REVISION = 3  # Goes up when the same text would give other events.
_PRIVATE_STATUS_SINCE = _FIRST_VALUE_SINCE = 3

_STATUS = re.compile(r"\[ (.{1,200}?) \] (.{1,200}?) : (?:(-?[0-9]{1,15})|NaN) → (-?[0-9]{1,15})")
_UNSEEN = MappingProxyType(Sheet(hidden_since=0, unseen=True, absent=True).entries())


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
    game = load_game(RULES)
    scribe, projection = (
        _Scribe(summary, {fold(old): new for old, new in renames.items()}),
        Projection(game.new_state()),
    )
    with Ledger.create(path) as ledger:
        opening: list[Event] = [Opened(RULES, Dice.SEALED, int(time.time()), title, imported=len(kept))]
        opening.append(SeedStore().new_seal())
        write_commit(ledger, 0, opening)
        projection.apply(opening)
        for number, message in enumerate(kept, 1):
            events, secret = scribe.events(message, state := projection.state)
            keep_snapshot(ledger, number - 1, projection)
            if len(events) > 1 and scribe.has_private_values:
                [commit] = split(game, state, events)
                write_split(ledger, number, commit)
            elif secret:
                write_split(ledger, number, *split(game, game.new_state(), events))
            else:
                write_commit(ledger, number, events)
            state.apply(events)
            progress(number, len(kept))
        scribe.require_renames_used()
        summary.receipt = Receipt.of(*ledger.head())
    return summary


def effects_of(status: ChatStatus, state: State, *, secret: bool, revision: int = REVISION) -> list[Event]:
    """A secret value is kept beside the one that the players know, and a character seen only in secret is hidden."""
    who, key, sheet = status.who, status.key, state.sheets.get(status.who)
    private = sheet.private.get(key) if sheet else None
    if secret and revision >= _PRIVATE_STATUS_SINCE:
        change = Changed(PRIVATE.prefix + key, private, status.to, who)
        return [change] if sheet else [Joined(who, _UNSEEN), change]
    known = sheet.get(key) if sheet else None
    first = status.start if known is None and revision >= _FIRST_VALUE_SINCE else None
    opening = {} if first is None else {key: first}
    events: list[Event] = []
    if sheet is None:
        events.append(Joined(who, MappingProxyType(opening)))
    elif sheet.unseen:
        entries = sheet.entries()
        in_view = {key: value for key, value in entries.items() if key not in _UNSEEN} | opening
        events += Removed(who, MappingProxyType(entries), INTO_VIEW), Joined(who, MappingProxyType(in_view))
    elif opening:
        events.append(Changed(key, None, first, who, FIRST_SEEN))
    events.append(Changed(key, known if first is None else first, status.to, who))
    return events if private is None else [*events, Changed(PRIVATE.prefix + key, private, None, who)]


def tosses_in(who: str, readings: list[Reading]) -> list[Event]:
    return [Tossed(who, why, faces, sides) for reading in readings for sides, faces, why in reading.tosses]


@attrs.define(eq=False)
class _Scribe:
    _summary: Summary
    _renames: Mapping[str, str]  # By the folded old name.
    _spellings: dict[str, str] = attrs.Factory(dict)
    _names: dict[str, str] = attrs.Factory(dict)
    has_private_values: bool = False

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
            start = int(status[3]) if status[3] else None
            args = ChatStatus(who=whose, key=key, start=start, to=int(status[4]), tab=tab, colour=colour)
            events += effects_of(args, state, secret=secret)
            self.has_private_values |= secret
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
        args = args.but(edited=True) if message.edited else args
        at = message.millis // 1000 if message.millis and 0 < message.millis < 1000 * LAST_SECOND else None
        return [Declared(IMPORTED_COMMANDS[type(args)], args, at, REVISION, secret=secret), *events], secret

    def _fits(self, status: re.Match[str], state: State) -> bool:
        """Past the limits, a status line is kept as text."""
        sheet = state.sheets.get(self._name(status[1]))
        if status[2].strip().startswith("="):  # Such keys are the program's own.
            return False
        if sheet is None:
            return len(state.sheets) < limits.CHARACTERS
        return sheet.get(status[2].strip()) is not None or len(sheet.entries()) < limits.KEYS_ON_A_SHEET
