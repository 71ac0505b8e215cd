"""Telling logs apart by their content. Each reader loads only for its own kind, since its library is slow to."""

import re
from pathlib import Path

from ledger.errors import FileProblem
from ledger.files import read_within_limit, reading
from sessions.importing.message import BrokenAtLine, Expanding, Log, Message, Reformatted, Truncated, Unrecognised


def read_log(path: Path) -> list[Message]:
    try:
        with reading(path) as file:
            zipped = file.read(2) == b"PK"
            file.seek(0)
            if zipped:
                from sessions.importing import archives

                return archives.read(file, path, _read_one)
            return _read_one(read_within_limit(file, path)).messages
    except BrokenAtLine as error:
        raise FileProblem("log-malformed", path=path, line=error.args[0]) from error
    except UnicodeDecodeError as error:
        raise FileProblem("log-truncated" if "end of data" in error.reason else "log-not-text", path=path) from error
    except Truncated as error:
        raise FileProblem("log-truncated", path=path) from error
    except Reformatted as error:
        raise FileProblem("log-reformatted", path=path) from error
    except Expanding as error:
        raise FileProblem("log-entities", path=path) from error
    except (Unrecognised, RecursionError) as error:
        raise FileProblem("log-unknown", path=path) from error


def _read_one(data: bytes) -> Log:
    text = data.decode("utf-8-sig").lstrip()
    if text.startswith("{"):
        from sessions.importing import ccfolia_json

        return Log(ccfolia_json.read(text))
    if re.search(r"<chat-tab|<!ENTITY", text[:4000]):
        from sessions.importing import udonarium

        return Log(udonarium.read(text))
    if text.startswith("<"):
        from sessions.importing import ccfolia_html

        return ccfolia_html.read(text)
    raise Unrecognised
