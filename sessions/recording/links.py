"""The secret part of each seat's link. They are kept with the seeds, so they outlive a restart and no copy has them."""

import re
import secrets
from hashlib import sha256
from pathlib import Path

import attrs

from ledger.errors import FileProblem
from sessions.dice.seeds import write_private
from sessions.reading.receipts import Receipt

_BYTES = 16


@attrs.frozen(eq=False)
class Links:
    """A player of None is the table's link, which only watches."""

    _folder: Path
    _session: Receipt

    def _file(self, player: str | None) -> Path:
        name = f"{self._session}:{player or ''}"
        return self._folder / f"{sha256(name.encode()).hexdigest()}.link"

    def token(self, player: str | None) -> str:
        """It is made when it is first asked for."""
        try:
            kept = self._file(player).read_bytes()
        except FileNotFoundError:
            kept = b""
        except OSError as error:
            raise FileProblem("seed-folder", path=self._folder) from error
        return kept.decode() if re.fullmatch(b"[0-9a-f]{32}", kept) else self.replace(player)

    def replace(self, player: str | None) -> str:
        token = secrets.token_hex(_BYTES)
        write_private(self._file(player), token.encode(), overwrite=True)
        return token
