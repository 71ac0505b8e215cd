"""The one kind of message that every reader yields."""

import re
from typing import NamedTuple

_BARE_BREAK = re.compile(r"[ \t]*[\r\n][ \t\r\n]*")

ALL_TABS = r"\[(?i:すべて|all)\]"  # In a title or a file name.
CCFOLIA_CHANNELS = ("main", "info", "other")


class Message(NamedTuple):
    speaker: str
    text: str
    tab: str = ""
    colour: str = ""
    millis: int | None = None
    output: str | None = None  # The dice bot's words, where the log keeps them apart. "" says that there are none.
    secret: bool = False
    reports_status: bool = False  # Whether a status line from this speaker is the tool's own.
    answers: str | None = None  # For a result in a message of its own, the text that was typed for it.
    tab_is_built_in: bool = False  # Where the log says so, whatever the tab is called.
    tab_may_be_private: bool = False
    edited: bool = False


class Log(NamedTuple):
    messages: list[Message]
    has_every_tab: bool = False  # Whether it says that it does.


class Truncated(Exception):
    pass


class BrokenAtLine(Exception):
    """A log of a known kind, broken at the line that is its argument."""


class Expanding(Exception):
    """The file defines entities, which can grow without bound. No real log does."""


class Reformatted(Exception):
    """A web page with text in it, but none in the markup of an export."""


class Unrecognised(Exception):
    pass


def unindented(text: str) -> str:
    """Without the indentation and blank lines of the file, which any editor may change."""
    text = text.strip(" \t\r\n")
    return _BARE_BREAK.sub("\n", text) if "\n" in text else text
