"""Rows, and the hashes that tie each to all before it."""

from hashlib import sha256
from typing import NamedTuple

PUBLIC, GM_ONLY = "public", "gm"  # The audiences of a row.
GENESIS = bytes(32)


class Row(NamedTuple):
    position: int
    action: int
    audience: str
    body: bytes | None
    salt: bytes | None
    digest: bytes | None
    hash: bytes


def secret_digest(salt: bytes, body: bytes) -> bytes:
    """Stands in for a secret body in the chain. The salt stops anyone from guessing the body by trial."""
    return sha256(salt + body).digest()


def link(previous: bytes, position: int, action: int, audience: str, content: bytes) -> bytes:
    return sha256(b"%b%d:%d:%b:%b" % (previous, position, action, audience.encode(), content)).digest()


def follows(row: Row, previous: bytes) -> bool:
    """Whether the row is what was written after the row whose hash is `previous`."""
    position, action, audience, body, salt, digest, stored = row
    if audience == PUBLIC:
        content = body
    elif body is None or (salt is not None and secret_digest(salt, body) == digest):
        content = digest
    else:
        return False
    return content is not None and link(previous, position, action, audience, content) == stored
