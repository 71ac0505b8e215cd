"""A command line cut into words. Only double quotes group words: an apostrophe is a letter."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import attrs

from rules import limits
from rules.engine.values import LEAN
from rules.refusal import Refused
from rules.words.spelling import find, fold
from rules.words.vocabulary import Vocabulary

QUOTES = '"＂“”'
_QUOTE = re.compile(f"[{QUOTES}]")
_PLAIN = f"[^{QUOTES}]"
# Quotes of one style may hold a pair of the other. An IME may also close with another style than it opened with.
_QUOTED = (
    f'["＂](?:{_PLAIN}|[“”]{_PLAIN}*[“”])*["＂]|[“”](?:{_PLAIN}|["＂]{_PLAIN}*["＂])*[“”]|[{QUOTES}]{_PLAIN}*[{QUOTES}]'
)
_WORD = rf"(?:{_QUOTED}|\S)+"
_PART_EDGE = "[=＝:：,，、､+＋]|[-−－ー][0-9０-９=＝]|$"
_NOT_UTF8 = re.compile("[\ud800-\udfff]")
_OPTION_STARTS = "-－ーｰ−—‐–"
_WHY = Vocabulary("option", ("why",))
_DASH = re.compile(f"[{_OPTION_STARTS}]")


@attrs.define(**LEAN)
class Line:
    """Typed as one string, or already cut into words, which are then taken as they are."""

    _source: str | Sequence[str]
    words: list[str] = attrs.field(init=False)
    _text: str = attrs.field(init=False)
    _quoted: bool = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        source = self._source
        self._text = source if isinstance(source, str) else " ".join(source)
        require_text(self._text)
        self._quoted = isinstance(source, str) and _QUOTE.search(source) is not None
        if isinstance(source, str):
            self.words = re.findall(_WORD, source) if self._quoted else source.split()
        else:
            self.words = list(source)

    @classmethod
    def from_shell(cls, words: Sequence[str], names: Collection[str]) -> "Line":
        """One word is a whole line. Several are cut again at full-width spaces, which a shell does not know."""
        if len(words) == 1:
            return cls(words[0])
        line = cls(words)
        line.words = list(_cut_again(words, names))
        return line

    def word(self, index: int) -> str:
        """Without the quotes that group it."""
        word = self.words[index]
        if not self._quoted:
            return word
        if len(_QUOTE.findall(word)) % 2:
            raise Refused("open-quote", word=word)
        return re.sub(_QUOTED, _unquoted, word)

    def is_plain(self) -> bool:
        """Whether it has no quotes and no options."""
        return not (self._quoted or _DASH.search(self._text))

    def option(self, index: int) -> tuple[str, str | None] | None:
        return read_option(self.word(index)) if self.words[index][:1] in _OPTION_STARTS else None

    def rest(self, index: int) -> str:
        """Everything from a word on, exactly as typed."""
        if index >= len(self.words):
            return ""
        start = 0
        for word in self.words[:index]:
            start = self._text.index(word, start) + len(word)
        return self._text[start:].strip()


def _unquoted(quoted: re.Match[str]) -> str:
    """Quotes around a whole word, value or list item only group it. Inside a name they belong to it."""
    word, start, end = quoted.string, quoted.start(), quoted.end()
    whole = (start == 0 or re.match(_PART_EDGE, word[start - 1 :])) and re.match(_PART_EDGE, word[end:])
    return quoted[0][1:-1] if whole else quoted[0]


def _cut_again(words: Sequence[str], names: Collection[str]) -> Iterator[str]:
    """The shell has dropped any quotes, so a word stays whole where it shows that it had them."""
    previous = ""
    for word in words:
        pieces = word.split()
        option, value = read_option(previous) or ("", None)
        is_reason = _WHY.get(option[2:]) and value is None and not any(map(read_option, pieces))
        was_quoted = " " in word or not pieces or (len(pieces) > 1 and (is_reason or find(word, names)))
        yield from [word] if was_quoted else pieces
        previous = word


def require_text(typed: str) -> None:
    """Refuses what is too long, or holds bytes that were not UTF-8."""
    if len(typed) > limits.LINE_LENGTH:
        raise Refused("line-too-long", most=limits.LINE_LENGTH)
    if not typed.isascii() and _NOT_UTF8.search(typed):
        raise Refused("not-text")


@lru_cache(maxsize=256)
def read_option(word: str) -> tuple[str, str | None] | None:
    """If the word is `--name` or `--name=value`: the name in plain form, and the value as typed."""
    name, *value = re.split("[=＝]", word, maxsplit=1)
    match = re.fullmatch(r"(?:[-ー]{2}|—)(?:([a-z][-ーa-z]*)|([^\x00-\x7fー—]\w*))", fold(name))
    return match and ("--" + (match[2] or match[1].replace("ー", "-")), value[0] if value else None)


def quote(word: str) -> str:
    """A word as it must be typed in a line."""
    if len(word.split()) == 1 and re.sub(_QUOTED, _unquoted, word) == word:
        return word
    return f"“{word}”" if '"' in word else f'"{word}"'
