"""Characters that cannot be seen, which would let two different names or cuts look the same."""

import re
from unicodedata import normalize

from rules.refusal import Refused

# These patterns are slow to compile and seldom needed, so that is left to their first use.
# Unicode's Default_Ignorable_Code_Point, and the blank Braille cell.
_INVISIBLE = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_JOINABLE = "[\u0600-\u0dff\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"  # Scripts that join their letters, and emoji.
_NEEDED = (
    "(?<=[^\x00-\x7f\u3041-\u30ff\ufe00-\ufe0f\U000e0100-\U000e01ef])[\ufe00-\ufe0f\U000e0100-\U000e01ef]"  # A variant.
    "|(?<=[0-9#*])\ufe0f(?=\u20e3)"  # A keycap.
    f"|(?<={_JOINABLE})[\u200c\u200d](?={_JOINABLE})"
    "|(?<=\U0001f3f4)[\U000e0020-\U000e007e]+\U000e007f"  # A region's flag.
)


def require_visible(text: str) -> str:
    """Allows only the invisible characters that emoji, variant kanji and joined scripts are written with."""
    if not text.isascii() and (found := re.search(_INVISIBLE, re.sub(_NEEDED, "", text))):
        raise Refused("invisible", code=f"U+{ord(found[0]):04X}")
    return text


def as_seen(text: str) -> str:
    """One form for all the ways of writing what looks like the same text."""
    return " ".join(normalize("NFKC", re.sub(_INVISIBLE, "", text)).split())
