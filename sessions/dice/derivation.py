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


def shaken(mix: str, shake: str) -> str:
    return mix_in(mix, shake) if shake else mix


@lru_cache(maxsize=8)
def _block(seed: bytes, mix: str, number: int, attempt: int) -> tuple[int, ...]:
    """The 32-bit words for eight draws in a row."""
    return _WORDS.unpack(digest(seed, f"{mix}:{number}:{attempt}".encode(), "sha256"))


def faces_of(seed: bytes, mix: str, first: int, count: int, sides: int) -> list[Face]:
    """Those of `count` draws in a row."""
    size = sides or 2
    faces: list[Face] = []
    bound = _RANGE - _RANGE % size  # From here up, low faces would be a little more likely.
    for draw in range(first, first + count):
        attempt = 0
        while (word := _block(seed, mix, draw // 8, attempt)[draw % 8]) >= bound:
            attempt += 1
        faces.append(word % size + 1 if sides != COIN else TAILS if word % 2 else HEADS)
    return faces
