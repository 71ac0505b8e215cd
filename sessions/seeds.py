"""Unrevealed seeds. They live in the user's data folder, never in a session file."""

import os
import re
from pathlib import Path

from ledger.errors import FileProblem
from ledger.files import new_file
from rules.events import Event
from rules.faces import Face
from sessions.derivation import face_of, seal_of
from sessions.events import Revealed, Sealed
from sessions.projection import DiceState

_SEED_BYTES = 32


def seed_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("TOSSLOG_SEEDS") or user_data_path("tosslog", appauthor=False) / "seeds")


class SeedStore:
    """One file for each seal, named after it, holding the open seed and then the secret one."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._loaded: dict[str, list[bytes]] = {}

    @property
    def folder(self) -> Path:
        return self._folder or seed_folder()

    def new_seal(self) -> Sealed:
        seeds = [os.urandom(_SEED_BYTES), os.urandom(_SEED_BYTES)]
        sealed = Sealed(*map(seal_of, seeds))
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            with new_file(self.folder / sealed.public, mode=0o600) as draft:
                draft.write_bytes(b"".join(seeds))
        except (OSError, FileProblem) as error:
            raise FileProblem("seed-folder", path=self.folder) from error
        self._loaded[sealed.public] = seeds
        return sealed

    def find(self, seals: list[str]) -> list[bytes] | None:
        """The seeds behind these seals, if they are here and whole."""
        # The seal comes from a session file, which may be anyone's, so it must not name some other path.
        if not seals or not (seals[0] in self._loaded or re.fullmatch("[0-9a-f]{64}", seals[0])):
            return None
        if seals[0] not in self._loaded:
            try:
                both = (self.folder / seals[0]).read_bytes()
            except (FileNotFoundError, NotADirectoryError):
                return None
            except OSError as error:
                raise FileProblem("seed-folder", path=self.folder) from error
            seeds = [both[:_SEED_BYTES], both[_SEED_BYTES:]]
            if list(map(seal_of, seeds)) != seals:
                return None
            self._loaded[seals[0]] = seeds
        return self._loaded[seals[0]]

    def reveal(self, dice: DiceState) -> list[Event]:
        """Publishes the present seeds, unless they are lost, and commits to the next."""
        seeds = self.find(dice.seals) or []
        return [*(Revealed(seed.hex(), secret=bool(index)) for index, seed in enumerate(seeds)), self.new_seal()]


class Dealer:
    """Draws one commit's faces. If the seed is lost it starts a new seal, which the commit must then record."""

    def __init__(self, store: SeedStore, dice: DiceState, *, secret: bool) -> None:
        self.new_seal: Sealed | None = None
        self._store = store
        self._dice = dice
        self._secret = secret
        self._drawn = dice.drawn[secret]
        self._mix = dice.mix
        self._seed = b""

    def deal(self, sides: int) -> tuple[Face, int]:
        """The next face, and the number of its draw."""
        if not self._seed:
            self._seed = self._find_seeds()[self._secret]
        self._drawn += 1
        return face_of(self._seed, self._mix, self._drawn, sides), self._drawn

    def _find_seeds(self) -> list[bytes]:
        seals = self._dice.seals
        while (seeds := self._store.find(seals)) is None:
            self.new_seal = self._store.new_seal()
            seals, self._mix = [self.new_seal.public, self.new_seal.secret], ""
        return seeds
