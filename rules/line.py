"""A command line cut into words. Only double quotes group words: an apostrophe is a letter."""

import re
from collections.abc import Sequence

from rules import limits
from rules.refusal import Refused
from rules.words import fold

QUOTES = '"＂“”'
_QUOTE = re.compile(f"[{QUOTES}]")
_WORD = re.compile(rf"(?:[{QUOTES}][^{QUOTES}]*[{QUOTES}]|\S)+")
_OPTION_STARTS = "-－ーｰ−—‐–"


class Line:
    """Typed as one string, or already cut into words by the shell."""

    def __init__(self, source: str | Sequence[str]) -> None:
        if isinstance(source, str):
            self._text: str | None = source
            self._quoted = _QUOTE.search(source) is not None
            self.words = _WORD.findall(source) if self._quoted else source.split()
        else:
            self._text, self._quoted, self.words = None, False, list(source)
            source = " ".join(source)
        require_text(source)

    def word(self, index: int) -> str:
        """Without its quotes."""
        word: str = self.words[index]
        if not self._quoted:
            return word
        bare, quotes = _QUOTE.subn("", word)
        if quotes % 2:
            raise Refused("open-quote", word=word)
        return bare

    def option(self, index: int) -> tuple[str, str | None] | None:
        return read_option(self.word(index)) if self.words[index][:1] in _OPTION_STARTS else None

    def rest(self, index: int) -> str:
        """Everything from a word on, exactly as typed."""
        if self._text is None or index >= len(self.words):
            return " ".join(self.words[index:])
        start = 0
        for word in self.words[:index]:
            start = self._text.index(word, start) + len(word)
        return self._text[start:].strip()


def require_text(typed: str) -> None:
    """Refuses what is too long, or holds bytes that were not UTF-8."""
    if len(typed) > limits.LINE_LENGTH:
        raise Refused("line-too-long", most=limits.LINE_LENGTH)
    if not typed.isascii() and re.search("[\ud800-\udfff]", typed):
        raise Refused("not-text")


def read_option(word: str) -> tuple[str, str | None] | None:
    """If the word is `--name` or `--name=value`: the name in plain form, and the value as typed."""
    name, *value = re.split("[=＝]", word, maxsplit=1)
    match = re.fullmatch("(?:[-ー]{2}|—)([a-z][-ーa-z]*)", fold(name))
    return match and ("--" + match[1].replace("ー", "-"), value[0] if value else None)


def quote(word: str) -> str:
    """A word as it must be typed in a line."""
    return f'"{word}"' if len(word.split()) != 1 else word
