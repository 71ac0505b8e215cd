"""What each address under a link gives."""

import asyncio
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import attrs
import orjson
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from cli.web.copies import copy_for
from cli.web.guards import MOST_STREAMS, Allowance, body_of
from cli.web.room import Room
from cli.web.streams import MOST_CAUGHT_UP, Stream
from ledger.errors import FileProblem
from rules.grammar.line import Line
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from sessions.reading.receipts import Receipt
from sessions.recording.seats import NotTheirs
from sessions.telling.json_lines import JsonObject, json_line
from sessions.telling.json_views import reply_view, state_view
from sessions.telling.live.feed import Feed
from sessions.telling.pages.rendering import TEMPLATES, asset
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

_PING_SECONDS = 5
_GRACE_SECONDS = 0.05  # Others are not told of an action that is being shaken unless that takes longer.
_ASSETS = {"seat.css": ("text/css", "story.css", "seat.css"), "seat.js": ("text/javascript", "witness.js", "seat.js")}
# What the script has to say by itself.
_SAYINGS = ("connecting", "revoked", "unsent", "dismiss", "rolled-back", "rewritten", "elsewhere")
_SAYINGS_OF_SHAKES = ("passed-over", "late-shake", "foreign-shake")


class Visit(NamedTuple):
    request: Request
    player: str | None
    words: Wording

    def number(self, name: str) -> int:
        typed = self.request.path_params.get(name) or self.request.query_params.get(name, "")
        if not re.fullmatch("[0-9]{1,12}", typed):
            raise HTTPException(400)
        return int(typed)


def _json(value: JsonObject, status: int = 200) -> Response:
    return Response(json_line(value), status, media_type="application/json")


def _refusal(message: str, status: int) -> Response:
    return _json({"status": "refused", "error": message}, status)


