"""The limits on requests and connections, and the headers of every reply."""

import asyncio
import time

import attrs
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_BODY_BYTES = 64 * 1024
MOST_HEAD_BYTES = 16 * 1024
MOST_CONNECTIONS = 256
MOST_STREAMS = 16  # For one link.
BURST, REQUESTS_A_SECOND = 200, 50  # Likewise.
PATIENCE_SECONDS = 10  # For a request to arrive.

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-store"),
    ("X-Content-Type-Options", "nosniff"),
]


@attrs.define
class Allowance:
    """The requests that one link may yet make."""

    _left: float = BURST
    _counted_at: float = attrs.Factory(time.monotonic)

    def spend(self) -> None:
        now = time.monotonic()
        self._left, self._counted_at = min(self._left + (now - self._counted_at) * REQUESTS_A_SECOND, BURST), now
        if self._left < 1:
            raise HTTPException(429, headers={"Retry-After": "1"})
        self._left -= 1


async def body_of(request: Request) -> bytes:
    too_big, body = HTTPException(413, headers={"Connection": "close"}), b""
    if int(request.headers.get("Content-Length", 0)) > MOST_BODY_BYTES:
        raise too_big
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for chunk in request.stream():
                if len(body := body + chunk) > MOST_BODY_BYTES:
                    raise too_big
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, headers={"Connection": "close"}) from None
    return body


class Impatient(H11Protocol):
    """uvicorn would wait for ever for a request, so that idle connections could keep the players out."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > 2 * MOST_CONNECTIONS:  # Up to here, it is told that the server is busy.
            transport.abort()
        self._expect_a_request()

    def on_response_complete(self) -> None:
        self._expect_a_request()
        super().on_response_complete()

    def _expect_a_request(self) -> None:
        last = self.cycle
        self.loop.call_later(PATIENCE_SECONDS, lambda: self.transport.close() if self.cycle is last else None)
