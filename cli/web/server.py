"""Running the server on a thread of its own, beside the verb or the console that started it."""

import asyncio
import socket
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import attrs
import uvicorn

from cli.web import guards
from cli.web.room import Room, Tokens
from cli.web.routes import Site
from ledger.errors import FileProblem


@attrs.define(eq=False)
class Server:
    _path: Path
    _listener: socket.socket
    _language: str
    news: SimpleQueue[Tokens | FileProblem] = attrs.Factory(SimpleQueue)  # For the GM's terminal.
    _thread: Thread = attrs.field(init=False)
    _stopping: Future[None] = attrs.Factory(Future)

    def start(self) -> None:
        """The links are the first news."""
        opened: Future[None] = Future()
        self._thread = Thread(target=lambda: asyncio.run(self._serve(opened)), daemon=True)
        self._thread.start()
        opened.result()

    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self._stopping.set_result(None)
        self._thread.join(3)

    async def _serve(self, opened: Future[None]) -> None:
        room = Room(self._path, self.news.put, self.news.put)
        try:
            room.open()
            room.feed(None, self._language)  # So that the first player does not wait for the templates.
            server = uvicorn.Server(_config(room, self._language))
        except BaseException as error:
            self._listener.close()
            opened.set_exception(error)
            return
        opened.set_result(None)
        watching, serving = asyncio.create_task(room.watch()), asyncio.create_task(server.serve([self._listener]))
        await asyncio.wait([watching, serving, asyncio.wrap_future(self._stopping)], return_when="FIRST_COMPLETED")
        watching.cancel()
        room.close()
        server.should_exit = server.force_exit = True
        await serving
        with suppress(asyncio.CancelledError):
            await watching  # So that a bug in it is shown.


def _config(room: Room, language: str) -> uvicorn.Config:
    return uvicorn.Config(
        Site(room, language).app(),
        http=guards.Impatient,
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,  # It would hold the tokens.
        server_header=False,
        proxy_headers=False,
        headers=guards.HEADERS,
        limit_concurrency=guards.MOST_CONNECTIONS,
        h11_max_incomplete_event_size=guards.MOST_HEAD_BYTES,
    )
