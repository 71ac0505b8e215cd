"""The GM's side of serving: starting it, and showing each player's link."""

import sys
from contextlib import suppress
from io import StringIO
from queue import Empty
from typing import Self

import attrs
import click
import segno

from cli.ui import Ui
from cli.web.addresses import LOOPBACK, lan_addresses, listen
from cli.web.room import Tokens
from cli.web.server import Server
from cli.web.wishes import Wishes
from ledger.errors import FileProblem
from rules.refusal import Refused
from sessions.dice.seeds import seed_folder
from sessions.reading.view import View
from sessions.recording.links import Links
from sessions.recording.recorder import Recorder
from sessions.telling.text import BLANK, Text


@attrs.define(eq=False)
class Hosting:
    _ui: Ui
    _recorder: Recorder
    _server: Server
    wishes: Wishes
    _base: str
    _shown: Tokens = attrs.Factory(dict)

    @classmethod
    def start(cls, ui: Ui, recorder: Recorder, wishes: Wishes) -> Self:
        view, state = recorder.view, recorder.state()
        with recorder.all_or_nothing():  # Finds out now if nothing can be recorded.
            pass
        replaced = wishes.check(ui.words, state)
        host, *others = lan_addresses() if wishes.lan and not wishes.url else [LOOPBACK]
        listener = listen(wishes.port, lan=wishes.lan)
        port = listener.getsockname()[1]
        _replace_links(view, replaced)
        (server := Server(view.path, listener, ui.words.language)).start()
        hosting = cls(
            ui,
            recorder,
            server,
            wishes._replace(port=port, replace=()),
            (wishes.url or f"http://{host}:{port}").rstrip("/"),
        )
        hosting.show_news()
        if not wishes.as_json:
            advice = "serve.lan" if wishes.lan else "serve.url" if wishes.url else "serve.loopback"
            ui.show([BLANK, Text("aside", ui.words(advice, others=[f"http://{other}:{port}" for other in others]))])
            if not state.board.players:
                ui.show([Text("notice", ui.words("serve.no-players"))])
        return hosting

    def changed(self, wishes: Wishes) -> "Hosting":
        """If the new wishes cannot be met, it says why and goes on as it was."""
        replaced = wishes.check(self._ui.words, self._recorder.state())
        if wishes.only_replaces:
            _replace_links(self._recorder.view, replaced)
            return self  # The server finds the new links at its next heartbeat.
        self.stop()
        try:
            return Hosting.start(self._ui, self._recorder, wishes)
        except Refused as refusal:
            self._ui.refuse(refusal)
            return Hosting.start(self._ui, self._recorder, self.wishes)

    def stop(self) -> None:
        self._server.stop()

    def is_running(self) -> bool:
        return self._server.is_running()

    def has_news(self) -> bool:
        return not self._server.news.empty()

    def show_news(self, wait_seconds: float = 0) -> None:
        with suppress(Empty):
            while True:
                news = self._server.news.get(timeout=wait_seconds)
                if isinstance(news, FileProblem):
                    self._ui.complain(self._ui.words.problem(news))
                else:
                    self._show(news)
                sys.stdout.flush()

    def show_again(self) -> None:
        tokens, self._shown = self._shown, {}
        self._show(tokens)

    def _show(self, tokens: Tokens) -> None:
        ui, links = self._ui, {player: f"{self._base}/{token}/" for player, token in tokens.items()}
        fresh = [player for player, token in tokens.items() if self._shown.get(player) != token]
        self._shown = tokens
        if self.wishes.as_json:
            ui.json({"table": links.pop(None), "seats": links})
            return
        for player in fresh:
            heading = ui.words("serve.seat", player=player) if player else ui.words("serve.table-link")
            ui.show([BLANK, Text("title", heading)])
            click.echo(links[player])  # Whole, so that a terminal can follow it.
            if player and (self.wishes.lan or self.wishes.url):
                self._show_code(links[player])

    def _show_code(self, link: str) -> None:
        segno.make(link, error="l", micro=False).terminal(drawn := StringIO(), border=2, compact=True)
        for line in drawn.getvalue().splitlines():
            click.echo(click.style(line, fg="bright_white", bg="black") if self._ui.colour else line)


def _replace_links(view: View, players: list[str | None]) -> None:
    for player in players:
        Links(seed_folder(), view.first_receipt()).replace(player)
