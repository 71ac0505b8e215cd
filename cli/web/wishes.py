"""What the GM asks of `serve`, in the shell or in the console."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import click

from cli.ui import Ui
from cli.verb import F, Verb
from rules.engine.state import State
from rules.grammar.kinds import read_player
from rules.refusal import Refused
from rules.words.spelling import find
from sessions.telling.wording import Wording

USUAL_PORT = 7055


class Wishes(NamedTuple):
    lan: bool
    port: int
    url: str | None  # What the links begin with, if the server is reached by another address.
    replace: tuple[str, ...]
    as_json: bool = False

    @property
    def only_replaces(self) -> bool:
        return (self.lan, self.port, self.url) == (False, USUAL_PORT, None) and bool(self.replace)

    def check(self, words: Wording, state: State) -> list[str | None]:
        """It gives those whose links are to be replaced."""
        if self.url is not None and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", self.url):
            raise Refused("not-a-url", word=self.url)
        table = [name for name in ("table", words("serve.table")) if not find(name, state.board.players)]
        return [None if find(name, table) else read_player(name, state) for name in self.replace]


def serve_options(function: F) -> F:
    options = (
        click.option("--replace", multiple=True, metavar="PLAYER"),
        click.option("--url", metavar="URL"),
        click.option("--port", type=click.IntRange(0, 65535), default=USUAL_PORT, metavar="N"),
        click.option("--lan", is_flag=True),
    )
    for option in options:
        function = option(function)
    return function


def wishes_in(ui: Ui, words: Sequence[str]) -> Wishes:
    command = click.command("serve", cls=Verb, add_help_option=False)(serve_options(lambda: None))
    return Wishes(**command.make_context("tosslog serve", list(words), obj=ui).params)
