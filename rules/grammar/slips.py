"""Noticing a `--secret` that was mistyped or misplaced, before it is published as text."""

import re
from functools import lru_cache

from rules.words.spelling import fold

FLAG = "secret"

# The first two are what an IME makes of the flag's own keys, and how it is read aloud.
_JAPANESE = ("せcれt", "シークレット", "しーくれっと", "秘密", "ひみつ", "ヒミツ", "秘匿", "非公開", "内緒", "宛先")
_GUESSES = ("for", "gm", "kp", "hide", "hidden", "private", "whisper")

_KEY_DASHES = "-ー"  # What the minus key types, once folded.
_DASH = re.compile("[-ー—―─━~〜]")
_DASHED = re.compile(rf"(?<!{_DASH.pattern})({_DASH.pattern}+)(\s?)([a-z]+|{'|'.join(_JAPANESE)})")
_OPENING_OPTION = re.compile(r"--[^\W\d]\S*|(?:ーー|—)(?:[a-z]+|[宛秘]\S{0,2})(?=\s)")
_KANA = re.compile("[ぁ-ヿ]")


@lru_cache(maxsize=4096)
def has_dash(word: str) -> bool:
    """Without one there is no slip, and most words have been seen before."""
    return _DASH.search(fold(word)) is not None


def find_slip(text: str) -> str | None:
    """A dashed word in free text that was probably meant as the flag."""
    folded = fold.__wrapped__(text)
    return next((found[0] for found in _DASHED.finditer(folded) if _is_slip(found)), None)


def opening_option(text: str) -> str | None:
    """Where only the two options of secrecy can stand, any other is taken to be a slip for one of them."""
    found = _OPENING_OPTION.match(fold.__wrapped__(text))
    return found[0] if found else None


def _is_slip(found: re.Match[str]) -> bool:
    dashes, space, word = found.groups()
    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    starts, ends = not before.strip(), not after.strip()
    # Phones and word processors turn two hyphens into one long dash.
    doubled = dashes == "—" or (len(dashes) > 1 and not dashes.strip(_KEY_DASHES))
    typed_as_option = doubled or dashes in _KEY_DASHES
    if space:  # "keep it -- secret or not" is talk, unless it opens or closes the text.
        return doubled and ends and word in (FLAG, *_JAPANESE) and not (before and after)
    if word in _GUESSES or (len(word) < 4 and FLAG.startswith(word)):
        return starts and typed_as_option
    if word not in _JAPANESE and not _is_near_flag(word):
        return False
    if _joins_words(before, dashes):
        return dashes == "—" and word == FLAG and ends
    if word in _JAPANESE:  # Japanese has no spaces, so a pause may run straight into the word.
        return (starts or ends) if typed_as_option else (starts and ends)
    return True


def _joins_words(before: str, dashes: str) -> bool:
    """As in "top-secret", or the long vowel of スーパー."""
    if dashes == "ー":
        return _KANA.match(before) is not None
    return len(dashes) == 1 and before.isascii() and before.isalnum()


def _is_near_flag(word: str) -> bool:
    from difflib import SequenceMatcher

    return word.startswith(FLAG) or SequenceMatcher(None, word[: len(FLAG) + 1], FLAG).ratio() > 0.72
