"""Events to JSON and back. A row's body is a list of `[wire name, fields]` pairs.

All that a game's rules or the wording will meet is checked here, so that past this point a TypeError is our own bug.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from types import MappingProxyType
from typing import cast

import attrs
import orjson
from orjson import dumps

from rules.engine import events as play
from rules.engine.events import (
    FACES,
    HEADS,
    NO_OUTCOME,
    SHAKE,
    TAILS,
    Args,
    Asked,
    Changed,
    Declared,
    Event,
    Resolved,
    Tossed,
)
from rules.engine.game import Game
from rules.engine.lazy import OnFirstUse, V
from rules.engine.sheets import HOUSE
from rules.engine.wire import MISFITS, WRITERS, Hook, Unreadable, hook_for, record_hook, to_json
from sessions.events import IMPORTED_COMMANDS, WITHHELD, Addressed, Disclosed, Opened, Revealed, Sealed

EVENTS: dict[str, type[Event]] = {
    kind.wire: kind
    for kind in (
        *(Declared, Tossed, Asked, play.Answered, play.Applied, play.Overruled, Resolved, *play.EFFECTS),
        *(Opened, play.Retracted, play.Replayed, Sealed, play.Cut, Revealed, Addressed, Disclosed),
    )
}

_Fields = dict[str, object]
_MOST_KEPT, _LONGEST_KEPT = 20_000, 400  # Events, and the bytes of each.
_COIN_FACES = frozenset({HEADS, TAILS})
_HOOKS = OnFirstUse[type, Hook](hook_for)
# These fields' types depend on the game, so the codec reads them before cattrs makes the event.
_READ_FIRST: dict[type[Event], tuple[str, ...]] = {
    Declared: ("args",),
    Changed: ("before", "after"),
    Resolved: ("outcome",),
}
_MAKERS = OnFirstUse[str, Hook](lambda wire: record_hook(EVENTS[wire], *_READ_FIRST.get(EVENTS[wire], ())))


def encode(events: Iterable[Event]) -> bytes:
    return to_json([(event.wire, WRITERS[type(event)](event)) for event in events])


def opened_in(body: bytes) -> Opened:
    """The first event of a session, which says what game the rest are in."""
    try:
        wire, fields = orjson.loads(body)[0]
        opened: Opened = _MAKERS[Opened.wire](fields, None)
    except MISFITS as error:
        raise Unreadable(repr(error)) from error
    if wire != Opened.wire:
        raise Unreadable("the first row opens no session")
    return opened


def addressees(body: bytes) -> tuple[str, ...]:
    """The players who may read a secret row. Nothing else of it is read."""
    if not body.startswith(b'[["addressed"'):
        return ()
    try:
        addressed: Addressed = _MAKERS[Addressed.wire](orjson.loads(body)[0][1], None)
    except MISFITS:
        return ()
    return addressed.players


@attrs.frozen(eq=False, repr=False)
class Codec:
    game: Game
    _args: dict[str, type[Args]]
    # Play repeats itself and events cannot change, so what has been read once is kept, by its JSON.
    _seen: dict[bytes, Event] = attrs.Factory(dict)
    _seen_args: dict[bytes, Args] = attrs.Factory(dict)

    def decode(self, body: bytes, only: frozenset[str] | None = None, command: str = "") -> list[Event]:
        """The events in `body`, or only those with the given wire names. `command` is that of an action under way."""
        events: list[Event] = []
        seen = self._seen
        if only is not None and not _names_any(only)(body):
            return events
        try:
            for pair in orjson.loads(body):
                wire, fields = pair
                if only is not None and wire not in only:
                    continue
                if wire == "tossed":
                    events.append(_whole(_MAKERS[wire](fields, None)))
                elif wire == "declared":
                    command = fields["command"]
                    key = dumps((command, fields["args"]))
                    fields["args"] = self._seen_args.get(key) or self._read_args(key, command, fields["args"])
                    events.append(_MAKERS[wire](fields, None))
                else:
                    key = dumps((command, pair) if wire == "resolved" else pair)
                    events.append(seen.get(key) or _keep(seen, key, self._read(wire, fields, command)))
        except MISFITS as error:
            raise Unreadable(repr(error)) from error
        return events

    def _read_args(self, key: bytes, command: str, fields: object) -> Args:
        args: Args = _HOOKS[self._args[command]](fields, None)
        return _keep(self._seen_args, key, args)

    def _read(self, wire: str, fields: _Fields, command: str) -> Event:
        if wire == "changed":
            self._read_change(fields)
        elif wire == "resolved":
            self._read_outcome(fields, command)
        elif wire in ("joined", "removed"):
            sheet = self.game.sheet.from_entries(cast(_Fields, fields["sheet"]))
            fields["sheet"] = MappingProxyType(sheet.entries())
        event: Event = _MAKERS[wire](fields, None)
        if type(event) is Asked and not (event.key in (FACES, SHAKE, WITHHELD) or self._is_question(event)):
            raise Unreadable(f"no question is {event!r}")
        return event

    def _read_change(self, fields: _Fields) -> None:
        key, kind = str(fields["key"]), self.game.sheet if "who" in fields else self.game.board
        if fields.get("who", "") is None:
            raise Unreadable("a change names nobody")
        before = fields["before"] = kind.read_entry(key, fields.get("before"))
        after = fields["after"] = kind.read_entry(key, fields.get("after"))
        if "who" not in fields and key.startswith(HOUSE.prefix):
            rule = self.game.house.get(key.removeprefix(HOUSE.prefix))
            if rule is None or not {before, after} <= {None, *rule.values.terms}:
                raise Unreadable(f"{key} is no house rule that can be {after!r}")

    def _read_outcome(self, fields: _Fields, command: str) -> None:
        stored = fields["outcome"]
        fields["outcome"] = NO_OUTCOME if stored == {} else _HOOKS[self.game.commands[command].outcome](stored, None)

    def _is_question(self, asked: Asked) -> bool:
        return asked.key in self.game.questions and len(asked.options) > 1 and asked.default == asked.options[0]


@cache
def _names_any(wires: frozenset[str]) -> Callable[[bytes], object]:
    """A glance at the bytes, which spares parsing most rows. An escape could spell any name."""
    return re.compile(rb'\[\s*"(?:(?:%b)"|[a-z]*\\)' % "|".join(wires).encode()).search


def _keep(seen: dict[bytes, V], key: bytes, value: V) -> V:
    if len(seen) >= _MOST_KEPT:
        seen.clear()
    if len(key) <= _LONGEST_KEPT:
        seen[bytes(memoryview(key))] = value  # A copy, since orjson leaves kilobytes of room behind its output.
    return value


def _whole(toss: Tossed) -> Tossed:
    fitting = (
        _COIN_FACES.issuperset(toss.faces) and not toss.sides if type(toss.faces) is str else 0 < toss.sides < 2**16
    )
    if not fitting or not len(toss.reused) <= len(toss.faces) > 0:
        raise Unreadable(f"no toss is {toss!r}")
    return toss


@cache
def codec_of(game: Game) -> Codec:
    implicit: dict[str, type[Args]] = {WITHHELD: Args, **{name: args for args, name in IMPORTED_COMMANDS.items()}}
    return Codec(game, implicit | {name: command.args for name, command in game.commands.items()})
