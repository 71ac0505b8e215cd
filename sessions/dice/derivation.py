"""How a sealed face follows from the seed. docs/sealed-dice.md specifies this for those who check it themselves."""

from functools import lru_cache
from hashlib import sha256
from hmac import digest
from struct import Struct

from rules.engine.events import COIN, HEADS, TAILS
from rules.grammar.faces import Face

_RANGE = 2**32
_WORDS = Struct(">8I")


def seal_of(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def mix_in(mix: str, phrase: str) -> str:
    return sha256(f"{mix}:{phrase}".encode()).hexdigest()


@lru_cache(maxsize=8)
def _block(seed: bytes, mix: str, number: int, attempt: int) -> tuple[int, ...]:
    """The 32-bit words for eight draws in a row."""
    return _WORDS.unpack(digest(seed, f"{mix}:{number}:{attempt}".encode(), "sha256"))


def face_of(seed: bytes, mix: str, draw: int, sides: int) -> Face:
    size, attempt = sides or 2, 0
    # From this bound up, low faces would be a little more likely.
    while (word := _block(seed, mix, draw // 8, attempt)[draw % 8]) >= _RANGE - _RANGE % size:
        attempt += 1
    return (HEADS, TAILS)[word % 2] if sides == COIN else word % size + 1
