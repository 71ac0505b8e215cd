"""How a sealed face follows from the seed. docs/sealed-dice.md specifies this for those who check it themselves."""

from hashlib import sha256
from hmac import digest
from itertools import count

from rules.events import COIN, HEADS, TAILS
from rules.faces import Face

_RANGE = 2**64


def seal_of(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def mix_in(mix: str, phrase: str) -> str:
    return sha256(f"{mix}:{phrase}".encode()).hexdigest()


def face_of(seed: bytes, mix: str, draw: int, sides: int) -> Face:
    size = sides or 2
    for attempt in count():
        number = int.from_bytes(digest(seed, f"{mix}:{draw}:{attempt}".encode(), "sha256")[:8])
        if number < _RANGE - _RANGE % size:  # Above this, low faces would be a little more likely.
            break
    return (HEADS, TAILS)[number % 2] if sides == COIN else number % size + 1
