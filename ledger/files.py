"""Reading a user's file within a limit, and writing a new file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ledger.errors import FileProblem

MOST_BYTES = 64 * 1024 * 1024


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError as error:
        raise FileProblem("missing", path=path) from error
    except OSError as error:
        raise FileProblem("cannot-read", path=path, reason=error.strerror) from error


def require_within_limit(size: int, path: Path, most: int = MOST_BYTES) -> None:
    if size > most:
        raise FileProblem("too-big", path=path, megabytes=most >> 20)


def read_within_limit(file: BinaryIO, path: Path, most: int = MOST_BYTES) -> bytes:
    data = file.read(most + 1)
    require_within_limit(len(data), path, most)
    return data


@contextmanager
def new_file(path: Path, *, overwrite: bool = False, mode: int = 0o666) -> Iterator[Path]:
    """Yields an empty draft beside `path`, which takes that name only if the block ends well."""
    if not overwrite and os.path.lexists(path):
        raise FileProblem("exists", path=path)
    if not path.parent.is_dir():
        raise FileProblem("no-folder", path=path.parent)
    draft = path.parent / f".tosslog-{os.urandom(6).hex()}.part"
    try:
        draft.touch(mode, exist_ok=False)
    except OSError as error:
        raise FileProblem("cannot-write", path=path, reason=error.strerror) from error
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if not overwrite:
            path.touch(exist_ok=False)  # Claims the name, in case another program took it meanwhile.
        draft.replace(path)
    except FileExistsError as error:
        raise FileProblem("exists", path=path) from error
    except FileProblem as problem:
        if problem.facts.get("path") == draft:
            problem.facts["path"] = path
        raise
    except OSError as error:
        raise FileProblem("cannot-write", path=path, reason=error.strerror) from error
    finally:
        draft.unlink(missing_ok=True)
