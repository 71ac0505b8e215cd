"""Receipts: a row's position and the first 128 bits of its hash, short enough to paste in chat."""

import re
from typing import NamedTuple

from rules.words.spelling import fold

_BYTES = 16


class Receipt(NamedTuple):
    position: int
    prefix: bytes

    @classmethod
    def of(cls, position: int, chain_hash: bytes) -> "Receipt":
        return cls(position, chain_hash[:_BYTES])

    @classmethod
    def read(cls, text: str) -> "Receipt | None":
        match = re.fullmatch(rf"([0-9]{{1,15}})[-ー]([0-9a-f]{{{2 * _BYTES}}})", "".join(fold(text).split()))
        return match and cls(int(match[1]), bytes.fromhex(match[2]))

    def __str__(self) -> str:
        return f"{self.position}-{self.prefix.hex()}"
