"""Commands read from a file or a stream, one to a line."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from ledger.files import read_within_limit, reading
from rules import limits
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.recording.recorder import Recorded, Recorder


def command_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """Each command with its line number. An endless line is cut short, but left long enough to be refused."""
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="surrogateescape")
    most = limits.LINE_LENGTH + 2
    for number, line in enumerate(iter(lambda: text.readline(most), ""), 1):
        if len(line) == most and not line.endswith("\n"):
            yield number, line
            while (rest := text.readline(most)) and not rest.endswith("\n"):
                pass
        elif (line := line.strip()) and line[0] not in "#＃":
            yield number, line


def read_script(path: Path) -> list[tuple[int, str]]:
    with reading(path) as file:
        return list(command_lines(io.BytesIO(read_within_limit(file, path))))


def record_script(recorder: Recorder, lines: list[tuple[int, str]], keep: Callable[[Recorded], None]) -> None:
    """All of the lines or none. `keep` is given each as it is played, and must show nothing until this returns."""
    recorder.await_shake()
    with recorder.all_or_nothing():
        for number, line in lines:
            try:
                keep(recorder.add(Line(line), defaults=True))
            except Refused as refusal:
                raise Refused("at-line", line=number, refusal=refusal) from refusal
