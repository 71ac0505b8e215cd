"""A server in a process of its own, on loopback, and a device that speaks to it."""

import json
import os
import queue
import socket
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from tests.support import spawn

PATIENCE = 30
_SHAKES = {}  # Asked again for the same row, a device gives the same.


class Served:
    def __init__(self, path, *options, port=0):
        self.process = spawn("serve", path, "--port", port, "--json", *options)
        self.read_links()

    def read_links(self):
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        links = json.loads(line)
        self.table, self.seats = links["table"], links["seats"]
        self.port = urlsplit(self.table).port

    def kill(self):
        """What it had written as errors."""
        self.process.kill()
        return self.process.communicate()[1]


@contextmanager
def served(path, *options, port=0, may_complain=False):
    server = Served(path, *options, port=port)
    try:
        yield server
    finally:
        errors = server.kill() if server.process.returncode is None else ""
    assert errors == "" or (may_complain and "Traceback" not in errors), errors


def ask(url, body=None, **headers):
    """The status, the text and the headers of the reply."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        data = json.dumps(body) if isinstance(body, dict) else body
        path = f"{parts.path}?{parts.query}".rstrip("?")
        connection.request(
            "GET" if body is None else "POST",
            path,
            data,
            {key.replace("_", "-"): value for key, value in headers.items()},
        )
        reply = connection.getresponse()
        return reply.status, reply.read().decode(errors="surrogateescape"), reply.headers
    finally:
        connection.close()


def record(link, command, **more):
    status, text, _ = ask(f"{link}record", {"command": command, **more})
    return status, json.loads(text)


class Device:
    """It holds the stream open, keeps a list as a phone does, and unless it is silent gives each shake."""

    def __init__(self, link, query="", *, silent=False):
        self.link, self.silent, self.kept, self.heard = link, silent, [], []
        self._waiting, parts = queue.SimpleQueue(), urlsplit(link)
        self._connection = HTTPConnection(parts.netloc, timeout=None)
        self._connection.request("GET", f"{parts.path}events?{query}")
        self._socket, self._reply = self._connection.sock, self._connection.getresponse()
        assert self._reply.status == 200
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()
        self.first = self.hears(lambda _: True)

    def _listen(self):
        with suppress(OSError, HTTPException, ValueError):
            for line in self._reply:
                if line.startswith(b"data:"):
                    self._take(json.loads(line[5:]))
        self._waiting.put(None)

    def _take(self, message):
        self.heard.append(message)
        self.kept.append({"receipt": message["receipt"]})
        question = message.get("question", {})
        if question.get("key") == "shake" and not self.silent:
            shake = _SHAKES.setdefault(question["receipt"], os.urandom(16).hex())
            self.kept.append({"receipt": question["receipt"], "shake": shake})
            record(self.link, f"answer {shake} --to {question['id']}")
        self._waiting.put(message)

    def hears(self, wanted):
        """The next message that is wanted, or for a string, that holds it. None if the stream ends first."""
        fits = wanted if callable(wanted) else lambda message: wanted in json.dumps(message, ensure_ascii=False)
        while (message := self._waiting.get(timeout=PATIENCE)) is not None and not fits(message):
            pass
        return message

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._thread.join(PATIENCE)
        self._connection.close()
