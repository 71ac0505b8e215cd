"""One SQLite file, opened safely, with its failures put into plain causes."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlite_utils import Database

from ledger.errors import FileProblem, problem_from

LOCK_WAIT_SECONDS = 2.5
MAX_ROW_BYTES = 16 * 1024 * 1024

# The rollback journal, not WAL, so that a copy of the one file holds everything recorded.
_DURABLE = ("PRAGMA journal_mode=DELETE", "PRAGMA synchronous=EXTRA", "PRAGMA fullfsync=ON")


class Connection:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise FileProblem("not-a-file" if path.exists() else "missing", path=path)
        try:
            # mode=rw never creates the file, opens a read-only one, and can roll back an interrupted write.
            uri = f"file:{quote(str(path), safe='', errors='surrogateescape')}?mode=rw"
            raw = sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        except sqlite3.Error as error:
            raise problem_from(error, path) from error
        raw.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
        self.db = Database(raw, execute_plugins=False, recursive_triggers=False)
        self.run("PRAGMA trusted_schema=OFF")

    def make_durable(self) -> None:
        for pragma in _DURABLE:
            self.run(pragma)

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
        try:
            self.db.conn.executemany(sql, rows)
        except sqlite3.Error as error:
            raise problem_from(error, self.path) from error
