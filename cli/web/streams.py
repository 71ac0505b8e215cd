"""What one device has been sent, and what it should be sent next."""

import asyncio
from contextlib import suppress
from hashlib import sha256

import attrs

from rules.engine.events import SHAKE
from sessions.reading.receipts import Receipt
from sessions.reading.view import View
from sessions.telling.json_lines import JsonObject
from sessions.telling.json_views import question_view
from sessions.telling.live.feed import Feed

MOST_CAUGHT_UP = 500  # Actions. The page asks for any earlier ones.
_FURTHEST_SHAKE = 5_000  # Rows back.


@attrs.define(eq=False)
class Stream:
    """It holds no queue: a slow device is sent only the difference, once it is ready for it."""

    player: str | None
    language: str
    device: str
    tab: str  # Empty unless it is one of our own pages.
    _since: Receipt | None  # The last that the device saw.
    has_ended: bool = False
    _awake: asyncio.Event = attrs.Factory(asyncio.Event)
    _stranger: str = ""
    _position: int = 0
    _first_wanted: int | None = None
    _edition: int = 0
    _entries: dict[int, str] = attrs.Factory(dict)
    _parts: dict[str, str] = attrs.Factory(dict)

    def wake(self) -> None:
        self._awake.set()

    def end(self) -> None:
        self.has_ended = True
        self.wake()

    def notice(self, device: str) -> None:
        if self.player and device != self.device:
            self._stranger = device or "?"
            self.wake()

    async def sleep(self, seconds: float) -> bool:
        """Whether it was woken."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._awake.wait(), seconds)
        was_woken = self._awake.is_set()
        self._awake.clear()
        return was_woken

    def evidence(self, view: View) -> JsonObject:
        """What the device needs to be a witness. All of it is in public rows, so any view will do."""
        message: JsonObject = {"receipt": (receipt := str(view.receipt()))}
        if since := self._since:
            self._since, self._first_wanted = None, view.action_reached(since)
            if self._first_wanted is None:
                message["lost"] = "rolled-back" if since.position > view.end else "rewritten"
            else:
                self._position = max(since.position, view.end - _FURTHEST_SHAKE)
        closed = view.shakes_from(self._position) if self._position and self.player else ()
        if own := [shake._asdict() | {"asked": str(shake.asked)} for shake in closed if shake.player == self.player]:
            message["shakes"] = own
        latest = view.action(view.last)
        if (question := latest.question) and question.key == SHAKE and question.who == self.player:
            message["question"] = question_view(latest, question) | {"receipt": receipt}
        if self._stranger:
            message["elsewhere"] = sha256(self._stranger.encode()).hexdigest()[:8]
        self._position, self._stranger = view.end, ""
        return message

    def news(self, feed: Feed) -> JsonObject:
        message: JsonObject = {"at": feed.view.last}
        entries, first = feed.entries, next(iter(feed.entries))
        if self._edition != feed.edition or first > next(reversed(self._entries), 0):
            wanted = next(reversed(self._entries), self._first_wanted)
            if wanted is not None and wanted < first:
                entries = feed.earlier(max(wanted, first - MOST_CAUGHT_UP), first - 1) | entries
            message |= {"first": next(iter(entries))}
        else:
            entries = {number: html for number, html in entries.items() if self._entries.get(number) != html}
        message["entries"] = {str(number): html for number, html in entries.items()}
        parts = {"sheets": feed.sheets, "prompt": feed.prompt}
        message |= {name: html for name, html in parts.items() if self._parts.get(name) != html}
        self._edition, self._entries, self._parts = feed.edition, dict(feed.entries), parts
        return message | ({"question": feed.question} if feed.question else {})
