"""CCFOLIA's JSON export, since v1.37."""

from typing import Any

import orjson

from sessions.importing.message import CCFOLIA_CHANNELS, BrokenAtLine, Message, Truncated, Unrecognised

_SECONDS_BELOW = 10**11  # As milliseconds that is 1973, and as seconds the year 5138.


def read(text: str) -> list[Message]:
    try:
        log = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if '"messages"' not in text:
            raise Unrecognised from error
        raise Truncated if "end of data" in error.msg else BrokenAtLine(error.lineno) from error
    entries = log.get("messages") if isinstance(log, dict) else None
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Unrecognised
    if entries and not any("text" in entry for entry in entries):
        raise Unrecognised
    return [_message(entry) for entry in entries]


def _message(entry: dict[str, Any]) -> Message:
    roll = _part(_part(entry, "extend"), "roll")
    created = entry.get("createdAt", 0)
    timed = isinstance(created, int | float) and created > 0
    millis = int(created * 1000 if created < _SECONDS_BELOW else created) if timed else None
    return Message(
        _string(entry, "name").strip(),
        _string(entry, "text"),
        _string(entry, "channelName") or _string(entry, "channel"),
        _string(entry, "color"),
        millis,
        _string(roll, "result"),
        secret=bool(roll.get("secret") or entry.get("to")),
        reports_status="system" in (entry.get("type"), entry.get("name")),
        tab_is_built_in=entry.get("channel") in CCFOLIA_CHANNELS,
        edited=entry.get("edited") is True,
    )


def _part(entry: dict[str, Any], key: str) -> dict[str, Any]:
    return entry[key] if isinstance(entry.get(key), dict) else {}


def _string(entry: dict[str, Any], key: str) -> str:
    return "" if entry.get(key) is None else str(entry[key])
