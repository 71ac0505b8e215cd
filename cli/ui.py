"""The terminal: language, colour, JSON lines and progress."""

import locale
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import attrs
import click

from cli.terminal import STYLES, enable_escape_codes, is_terminal
from rules.engine.game import Game
from rules.refusal import Refused
from rules.words.catalogue import ENGLISH, LANGUAGES
from rules.words.spelling import find_lookalike, unknown
from sessions.reading.view import View
from sessions.reading.viewers import Viewer
from sessions.telling.json_lines import json_line
from sessions.telling.layout import fitted
from sessions.telling.text import Text
from sessions.telling.wording import Wording

_QUIET_SECONDS = 0.5


def default_language() -> str:
    names = (os.environ.get(name) for name in ("TOSSLOG_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    # `ja_JP.UTF-8`, or on Windows `Japanese_Japan.932`.
    name = re.split("[-_.]", setting)[0].lower()
    return next((code for code in LANGUAGES if name in (code, Wording(code)("language").lower())), ENGLISH)


def _laid_out(text: Text, to_terminal: bool) -> str:
    """A terminal would break a long line in mid-word. A pipe gets it whole."""
    size = shutil.get_terminal_size().columns if to_terminal else 0
    return "\n".join([line for _, line in fitted([text], size)] if size > 20 else text.lines())


def require_player(views: Sequence[View], viewer: Viewer) -> None:
    """A misspelt name would quietly leave their whispers out. In a campaign, one session may lack them."""
    if viewer.player is not None and views:
        players = [player for view in views for player in view.state().board.players]
        if not find_lookalike(viewer.player, players):
            raise unknown("player", viewer.player, players)


@attrs.define(eq=False, repr=False)
class Ui:
    words: Wording
    _to_terminal: bool = attrs.field(init=False, factory=lambda: is_terminal(sys.stdout))
    colour: bool = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.colour = self._to_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        if self.colour:
            enable_escape_codes()

    def use(self, *, language: str | None = None, game: Game | None = None) -> None:
        self.words = Wording(language or self.words.language, game or self.words.game)

    def open(self, path: Path, viewer: Viewer, *, among_others: bool = False) -> View:
        """Opens a session until the verb ends, and speaks in its game's terms from here on."""
        view = click.get_current_context().with_resource(View.open(path, viewer))
        self.use(game=view.game)
        if not among_others:
            require_player([view], viewer)
        return view

    def show(self, texts: Iterable[Text]) -> None:
        for text in texts:
            lines = _laid_out(text, self._to_terminal)
            colour, bold = STYLES[text.role]
            if self.colour and (colour or bold):
                click.echo(click.style(lines, fg=colour, bold=bold or None))
            else:
                sys.stdout.write(lines + "\n")

    def say(self, key: str, /, **facts: object) -> None:
        self.show([Text("plain", self.words(key, **facts))])

    def json(self, value: object) -> None:
        sys.stdout.write(json_line(value))

    def refuse(self, refusal: Refused, *, as_json: bool = False) -> None:
        """A table command that was not accepted."""
        if not as_json:
            self.complain(self.words.problem(refusal))
            return
        line = {"line": refusal.facts["line"]} if "line" in refusal.facts else {}
        self.json({"status": "refused", "error": self.words.problem(refusal), **line})
        sys.stdout.flush()

    def complain(self, message: str) -> None:
        sys.stdout.flush()
        click.echo(_laid_out(Text("bad", f"tosslog: {message}"), is_terminal(sys.stderr)), err=True)

    @contextmanager
    def progress(self) -> Iterator[Callable[[int, int], None]]:
        """Yields a function of the work done and the whole, which shows on a terminal once the work proves long."""
        if not is_terminal(sys.stderr):
            yield lambda done, whole: None
            return
        due, shown = time.monotonic() + _QUIET_SECONDS, False

        def report(done: int, whole: int) -> None:
            nonlocal due, shown
            if time.monotonic() >= due:
                due, shown = time.monotonic() + 0.1, True
                click.echo("\r" + self.words("progress", percent=100 * done // max(whole, 1)), nl=False, err=True)

        try:
            yield report
        finally:
            if shown:
                click.echo("\r" + " " * 30 + "\r", nl=False, err=True)
