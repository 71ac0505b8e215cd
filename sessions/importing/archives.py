"""Choosing what to read from a ZIP, and putting its logs together."""

import re
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from ledger.files import require_within_limit
from sessions.importing.message import ALL_TABS, Log, Message, Truncated, Unrecognised

_ALL_TABS = re.compile(rf"{ALL_TABS}(?:_\d+)?\.\w+$")


def read(file: BinaryIO, path: Path, read_one: Callable[[bytes], Log]) -> list[Message]:
    try:
        return _read_zip(file, path, read_one)
    except (BadZipFile, zlib.error, EOFError) as error:
        raise Truncated from error
    except RuntimeError as error:  # A password, or an unknown method.
        raise Unrecognised from error


def _read_zip(file: BinaryIO, path: Path, read_one: Callable[[bytes], Log]) -> list[Message]:
    with ZipFile(file) as archive:
        names = _log_names(archive.namelist())
        # zipfile stops at the size that an entry declares, so nothing can expand past it.
        require_within_limit(sum(archive.getinfo(name).file_size for name in names), path)
        logs = []
        for name in names:
            with archive.open(name) as entry:
                logs.append(read_one(entry.read(archive.getinfo(name).file_size + 1)))
    if len(logs) > 1 and not _ALL_TABS.search(names[0]):
        # A ZIP need not say how its names are encoded, so the pages' titles may have to tell them apart.
        titled = [log for log in logs if log.has_every_tab]
        if len(titled) in (0, len(logs)):
            return _merged([log.messages for log in logs])
        logs = titled
    return [message for log in logs for message in log.messages]


def _log_names(names: list[str]) -> list[str]:
    """Udonarium's one file, or CCFOLIA's all-tabs file in its parts, or failing those every page."""
    names = sorted((name for name in names if "__MACOSX" not in name), key=lambda name: (len(name), name))
    if chats := [name for name in names if re.search(r"(^|/)(fly_)?chat\.xml$", name)]:
        return chats[:1]
    for suffix in (".json", ".html"):
        if whole := [name for name in names if name.endswith(suffix) and _ALL_TABS.search(name)]:
            return whole
    for suffix in (".html", ".json"):
        if pages := [name for name in names if name.endswith(suffix)]:
            return pages
    raise Unrecognised


def _merged(logs: list[list[Message]]) -> list[Message]:
    """Each message once, in order of time, though one of the files may repeat the others."""
    merged: dict[object, tuple[int, Message]] = {}
    for log in sorted(logs, key=lambda log: (len({message.tab for message in log}), len(log)), reverse=True):
        seen = Counter[object]()
        millis = next((message.millis for message in log if message.millis), 0)
        for message in log:
            millis = message.millis or millis  # One with no time stays behind the one before it.
            key = (message.millis or message.tab, message.speaker, message.text)
            seen[key] += 1
            merged.setdefault((key, seen[key]), (millis, message))
    return [message for _, message in sorted(merged.values(), key=lambda timed: timed[0])]
