"""Words as people type them: either language, any case, full or half width."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from unicodedata import normalize

from rules import limits
from rules.refusal import Refused
from rules.words.visible import as_seen, require_visible

_LOOKALIKES = str.maketrans("−‐–、’", "---,'")


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which two spellings of one word are equal."""
    return normalize("NFKC", word).casefold().translate(_LOOKALIKES).strip()


def find(word: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `word` spells."""
    folded = fold(word)
    return next((name for name in names if fold(name) == folded), None)


def find_lookalike(word: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `word` cannot be told from, though a variant mark or a space may differ."""
    seen = fold(as_seen(word))
    return next((name for name in names if fold(as_seen(name)) == seen), None)


def unknown(what: str, word: str, known: Iterable[str]) -> Refused:
    """A refusal that offers the nearest known words, or all of them if they are few."""
    from difflib import get_close_matches

    spellings = {fold(name): name for name in known}
    near = [spellings[match] for match in get_close_matches(fold(word)[: limits.NAME_LENGTH], spellings, cutoff=0.5)]
    every = list(spellings.values()) if not near and len(spellings) <= 30 else []
    return Refused("unknown", what=what, word=word, near=near, known=every)


def whole_number(word: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    # A Japanese keyboard's minus key types a long vowel mark.
    match = re.fullmatch(r"([-+ー]?)([0-9]+)", fold(word))
    if not match:
        raise Refused("not-a-number", word=word)
    size = int(match[2].lstrip("0")[:20] or 0)
    return within(-size if match[1] in ("-", "ー") else size, least, most)


def within(number: int, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    if not least <= number <= most:
        raise Refused("out-of-range", number=number, least=least, most=most)
    return number


def new_name(word: str) -> str:
    """A name that the user makes up, kept as typed."""
    if not 0 < len(word.strip()) <= limits.NAME_LENGTH:
        raise Refused("name-length", most=limits.NAME_LENGTH)
    # The name was left out, and this is the first KEY=VALUE. Between katakana, as in ジャン＝ポール, it is a hyphen.
    if re.search("(?<=[^ァ-ー])=|(?<=.)=(?![ァ-ー])", fold(word)):
        raise Refused("name-is-a-pair", word=word)
    return require_visible(word.strip())


def split_list(word: str) -> list[str]:
    return [item.strip() for item in re.split("[,，、､]", word) if item.strip()]


def split_names(word: str, names: Collection[str]) -> Iterator[str]:
    """The items of a list, in which a comma may also be part of one of `names`."""
    with_commas = {tuple(map(fold, split_list(name))): name for name in names if "," in fold(name)}
    items = split_list(word)
    while items:
        fitting = [parts for parts in with_commas if parts and parts == tuple(map(fold, items[: len(parts)]))]
        parts = max(fitting, key=len, default=None)
        yield with_commas[parts] if parts else items[0]
        del items[: len(parts) if parts else 1]


def split_pair(word: str) -> tuple[str, str]:
    """KEY and VALUE of `KEY=VALUE`, as typed."""
    key, *value = re.split("[=＝]", word, maxsplit=1)
    if not value or not key.strip():
        raise Refused("not-a-pair", word=word)
    return key.strip(), value[0].strip()


def split_colon(word: str, *, last: bool = True) -> tuple[str | None, str]:
    """The parts around the last (or first) colon. With no colon, the first part is None."""
    match = re.fullmatch("(.*)[:：](.*)" if last else "(.*?)[:：](.*)", word, re.DOTALL)
    return (match[1], match[2]) if match else (None, word)


class Vocabulary:
    """English ids, each with its other names. The first of those is the one shown in Japanese."""

    def __init__(self, what: str, names: Mapping[str, str]) -> None:
        self.what = what
        self.names = {term: others.split() for term, others in names.items()}
        self._terms = {fold(name): term for term, others in self.names.items() for name in (term, *others)}

    @property
    def default(self) -> str:
        return next(iter(self.names))

    def get(self, word: str) -> str | None:
        return self._terms.get(word) or self._terms.get(fold(word))

    def read(self, word: str) -> str:
        term = self.get(word)
        if term is None:
            raise unknown(self.what, word, self.spellings())
        return term

    def with_japanese(self, terms: list[str]) -> list[str]:
        """These terms, and then the usual Japanese name of each that has one."""
        return terms + [self.names[term][0] for term in terms if term in self.names]

    def spellings(self) -> list[str]:
        """Each id and its usual Japanese name."""
        return [name for term, others in self.names.items() for name in (term, *others[:1])]


YES_NO = Vocabulary("answer", {"yes": "はい y true", "no": "いいえ n false"})
NONE = Vocabulary("answer", {"none": "なし 無し"})
