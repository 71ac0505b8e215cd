"""The bundled example sessions, and a cheat for the audit to catch."""

import re
import shutil
from contextlib import closing
from pathlib import Path

from ledger.connection import Connection
from rules import games
from rules.words.catalogue import ENGLISH
from sessions.events import Dice
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from sessions.recording.scripts import read_script, record_script
from sessions.recording.starting import start


def _example(rules: str, language: str) -> Path:
    return Path(games.__file__).with_name(games.GAMES[rules]) / f"example.{language}.txt"


EXAMPLE_GAMES = [game for game in games.GAMES if _example(game, ENGLISH).exists()]


def record_example(path: Path, rules: str, language: str) -> None:
    """The script's first line is a comment with its title."""
    script = _example(rules, language if _example(rules, language).exists() else ENGLISH)
    title = script.read_text("utf-8").partition("\n")[0].lstrip("# ")
    start(path, rules, title=title, dice=Dice.TABLE)
    with View.open(path, THE_GM) as view:
        record_script(Recorder(view), read_script(script), lambda _: None)


def copy_with_one_face_edited(path: Path, copy: Path) -> int:
    """Does what anyone with an SQLite tool could do: changes a check's first face. Gives that action's number."""
    shutil.copyfile(path, copy)
    connection = Connection(copy)
    with closing(connection.db):
        [(position, action, body)] = connection.run(
            """SELECT position, action, body FROM commits WHERE body LIKE '%"tossed"%"result"%' LIMIT 1"""
        )
        # The face stands twice: as it was typed, and as it was tossed.
        changed = {"H": "T", "T": "H", "1": "2"}
        body = re.sub(r'("faces":["\[])(\w)', lambda face: face[1] + changed.get(face[2], "1"), body, count=2)
        connection.run("DROP TRIGGER no_update")
        connection.run("UPDATE commits SET body = ? WHERE position = ?", (body, position))
    return int(action)
