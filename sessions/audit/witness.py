"""A device's own list of the receipts that it saw and the shakes that it gave, checked against a file."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ledger.errors import FileProblem
from ledger.files import read_within_limit, reading
from sessions.audit.findings import Finding
from sessions.reading.receipts import Receipt
from sessions.reading.shakes import Shake


class Witness(NamedTuple):
    receipts: Sequence[Receipt] = ()
    shakes: frozenset[tuple[Receipt, str]] = frozenset()
    players: frozenset[str] = frozenset()  # Those that the lists name. Their shakes tell of any others.


def read_witnesses(paths: Iterable[Path]) -> Witness:
    """Several lists count as one, since a player may have changed devices."""
    receipts, shakes, players = dict[Receipt, None](), set[tuple[Receipt, str]](), set[str]()
    for path in paths:
        with reading(path) as file:
            text = read_within_limit(file, path).decode("utf-8-sig", errors="replace")
        if not text.strip():
            raise FileProblem("witness-empty", path=path)
        for number, line in enumerate(text.splitlines(), 1):
            if not line.strip():
                continue
            if not (kept := _read_line(line)):
                raise FileProblem("witness-malformed", path=path, line=number)
            receipt, shake, player = kept
            receipts[receipt] = None
            shakes.update([(receipt, shake.lower())] if shake else ())
            players.update([player] if player else ())
    return Witness(list(receipts), frozenset(shakes), frozenset(players))


def _read_line(line: str) -> tuple[Receipt, str, str] | None:
    try:
        kept = json.loads(line)
    except (ValueError, RecursionError):
        return None
    match kept:
        case {"receipt": str(typed), **rest} if receipt := Receipt.read(typed):
            shake, player = rest.get("shake", ""), rest.get("player", "")
            return (receipt, shake, player) if isinstance(shake, str) and isinstance(player, str) else None
    return None


def check_shakes(witness: Witness, recorded: Sequence[Shake]) -> Iterator[Finding]:
    given = {receipt for receipt, _ in witness.shakes}
    players = witness.players | {shake.player for shake in recorded if shake.asked in given}
    for asked, action, player, value in recorded:
        if (asked, value.lower()) in witness.shakes:
            continue
        if value and player in players:
            yield Finding(action, "witness", "elsewhere", {"player": player})
        elif asked in given:
            yield Finding(action, "witness", "passed-over", {"player": player})
