"""A cache of the state after some actions. Losing it costs only time."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from ledger.store import MOST_BODY_BYTES, Ledger

_SELECT = """SELECT action, CAST(coalesce(snapshots.position, 0) AS INTEGER),
CAST(coalesce(snapshots.body, '') AS BLOB),
CAST(snapshots.hash AS BLOB),
(SELECT CAST(hash AS BLOB) FROM commits WHERE position = snapshots.position AND action = snapshots.action)
FROM snapshots"""


class Snapshot(NamedTuple):
    action: int
    position: int
    body: bytes
    intact: bool


def _checksum(chain_hash: bytes, action: int, body: bytes) -> bytes:
    """Catches damage. Anyone can recompute it, so the audit compares the contents too."""
    return sha256(b"%b%d:%b" % (chain_hash, action, body)).digest()


def _fetch(ledger: Ledger, condition: str, action: int) -> Snapshot | None:
    for number, position, body, checksum, chain_hash in ledger.run(f"{_SELECT} WHERE {condition} LIMIT 1", (action,)):
        return Snapshot(number, position, body, checksum == _checksum(chain_hash or b"", number, body))
    return None


def save(ledger: Ledger, action: int, body: bytes) -> None:
    """Keeps `body` as the state at the ledger's last row, which ends `action`, if it fits in a row."""
    if len(body) > MOST_BODY_BYTES:
        return
    head = ledger.head()
    ledger.run(
        "INSERT OR REPLACE INTO snapshots VALUES (?, ?, CAST(? AS TEXT), ?)",
        (action, head.position, body, _checksum(head.hash, action, body)),
    )


def latest(ledger: Ledger, action: int) -> Snapshot | None:
    """The last intact snapshot taken at or before `action`."""
    while (found := _fetch(ledger, "action <= ? ORDER BY action DESC", action)) and found.action <= action:
        if found.intact:
            return found
        action = found.action - 1
    return None


def every(ledger: Ledger) -> Iterator[Snapshot]:
    action = -(2**63)
    while (found := _fetch(ledger, "action > ? ORDER BY action", action)) and found.action > action:
        yield found
        action = found.action
