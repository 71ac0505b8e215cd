"""One SQLite file, opened safely, with its failures put into plain causes."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import attrs

from ledger.errors import FileProblem, problem_from

LOCK_WAIT_SECONDS = 2.5
MAX_ROW_BYTES = 16 * 1024 * 1024

_DURABLE = (
    "PRAGMA journal_mode=DELETE",  # Not WAL, so that a copy of the one file holds everything recorded.
    "PRAGMA synchronous=EXTRA",
    "PRAGMA fullfsync=ON",
    "PRAGMA cache_spill=OFF",  # However long a transaction is, the file is untouched until it commits.
)


@attrs.define(eq=False)
class Connection:
    path: Path
    db: sqlite3.Connection = attrs.field(init=False)
    _opened: os.stat_result = attrs.field(init=False)
    _durable: bool = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self._connect()

    def _connect(self) -> None:
        path = self.path
        if not path.is_file():
            raise FileProblem("not-a-file" if path.exists() else "missing", path=path)
        self._opened = path.stat()
        try:
            # mode=rw never creates the file, opens a read-only one, and can roll back an interrupted write.
            uri = f"file:{quote(str(path), safe='', errors='surrogateescape')}?mode=rw"
            self.db = sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        except sqlite3.Error as error:
            raise problem_from(error, path) from error
        self.db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
        self._durable = False
        self.run("PRAGMA trusted_schema=OFF")

    def look_afresh(self) -> None:
        """Another copy may have been put in the file's place, which SQLite would not notice."""
        try:
            same_file = os.path.samestat(self.path.stat(), self._opened)
        except OSError:
            same_file = False
        if same_file:
            self.run("PRAGMA shrink_memory")  # Drops the cached pages.
        else:
            stale = self.db
            self._connect()
            stale.close()

    def make_durable(self) -> None:
        if not self._durable:
            for pragma in _DURABLE:
                self.run(pragma)
            self._durable = True

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Every row at once, so that no lock outlives the call."""
        last_written = None
        while True:
            try:
                return self.db.execute(sql, parameters).fetchall()
            except (sqlite3.Error, UnicodeDecodeError) as error:
                problem = problem_from(error, self.path)
                # A file that keeps changing is busy, not stuck: our turn will come.
                written = self.path.stat().st_mtime_ns if problem.key == "locked" else last_written
                if written == last_written:
                    raise problem from error
                last_written = written

    def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self.translating_errors():
            self.db.executemany(sql, rows)

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise problem_from(error, self.path) from error
