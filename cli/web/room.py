"""The session being served, and the devices that are watching it. All of it runs on the server's one thread."""

import asyncio
import hmac
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

import attrs

from cli.web.streams import Stream
from ledger.errors import FileProblem
from rules.common.corrections import ANSWER
from rules.engine.events import is_shake
from rules.grammar.line import Line
from sessions.dice.presence import HEARTBEAT_SECONDS
from sessions.dice.seeds import seed_folder
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording import shaking
from sessions.recording.links import Links
from sessions.recording.recorder import Recorder
from sessions.recording.seats import read_for
from sessions.telling.live.feed import Feed
from sessions.telling.wording import Wording

Tokens = Mapping[str | None, str]  # By player. None is the table.

_WATCHING, _UNWATCHED = 0.03, 0.25  # Seconds between glances at the file.
_SETTLING = 0.1  # Two commits close together may leave the file's time the same.
_REPEAT_REACH = 100  # Actions.


@attrs.define(eq=False)
class Room:
    path: Path
    _on_links: Callable[[Tokens], None]
    _on_problem: Callable[[FileProblem], None]
    recorder: Recorder = attrs.field(init=False)
    tokens: Tokens = attrs.Factory(dict)
    streams: list[Stream] = attrs.Factory(list)
    _opened: ExitStack = attrs.Factory(ExitStack)
    _feeds: dict[tuple[str | None, str], Feed] = attrs.Factory(dict)
    _end: int = 0
    _moved: asyncio.Event = attrs.Factory(asyncio.Event)
    _shake_asked_at: float | None = None

    @property
    def view(self) -> View:
        return self.recorder.view

    def open(self) -> None:
        """Or opens it again, when another copy has been put in the file's place."""
        view = View.open(self.path, THE_GM)
        self.close()
        self.recorder, self._feeds, self._end = Recorder(self._opened.enter_context(view)), {}, 0
        self._take_in()

    def close(self) -> None:
        for stream in list(self.streams):
            self.leave(stream)
        self._opened.close()

    def look(self) -> None:
        """Takes in whatever any process has recorded."""
        try:
            self.recorder.state()
        except FileProblem as problem:
            if problem.key != "replaced":
                raise
            self.open()
        if self._end != self.view.end:
            self._take_in()

    def _take_in(self) -> None:
        view, state = self.view, self.recorder.state()
        if self.tokens.keys() != {None, *state.board.players} or not self._end:
            self._read_links()
        for shake in view.shakes_from(self._end) if self._end else ():
            # One of our pages that let a shake go is asleep or out of range. It comes back by itself.
            for stream in [one for one in self.streams if one.tab and one.player == shake.player and not shake.value]:
                self.leave(stream)
        self._end, self._shake_asked_at = view.end, time.monotonic() if is_shake(self.latest().question) else None
        self._moved.set()
        self._moved = asyncio.Event()
        for stream in sorted(self.streams, key=lambda stream: stream.player != self.shaker()):
            stream.wake()

    def _read_links(self) -> None:
        links = Links(seed_folder(), self.view.first_receipt())
        tokens = {player: links.token(player) for player in (None, *self.recorder.state().board.players)}
        if tokens != self.tokens:
            for stream in [one for one in self.streams if tokens.get(one.player) != self.tokens[one.player]]:
                self.leave(stream)
            self.tokens = tokens
            self._on_links(tokens)

    def latest(self) -> Action:
        return self.view.action(self.view.last)

    def shaker(self) -> str | None:
        question = self.latest().question
        return question.who if is_shake(question) else None

    def seats_with(self, token: str) -> list[str | None]:
        """One or none. Every link is compared, each in constant time."""
        given = token.encode(errors="replace")
        return [player for player, own in self.tokens.items() if hmac.compare_digest(own.encode(), given)]

    def feed(self, player: str | None, language: str) -> Feed:
        if (player, language) not in self._feeds:
            self._feeds[player, language] = Feed(Wording(language, self.view.game), player)
        try:
            self._feeds[player, language].catch_up(self.view)
        except FileProblem:
            del self._feeds[player, language]  # It may be half way.
            raise
        return self._feeds[player, language]

    def join(self, stream: Stream) -> None:
        for other in [one for one in self.streams if one.player == stream.player]:
            if stream.tab and other.tab == stream.tab:  # It lost its connection without our knowing.
                self.leave(other)
            else:
                stream.notice(other.device)
        self.notice(stream.player, stream.device)
        self.streams.append(stream)
        if stream.player:
            self.recorder.presence.mark(stream.player)

    def notice(self, player: str | None, device: str) -> None:
        """Tells a seat's other devices of this one."""
        for stream in self.streams:
            if stream.player == player:
                stream.notice(device)

    def leave(self, stream: Stream) -> None:
        if stream in self.streams:
            self.streams.remove(stream)
            stream.end()
            if stream.player and all(other.player != stream.player for other in self.streams):
                self.recorder.presence.unmark(stream.player)

    async def record(self, player: str, line: Line, after: int | None) -> Action:
        """The action as that player sees it, once it is done or is waiting for a person."""
        if self.recorder.grammar.command(line) is ANSWER:
            number = self.recorder.commit(line, player=player).action.number
        else:
            await self._shakes_over()
            number = self._given_since(player, line, after) or self.recorder.commit(line, player=player).action.number
        self.look()
        await self._shakes_over(number)
        return shaking.played_on(self.view.for_player(player).action(number))

    def _given_since(self, player: str, line: Line, after: int | None) -> int | None:
        """The same action, recorded since their device last heard. This is then a second tap, or a second try."""
        view = self.view
        if after is None or after >= view.last:
            return None
        _, args, options = read_for(view, self.recorder.state().for_players(), line, player)
        for action in view.actions(max(after, view.last - _REPEAT_REACH, 0) + 1):
            was = action.declared
            if (was.by, was.args, was.faces, was.choose) == (player, args, options.faces, options.choose):
                return action.number
        return None

    async def _shakes_over(self, of_action: int | None = None) -> None:
        while self._shake_asked_at is not None and of_action in (None, self.view.last):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._moved.wait(), shaking.SHAKE_SECONDS)
            self.look()

    async def watch(self) -> None:
        """For as long as the server runs."""
        stamp, looked, changed, reported = None, 0.0, 0.0, None
        while True:
            await asyncio.sleep(_WATCHING if self.streams or self._shake_asked_at else _UNWATCHED)
            now = time.monotonic()
            try:
                if stamp != (stamp := self._stamp()):
                    changed = now
                if now - changed < _SETTLING or now - looked >= HEARTBEAT_SECONDS:
                    self.look()
                    reported = None
                if now - looked >= HEARTBEAT_SECONDS:
                    looked = now
                    self._beat()
                if self._shake_asked_at and now - self._shake_asked_at >= shaking.SHAKE_SECONDS:
                    self.recorder.give_up_shake(self.latest().question_id)
                    self.look()
            except FileProblem as problem:
                looked = now  # So that it tries again at the next beat, not at once.
                if reported != (reported := problem.key):
                    self._on_problem(problem)

    def _stamp(self) -> tuple[int, ...]:
        """Opening the file other than through SQLite would drop this process's locks on it."""
        try:
            found = self.path.stat()
        except OSError:
            return ()
        return found.st_mtime_ns, found.st_size, found.st_ino

    def _beat(self) -> None:
        for player in {stream.player for stream in self.streams if stream.player}:
            self.recorder.presence.mark(player)
        self._read_links()
