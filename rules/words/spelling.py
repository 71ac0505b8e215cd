"""Words as people type them: either language, any case, full or half width."""

import re
from collections.abc import Collection, Iterable, Iterator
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


def is_number(word: str) -> bool:
    return re.fullmatch(r"[-+ー]?[0-9]+", fold(word)) is not None


def holds(text: str, sought: str) -> bool:
    """In any case or width."""
    return fold(sought) in fold.__wrapped__(text)


def find(word: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `word` spells."""
    folded = fold(word)
    for name in names:
        if fold(name) == folded:
            return name
    return None


def find_lookalike(word: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `word` cannot be told from, though a variant mark or a space may differ."""
    seen = fold(as_seen(word))
    return next((name for name in names if fold(as_seen(name)) == seen), None)


def find_begun(word: str, names: Iterable[str]) -> str | None:
    """The only one of `names` that begins with `word`."""
    begun = [name for name in names if fold(word) and fold(name).startswith(fold(word))]
    if len(begun) > 1:
        raise Refused("ambiguous-name", word=word, names=begun[:30])
    return begun[0] if begun else None


def is_near(word: str, name: str, likeness: float = 0.75) -> bool:
    """Whether one may be a slip for the other. Short or numbered names are often alike on purpose."""
    from difflib import SequenceMatcher

    word, name = (re.sub("[0-9]", "", fold(one)) for one in (word, name))
    return word != name and len(name.encode()) > 3 and SequenceMatcher(None, word, name).ratio() >= likeness


def unknown(what: str, word: str, known: Iterable[str]) -> Refused:
    """A refusal that offers the nearest known words, or all of them if they are few."""
    from difflib import get_close_matches

    spellings = {fold(name): name for name in known}
    near = [spellings[match] for match in get_close_matches(fold(word)[: limits.NAME_LENGTH], spellings, cutoff=0.5)]
    every = list(spellings.values()) if not near and len(spellings) <= 30 else []
    return Refused("unknown", what=what, word=word, near=near, known=every)


@lru_cache(maxsize=1024)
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
