"""The log itself: appending rows, and reading them back checked against the chain."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from ledger import formats, marks
from ledger.chain import GENESIS, GM_ONLY, PUBLIC, Row, follows, link, secret_digest
from ledger.connection import MAX_ROW_BYTES, Connection
from ledger.errors import Damaged, FileProblem
from ledger.files import new_file
from ledger.marks import Mark

_BATCH = 256
MOST_BODY_BYTES = MAX_ROW_BYTES - 1024  # The other columns need a little room.

# A draft needs no journal on disk: it is synced once, when it is whole.
_DRAFT_PRAGMAS = (
    "PRAGMA journal_mode=MEMORY",
    "PRAGMA synchronous=OFF",
    f"PRAGMA application_id={formats.APPLICATION_ID}",
)

# The casts give each column its type whatever a damaged or edited file holds there.
_SELECT = """SELECT position, CAST(coalesce(action, -1) AS INTEGER),
CASE audience WHEN 'public' THEN 'public' WHEN 'gm' THEN 'gm' ELSE '?' END,
CAST(body AS BLOB), CAST(salt AS BLOB), CAST(digest AS BLOB), CAST(coalesce(hash, '') AS BLOB) FROM commits"""

# In one statement, since each one takes the file's lock anew.
_BISECT = """WITH RECURSIVE span(low, high) AS (VALUES (?1, ?2) UNION ALL
SELECT CASE WHEN action < ?3 THEN (low + high) / 2 + 1 ELSE low END,
CASE WHEN action < ?3 THEN high ELSE (low + high) / 2 END
FROM span JOIN commits ON position = (low + high) / 2 WHERE low < high) SELECT max(low) FROM span"""

_as_row = partial(tuple.__new__, Row)  # Row._make is written in Python.


class Head(NamedTuple):
    position: int
    hash: bytes


@attrs.define(eq=False)
class Ledger:
    _connection: Connection
    _is_draft: bool = False
    _unwritten: list[tuple[object, ...]] = attrs.Factory(list)
    _unwritten_marks: list[Mark] = attrs.Factory(list)
    _tip: Head | None = None  # Known only while we hold the write lock.
    _checked_schema: int | None = None  # SQLite's number for the schema, when it was last found to be today's.

    @classmethod
    def open(cls, path: Path) -> "Ledger":
        ledger = cls(Connection(path))
        try:
            if ledger.run("PRAGMA application_id") != [(formats.APPLICATION_ID,)]:
                raise FileProblem("foreign", path=path)
            if not formats.has_tables_of(ledger._connection, ledger._schema()):
                raise Damaged(path)
        except FileProblem:
            ledger.close()
            raise
        return ledger

    @classmethod
    @contextmanager
    def create(
        cls, path: Path, *, overwrite: bool = False, players_copy: bool = False, reader: str | None = None
    ) -> Iterator["Ledger"]:
        """A new ledger, open for writing. The file appears only if the block ends well."""
        with new_file(path, overwrite=overwrite) as draft, closing(cls(Connection(draft), is_draft=True)) as ledger:
            for pragma in _DRAFT_PRAGMAS:
                ledger.run(pragma)
            ledger._migrate()
            ledger.run("INSERT INTO head VALUES (0, ?, ?, ?)", (GENESIS, players_copy, reader))
            with ledger.writing(lambda: ()):
                yield ledger

    @property
    def path(self) -> Path:
        return self._connection.path

    def close(self) -> None:
        self._connection.db.close()

    def run(self, sql: str, parameters: tuple[object, ...] = ()) -> list[Any]:
        self._flush()
        return self._connection.run(sql, parameters)

    def format(self) -> int:
        [(number,)] = self.run("PRAGMA user_version")
        if number > formats.FORMAT:
            raise FileProblem("newer", path=self.path, version=number, known=formats.FORMAT)
        if number < 1:
            raise Damaged(self.path)
        return int(number)

    def _schema(self) -> formats.Schema:
        return formats.SCHEMAS[self.format()]

    def has_own_schema(self) -> bool:
        return formats.has_only(self._connection, self._schema())

    def is_players_copy(self) -> bool:
        return self.run("SELECT players_copy FROM head") == [(1,)]

    def reader(self) -> str | None:
        """The one player for whom this copy was made, if it was."""
        found = self.run("SELECT CAST(reader AS BLOB) FROM head") if self.format() > 1 else []
        return found[0][0].decode(errors="replace") if found and found[0][0] else None

    def has_secrets_from(self, position: int) -> bool:
        return bool(self.run("SELECT 1 FROM commits WHERE position >= ? AND audience != ? LIMIT 1", (position, PUBLIC)))

    def is_sound(self) -> bool:
        """SQLite's own check of its pages and indexes."""
        return self.run("PRAGMA integrity_check(1)") == [("ok",)]

    def has_marks(self) -> bool:
        return "marks" in self._schema().tables

    def marks(self, kind: str) -> list[Mark] | None:
        """None if this format keeps none, or they are damaged."""
        return marks.read(self._connection, kind) if self.has_marks() else None

    def head(self) -> Head:
        """The last row, which must be the one that the file says it ends with."""
        if self._tip:
            return self._tip
        if not self._connection.db.in_transaction:
            self._connection.look_afresh()
        found = self.run(
            "SELECT position, CAST(hash AS BLOB) FROM head JOIN commits USING (position, hash)"
            " WHERE position = (SELECT max(position) FROM commits)"
        )
        if len(found) == 1:
            return Head(*found[0])
        if self.run("SELECT position, (SELECT count(*) FROM commits) FROM head") == [(0, 0)]:
            return Head(0, GENESIS)
        raise Damaged(self.path)

    def unchecked_rows(self, first: int = 1, last: int = 2**62) -> Iterator[Row]:
        """Rows as stored. They come in batches, so that a slow reader never keeps a writer waiting."""
        while first <= last:
            batch = self.run(f"{_SELECT} WHERE position BETWEEN ? AND ? LIMIT {_BATCH}", (first, last))
            yield from map(_as_row, batch)
            if len(batch) < _BATCH:
                return
            if batch[-1][0] < first:
                raise Damaged(self.path)
            first = batch[-1][0] + 1

    def rows(self, first: int, last: int) -> Iterator[Row]:
        """Rows `first` to `last`, each checked against the one before it."""
        rows = self.unchecked_rows(max(first - 1, 1), last)
        before = next(rows, None) if first > 1 else None
        previous = before.hash if before else GENESIS
        for row in rows:
            if row.position != first or not follows(row, previous):
                raise Damaged(self.path, row.action)
            yield row
            first, previous = first + 1, row.hash
        if first <= last:
            raise Damaged(self.path)

    def row(self, position: int) -> Row:
        return next(self.rows(position, position))

    def first_position(self, action: int, last: int, last_action: int) -> int:
        """Where an action starts, or `last + 1`. Actions never go back, so bisecting spares an index."""
        # Every action before it, and every one from it on, has at least one row.
        earliest, latest = min(action, last) + 1, min(last - (last_action - action), last + 1)
        position: int = self.run(_BISECT, (earliest, latest, action))[0][0]
        # The probes were unchecked, so check the two rows that the answer rests on.
        for row in self.rows(max(position - 1, 1), min(position, last)):
            if (row.action >= action) != (row.position == position):
                raise Damaged(self.path, row.action)
        return position

    @contextmanager
    def writing(self, find_marks: Callable[[], Iterable[Mark]]) -> Iterator[Head]:
        """Holds the write lock. What is appended inside is on disk, whole, when the block ends, or not at all.

        An older format is migrated in the same transaction, with the marks that `find_marks` gives for its rows.
        """
        if not self._is_draft:
            self._connection.look_afresh()
            if self.is_players_copy():
                raise FileProblem("players-copy", path=self.path)
            self._connection.make_durable()
        self.run("BEGIN IMMEDIATE")
        try:
            self._tip = head = self.head()
            self._bring_up_to_date(find_marks)
            yield head
            if self._tip == head:  # A migration alone is not worth changing the file for.
                self.run("ROLLBACK")
            else:
                self.run("UPDATE head SET position = ?, hash = ?", self._tip)
                self.run("COMMIT")
        except BaseException:
            self._unwritten.clear()
            self._unwritten_marks.clear()
            self._connection.db.rollback()
            raise
        finally:
            self._tip = None

    def _bring_up_to_date(self, find_marks: Callable[[], Iterable[Mark]]) -> None:
        """Asked before each write, since the file may no longer be the one that was opened."""
        [(version,)] = self.run("PRAGMA schema_version")
        if version == self._checked_schema:
            return
        if not self.has_own_schema():
            raise FileProblem("altered-schema", path=self.path)
        if self.format() == formats.FORMAT:
            self._checked_schema = version
            return
        lacked_marks = not self.has_marks()
        self._migrate()
        if lacked_marks:
            marks.add(self._connection, list(find_marks()))

    def _migrate(self) -> None:
        # Importing sqlite-utils takes 25 ms, a quarter of a whole command, so rows go by plain SQL without it.
        from ledger.migrations import migrate

        with self._connection.translating_errors():
            migrate(self._connection.db)

    def mark(self, kind: str, subject: int) -> None:
        """Marks the row just appended."""
        self._unwritten_marks.append(Mark(kind, self.head().position, subject))

    def append(self, action: int, body: bytes, *, secret: bool = False) -> None:
        if secret:
            salt = os.urandom(16)
            digest = secret_digest(salt, body)
            self._add(action, GM_ONLY, digest, body, salt, digest)
        else:
            self._add(action, PUBLIC, body, body, None, None)

    def append_copy(self, row: Row, *, whole: bool) -> None:
        """Copies another ledger's next row. A secret one may leave only its digest, and the chain stays the same."""
        if row.digest is not None and row.audience == GM_ONLY:
            kept = (row.body, row.salt) if whole else (None, None)
            self._add(row.action, GM_ONLY, row.digest, *kept, row.digest)
        else:
            self.append(row.action, row.body or b"")

    def _add(self, action: int, audience: str, content: bytes, *columns: bytes | None) -> None:
        assert self._tip, "rows are appended inside writing()"
        if len(columns[0] or b"") > MOST_BODY_BYTES:
            raise FileProblem("row-too-big", megabytes=MAX_ROW_BYTES >> 20)
        position = self._tip.position + 1
        hashed = link(self._tip.hash, position, action, audience, content)
        self._tip = Head(position, hashed)
        self._unwritten.append((position, action, audience, *columns, hashed))
        if len(self._unwritten) >= _BATCH:
            self._flush()

    def _flush(self) -> None:
        if self._unwritten:
            rows, self._unwritten = self._unwritten, []
            self._connection.run_many("INSERT INTO commits VALUES (?, ?, ?, CAST(? AS TEXT), ?, ?, ?)", rows)
        if self._unwritten_marks:
            marked, self._unwritten_marks = self._unwritten_marks, []
            marks.add(self._connection, marked)
