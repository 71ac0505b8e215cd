"""Telling a terminal from a pipe, a file or a null device."""

import os
import sys
from typing import TextIO

from sessions.telling.text import Role

# Each role's colour and weight, in the terms of click.style. Words always carry the meaning too.
STYLES: dict[Role, tuple[str | None, bool]] = {
    "plain": (None, False),
    "title": (None, True),
    "heading": (None, True),
    "scene": ("magenta", True),
    "talk": ("cyan", False),
    "step": (None, False),
    "toss": ("yellow", False),
    "answer": ("blue", False),
    "question": ("blue", True),
    "change": ("magenta", False),
    "good": ("green", True),
    "bad": ("red", True),
    "notice": ("yellow", False),
    "aside": ("bright_black", False),
}


def is_terminal(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    if sys.platform == "win32":  # NUL passes for a terminal there, but has no console mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def at_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"


def enable_escape_codes() -> None:
    """Windows' classic console prints them as text until it is asked not to."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
