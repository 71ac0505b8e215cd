"""Lining up text in which some characters are two columns wide."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from sessions.telling.text import Role, Text

if TYPE_CHECKING:
    from fractions import Fraction

ScreenLine = tuple[Role, str]


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcwidth  # Its tables take a while to load.

    return sum(max(wcwidth(character), 0) for character in text)


def pad(text: str, size: int, *, right: bool = False) -> str:
    space = " " * (size - width(text))
    return space + text if right else text + space


def columns(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> list[str]:
    """The rows as lines, with the columns numbered in `right` aligned to the right."""
    sizes = [
        max(width(row[index]) for row in rows if index < len(row)) for index in range(max(map(len, rows), default=0))
    ]
    return [
        "  ".join(pad(cell, sizes[index], right=index in right) for index, cell in enumerate(row)).rstrip()
        for row in rows
    ]


def wrap(text: str, size: int) -> list[str]:
    """Breaks at a space where there is one, and anywhere in text that has none, as Japanese is broken."""
    if width(text) <= size:
        return [text]
    lines, line, used = [], "", 0
    for character in text:
        step = width(character)
        if used + step > size and line:
            head, _, tail = line.rpartition(" ")
            if character in "、。」）" and len(line) > 1:  # These never start a line.
                head, tail = line[:-1], line[-1]
            elif character == " " or not (head.strip() and tail.isascii() and character.isascii()):
                head, tail = line, ""
            lines.append(head)
            line, used = tail, width(tail)
            if character == " " and not tail:
                continue
        line, used = line + character, used + step
    return [*lines, line]


def bar(share: "float | Fraction", size: int, *, empty: str = "░") -> str:
    """Anything above nothing shows, and anything short of the whole shows too."""
    filled = min(max(round(share * size), share > 0), size - (share < 1))
    return "█" * filled + empty * (size - filled)


def fitted(texts: Iterable[Text], size: int) -> list[ScreenLine]:
    rows = []
    for text in texts:
        for line in text.lines():
            bare = line.lstrip(" ")
            indent = min(len(line) - len(bare), size // 3)
            if width(line) <= size:
                rows.append((text.role, line))
                continue
            first, *rest = wrap(bare, size - indent - 2)
            rows += [(text.role, " " * indent + first), *((text.role, " " * (indent + 2) + more) for more in rest)]
    return rows
