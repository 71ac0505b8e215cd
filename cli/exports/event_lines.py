"""`.jsonl`: the events, as `log --json` gives them."""

from typing import TextIO

from cli.exports.walk import Walk
from cli.ui import json_line
from sessions.views import event_view


def write(out: TextIO, walk: Walk) -> None:
    for action, _ in walk:
        for place, event in enumerate(action.events, 1):
            out.write(json_line(event_view(action.number, place, event)))
