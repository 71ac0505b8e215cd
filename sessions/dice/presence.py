"""Which players' devices can be asked for a shake. A server says so to other processes through the seed folder."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import attrs

from sessions.dice.seeds import SeedStore

HEARTBEAT_SECONDS = 1
_STALE_SECONDS = 3  # So that what a killed server left behind soon counts for nothing.


@attrs.frozen(eq=False, slots=False)
class Presence:
    """An empty file for each player who is present. It goes by the session's path, since nobody watches a copy."""

    _session: Path
    _seeds: SeedStore

    @cached_property
    def _place(self) -> str:
        return os.path.normcase(self._session.resolve())

    def _file(self, player: str) -> Path:
        return self._seeds.folder / f"{sha256(f'{self._place}:{player}'.encode(errors='replace')).hexdigest()}.present"

    def among(self, players: Iterable[str]) -> list[str]:
        present = []
        for player in players:
            with suppress(OSError):
                if abs(time.time() - self._file(player).stat().st_mtime) < _STALE_SECONDS:
                    present.append(player)
        return present

    def mark(self, player: str) -> None:
        """To be repeated at each heartbeat."""
        with suppress(OSError):  # Then no toss can be made either, and that is reported.
            self._file(player).touch(0o600)

    def unmark(self, player: str) -> None:
        with suppress(OSError):
            self._file(player).unlink()
