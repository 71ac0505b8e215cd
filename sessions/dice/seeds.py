"""Unrevealed seeds. They live in the user's data folder, never in a session file."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from struct import Struct

import attrs
from attrs import evolve

from ledger.errors import FileProblem
from ledger.files import new_file
from rules.engine.events import Event
from rules.grammar.faces import Face
from sessions.dice.derivation import faces_of, seal_of, shaken
from sessions.dice.state import DiceState, Seals
from sessions.events import Revealed, Sealed

_SEED_BYTES = 32
_DEALT = Struct(">QQ")  # The last open draw, and the last secret one.
_REVEALED = (2**64 - 1, 2**64 - 1)  # No file has got this far.


def seed_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("TOSSLOG_SEEDS") or user_data_path("tosslog", appauthor=False) / "seeds")


def write_private(path: Path, secret: bytes, *, overwrite: bool = False) -> None:
    """A file in the seed folder, which only this user can read."""
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with new_file(path, overwrite=overwrite, mode=0o600) as draft:
            draft.write_bytes(secret)
    except (OSError, FileProblem) as error:
        raise FileProblem("seed-folder", path=path.parent) from error


@attrs.define(eq=False, repr=False, slots=False)
class SeedStore:
    """One file for each seal, named after it, holding the open seed and then the secret one.

    Beside it, a `.dealt` file says how far the seal has been dealt, to any session file.
    """

    _folder: Path | None = None
    _loaded: dict[str, list[bytes]] = attrs.Factory(dict)
    _pending: dict[str, tuple[int, ...]] = attrs.Factory(dict)  # How far the commit under way has dealt each seal.

    @property
    def folder(self) -> Path:
        self._folder = self._folder or seed_folder()
        return self._folder

    def new_seal(self) -> Sealed:
        seeds = [os.urandom(_SEED_BYTES), os.urandom(_SEED_BYTES)]
        sealed = Sealed(seal_of(seeds[0]), seal_of(seeds[1]))
        write_private(self.folder / sealed.public, b"".join(seeds))
        self._loaded[sealed.public] = seeds
        return sealed

    def find(self, seals: Seals | None) -> list[bytes] | None:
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
            if tuple(map(seal_of, seeds)) != seals:
                return None
            self._loaded[seals[0]] = seeds
        return self._loaded[seals[0]]

    def is_ahead_of(self, dice: DiceState) -> bool:
        """Whether this computer has shown faces of the present seal, or its seed, which this file does not hold."""
        if not dice.seals or (seal := dice.seals[0]) in self._pending:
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
        for seals in dice.unrevealed():
            if seeds := self.find(seals):
                events += [Revealed(seed.hex(), secret=bool(index)) for index, seed in enumerate(seeds)]
                self.note_dealt(seals[0], _REVEALED)
        return [*events, evolve(self.new_seal(), forked=forked)]


@attrs.define(eq=False, repr=False)
class Dealer:
    """Draws one commit's faces. If the seal cannot go on it starts a new one, which the commit must then record."""

    _store: SeedStore
    _dice: DiceState
    _shake: str = ""
    new_seal: Sealed | None = None
    _seal: str = ""
    _seeds: Sequence[bytes] = ()
    _drawn: list[int] = attrs.Factory(list)

    def deal(self, sides: int, count: int, secret: bool) -> tuple[list[Face], int]:
        """The next faces, and the number of the first one's draw."""
        if not self._seeds:
            self._find_seed()
        first = self._drawn[secret] + 1
        self._drawn[secret] += count
        mix = shaken("" if self.new_seal else self._dice.mix, self._shake)
        return faces_of(self._seeds[secret], mix, first, count, sides), first

    @property
    def has_dealt(self) -> bool:
        return bool(self._seeds)

    def finish(self) -> None:
        """For when the faces dealt are part of the commit."""
        if self._seeds:
            self._store.note_dealt(self._seal, self._drawn)

    def _find_seed(self) -> None:
        store, seals = self._store, self._dice.seals
        seeds = store.find(seals)
        if seeds is None or store.is_ahead_of(self._dice):
            self.new_seal = evolve(store.new_seal(), forked=seeds is not None)
            seeds = store.find(seals := (self.new_seal.public, self.new_seal.secret))
        assert seals and seeds
        self._seal, self._seeds, self._drawn = seals[0], seeds, list(self._dice.drawn)
