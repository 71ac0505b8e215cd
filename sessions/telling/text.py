"""A line of output with its role, which each surface styles in its own way."""

import re
from typing import Literal, NamedTuple

# Control characters, and those that reorder or break lines, or are not text at all.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"

Role = Literal[
    "plain",
    "title",
    "heading",
    "scene",
    "talk",
    "step",
    "toss",
    "answer",
    "question",
    "change",
    "good",
    "bad",
    "notice",
    "aside",
]


class Text(NamedTuple):
    role: Role
    text: str
    indent: int = 0

    def lines(self) -> list[str]:
        """Further lines of a player's text are marked, so that they cannot pass for the program's own."""
        margin = " " * self.indent
        if "\n" not in self.text:
            return [margin + self.text]
        first, *rest = self.text.split("\n")
        return [margin + first, *(f"{margin}  | {line}".rstrip() for line in rest)]


BLANK = Text("plain", "")


def safe(text: str) -> str:
    """Users' text with anything that a terminal would obey written out instead."""
    if text.isprintable():
        return text
    text = text.replace("\r\n", "\n").replace("\t", " ")
    return re.sub(_UNSAFE, lambda found: found[0].encode("unicode_escape").decode(), text)


def safe_name(name: str) -> str:
    return safe(name).replace("\n", " ")
