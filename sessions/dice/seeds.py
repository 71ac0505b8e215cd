"""Unrevealed seeds. They live in the user's data folder, never in a session file."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from struct import Struct

from attrs import evolve

from ledger.errors import FileProblem
from ledger.files import new_file
from rules.engine.events import Event
from rules.grammar.faces import Face
from sessions.dice.derivation import face_of, seal_of
from sessions.events import Revealed, Sealed
from sessions.reading.projection import DiceState

_SEED_BYTES = 32
_DEALT = Struct(">QQ")  # The last open draw, and the last secret one.
_REVEALED = (2**64 - 1, 2**64 - 1)  # No file has got this far.


def seed_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("TOSSLOG_SEEDS") or user_data_path("tosslog", appauthor=False) / "seeds")


class SeedStore:
    """One file for each seal, named after it, holding the open seed and then the secret one.

    Beside it, a `.dealt` file says how far the seal has been dealt, to any session file.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._loaded: dict[str, list[bytes]] = {}
        self._pending: dict[str, tuple[int, ...]] = {}  # How far the commit under way has dealt each seal.

    @property
    def folder(self) -> Path:
        self._folder = self._folder or seed_folder()
        return self._folder

    def new_seal(self) -> Sealed:
        seeds = [os.urandom(_SEED_BYTES), os.urandom(_SEED_BYTES)]
        sealed = Sealed(seal_of(seeds[0]), seal_of(seeds[1]))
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

    def is_ahead_of(self, dice: DiceState) -> bool:
        """Whether this computer has shown faces of the present seal, or its seed, which this file does not hold."""
        seal = dice.seals[0]
        if seal in self._pending:
            return False
        try:
            dealt = self._dealt(seal)
        except OSError as error:
            raise FileProblem("seed-folder", path=self.folder) from error
        return any(here > in_file for here, in_file in zip(dealt, dice.drawn, strict=True))

    def _dealt(self, seal: str, reached: Sequence[int] = ()) -> tuple[int, ...]:
        """Reads the mark, and moves it on to `reached`. It opens for writing either way, to fail before a toss."""
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with open(os.open(f"{self.folder}{os.sep}{seal}.dealt", flags, 0o600), "r+b", buffering=0) as file:
            stored = file.read(_DEALT.size)
            dealt = _DEALT.unpack(stored.ljust(_DEALT.size, b"\0"))
            if reached or not stored:
                file.seek(0)
                file.write(_DEALT.pack(*map(max, dealt, reached or dealt)))
            return dealt

    def note_dealt(self, seal: str, drawn: Sequence[int]) -> None:
        self._pending[seal] = tuple(drawn)

    def settle(self, *, committed: bool) -> None:
        """After the commit, so that a kill or a full disk cannot make an honest file look as if it were behind."""
        pending, self._pending = self._pending, {}
        for seal, drawn in pending.items() if committed else ():
            with suppress(OSError):  # The faces are on disk, and must be shown.
                self._dealt(seal, drawn)

    def reveal(self, dice: DiceState) -> list[Event]:
        """Publishes the seeds not yet revealed, unless they are lost, and commits to the next."""
        forked = self.find(dice.seals) is not None and self.is_ahead_of(dice)
        events: list[Event] = []
        for seals in (*dice.set_aside, dice.seals):
            if seeds := self.find(seals):
                events += [Revealed(seed.hex(), secret=bool(index)) for index, seed in enumerate(seeds)]
                self.note_dealt(seals[0], _REVEALED)
        return [*events, evolve(self.new_seal(), forked=forked)]


class Dealer:
    """Draws one commit's faces. If the seal cannot go on it starts a new one, which the commit must then record."""

    def __init__(self, store: SeedStore, dice: DiceState, *, secret: bool) -> None:
        self.new_seal: Sealed | None = None
        self._store = store
        self._dice = dice
        self._secret = secret
        self._drawn = list(dice.drawn)
        self._mix = dice.mix
        self._seed = b""
        self._seal = ""

    def deal(self, sides: int) -> tuple[Face, int]:
        """The next face, and the number of its draw."""
        if not self._seed:
            self._seed = self._find_seeds()[self._secret]
        self._drawn[self._secret] += 1
        draw = self._drawn[self._secret]
        return face_of(self._seed, self._mix, draw, sides), draw

    def finish(self) -> None:
        """For when the faces dealt are part of the commit."""
        if self._seal:
            self._store.note_dealt(self._seal, self._drawn)

    def _find_seeds(self) -> list[bytes]:
        store, seals = self._store, self._dice.seals
        seeds = store.find(seals)
        if seeds is None or store.is_ahead_of(self._dice):
            self.new_seal = evolve(store.new_seal(), forked=seeds is not None)
            seals, self._mix = [self.new_seal.public, self.new_seal.secret], ""
            seeds = store.find(seals)
            assert seeds
        self._seal = seals[0]
        return seeds
