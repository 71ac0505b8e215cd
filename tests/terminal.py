"""The program in a real pseudo-terminal, with its screen kept by an emulator."""

import os
import sys
import time
from pathlib import Path

import pexpect
import pyte

ROOT = Path(__file__).parent.parent
KEYS = {
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "ctrl-c": "\x03",
    "ctrl-d": "\x04",
}


class Terminal:
    def __init__(self, *arguments, rows=24, columns=80, **environment):
        self.screen = pyte.Screen(columns, rows)
        self.screen.write_process_input = lambda report: self.child.send(report)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "cli", *map(str, arguments)],
            env={**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", "PYTHONPATH": str(ROOT), **environment},
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = self.child.ptyproc.delayafterterminate = 0.01

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.kill(9)
        self.child.wait()
        self.child.close()

    @property
    def text(self):
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return "\n".join("".join(row[column].data for column in range(self.screen.columns)).rstrip() for row in rows)

    def press(self, *keys):
        for key in keys:
            self.child.send(KEYS.get(key, key))

    def _read(self, seconds):
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def wait_for(self, wanted, *, gone=False):
        deadline = time.monotonic() + 30
        while (wanted in self.text) == gone:
            assert self._read(0.1) and time.monotonic() < deadline, f"waiting for {wanted!r} on:\n{self.text}"

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def finish(self):
        """The exit status."""
        deadline = time.monotonic() + 30
        while self._read(0.1):
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.child.wait()
