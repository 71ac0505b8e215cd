"""Why a file cannot be read or written."""

import sqlite3


class FileProblem(Exception):
    """Carries the key of a message and the facts that fill it, so that any language can word it."""

    def __init__(self, key: str, /, **facts: object) -> None:  # attrs cannot take any keyword.
        super().__init__(key, facts)
        self.key = key
        self.facts = facts


class Damaged(FileProblem):
    """The file is ours, but does not hold what was written to it."""

    def __init__(self, path: object, action: int | None = None) -> None:
        super().__init__("damaged", path=path, action=action)


_CAUSES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot-open",
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-error",
    sqlite3.SQLITE_NOTADB: "foreign",
}
# What reading a sound file never gives. An error with no code is text that is not UTF-8.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, None)


def problem_from(error: Exception, path: object) -> FileProblem:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    code = code and code & 0xFF
    if code in _DAMAGE:
        return Damaged(path)
    return FileProblem(_CAUSES.get(code or 0, "sqlite"), path=path, reason=str(error), version=sqlite3.sqlite_version)
