"""A player's own copy of the session, or of its replay. It opens the file itself, so it can run on another thread."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sessions.reading.view import View
from sessions.reading.viewers import Viewer
from sessions.recording.players_copy import write_players_copy
from sessions.telling.exports import page
from sessions.telling.exports.walk import Walk
from sessions.telling.wording import Wording


def copy_for(session: Path, player: str | None, words: Wording, name: str) -> bytes:
    viewer = Viewer(sees_secrets=False, player=player)
    with View.open(session, viewer) as view, TemporaryDirectory() as folder:
        path = Path(folder, name)
        if path.suffix == ".html":
            with path.open("w", encoding="utf-8", newline="") as out:
                page.write(out, [Walk(words, view, viewer, 0, view.last)])
        else:
            write_players_copy(view, path, overwrite=False, progress=lambda *_: None)
        return path.read_bytes()