@attrs.define(eq=False)
class Site:
    _room: Room
    _language: str  # For a browser that asks for none of ours.
    _allowances: dict[str | None, Allowance] = attrs.Factory(lambda: defaultdict(Allowance))
    _copying: asyncio.Lock = attrs.Factory(asyncio.Lock)

    def app(self) -> Starlette:
        pages = {"": self._page, "state": self._state, "events": self._events, "story": self._story}
        pages |= {"working/{number}": self._working, "step": self._step}
        pages |= dict.fromkeys(_ASSETS, self._asset) | dict.fromkeys(("copy.tosslog", "replay.html"), self._copy)
        routes = [Route(f"/{{token}}/{path}", self._guarded(page)) for path, page in pages.items()]
        app = Starlette(routes=[*routes, Route("/{token}/record", self._guarded(self._record), methods=["POST"])])
        app.router.redirect_slashes = False
        return app

    def _guarded(self, page: Callable[[Visit], Awaitable[Response]]) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            room, token = self._room, request.path_params["token"]
            if not (seats := room.seats_with(token)):
                raise HTTPException(404)
            self._allowances[seats[0]].spend()
            words = Wording(self._language_of(request), room.view.game)
            try:
                room.look()
                if room.seats_with(token) != seats:
                    raise HTTPException(404)
                return await page(Visit(request, seats[0], words))
            except Refused as refusal:
                return _refusal(words.problem(refusal), 403 if isinstance(refusal, NotTheirs) else 409)
            except FileProblem:  # Its own words name the GM's folders.
                return _refusal(words("seat.file-problem"), 503)

        return endpoint

    def _language_of(self, request: Request) -> str:
        """Browsers list theirs in order of preference."""
        wanted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("Accept-Language", "").lower())
        return next((code for code in wanted if code in LANGUAGES), self._language)

    def _feed(self, visit: Visit) -> Feed:
        return self._room.feed(visit.player, visit.words.language)

    async def _page(self, visit: Visit) -> Response:
        view, words = self._room.view, visit.words
        page = TEMPLATES.get_template("seat.html").render(
            feed=self._feed(visit),
            title=safe_name(view.opened.title) or "tosslog",
            session=view.first_receipt(),
            sayings={key: words(f"seat.{key}") for key in (*_SAYINGS, *_SAYINGS_OF_SHAKES)},
        )
        return HTMLResponse(page)

    async def _asset(self, visit: Visit) -> Response:
        kind, *names = _ASSETS[visit.request.url.path.rpartition("/")[2]]
        return Response(asset(*names), media_type=kind)

    async def _state(self, visit: Visit) -> Response:
        feed = self._feed(visit)
        view = feed.view
        return _json(state_view(feed.state, view.action(view.last)) | {"receipt": str(view.receipt())})

    async def _story(self, visit: Visit) -> Response:
        feed, last = self._feed(visit), visit.number("last")
        feed.view.require(last)
        entries = feed.earlier(min(max(visit.number("first"), last - MOST_CAUGHT_UP), last), last)
        return _json({"entries": {str(number): html for number, html in entries.items()}})

    async def _working(self, visit: Visit) -> Response:
        return HTMLResponse(self._feed(visit).working(visit.number("number")))

    async def _step(self, visit: Visit) -> Response:
        if visit.player is None:
            raise NotTheirs("only-watches")
        match _parsed(visit.request.query_params.get("words", "")):
            case list(typed) if all(isinstance(word, str) for word in typed):
                return HTMLResponse(self._feed(visit).step(typed))
        raise HTTPException(400)

    async def _copy(self, visit: Visit) -> Response:
        name = visit.request.url.path.rpartition("/")[2]
        if self._copying.locked():
            raise HTTPException(429, headers={"Retry-After": "5"})
        async with self._copying:
            copy = await asyncio.to_thread(copy_for, self._room.path, visit.player, visit.words, name)
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(copy, headers=headers, media_type="application/octet-stream")

    async def _record(self, visit: Visit) -> Response:
        body = await body_of(visit.request)
        if visit.player is None:
            raise NotTheirs("only-watches")
        match _parsed(body):
            case {"command": str(command), **rest} if isinstance(after := rest.get("after"), int | None):
                self._room.notice(visit.player, str(rest.get("device", "")))
                return _json(reply_view(await self._room.record(visit.player, Line(command), after)))
        return _refusal(visit.words("seat.bad-request"), 400)

    async def _events(self, visit: Visit) -> Response:
        device, tab, since = (visit.request.query_params.get(name, "") for name in ("device", "tab", "since"))
        others = [one for one in self._room.streams if one.player == visit.player and not (tab and one.tab == tab)]
        if len(others) >= MOST_STREAMS:
            raise HTTPException(429)
        stream = Stream(visit.player, visit.words.language, device, tab, Receipt.read(since))
        return StreamingResponse(
            self._messages(stream), headers={"X-Accel-Buffering": "no"}, media_type="text/event-stream"
        )

    async def _messages(self, stream: Stream) -> AsyncIterator[str]:
        room = self._room
        room.join(stream)
        try:
            while not stream.has_ended:
                yield f"data: {json_line(self._message(stream))}\n"
                # Our own pages take silence for a lost connection, and cannot see a comment.
                while not (await stream.sleep(_PING_SECONDS) or stream.tab):
                    yield ":\n\n"
                if not stream.has_ended and room.shaker() not in (None, stream.player):
                    await stream.sleep(_GRACE_SECONDS)
        except FileProblem:  # The room reports it, and the device tries again.
            pass
        finally:
            room.leave(stream)

    def _message(self, stream: Stream) -> JsonObject:
        self._room.look()
        evidence = stream.evidence(self._room.view)
        if "question" in evidence:  # A shake, for which everyone is waiting.
            return evidence
        return evidence | stream.news(self._room.feed(stream.player, stream.language))


def _parsed(text: str | bytes) -> object:
    with suppress(orjson.JSONDecodeError):
        return orjson.loads(text)
    return None
