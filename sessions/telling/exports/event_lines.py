"""`.jsonl`: the events, as `log --json` gives them."""

from collections.abc import Sequence
from typing import TextIO

from sessions.telling.exports.walk import Walk
from sessions.telling.json_lines import json_line
from sessions.telling.json_views import event_view


def write(out: TextIO, walks: Sequence[Walk]) -> None:
    [walk] = walks
    for action in walk.actions():
        for place, event in enumerate(action.events, 1):
            out.write(json_line(event_view(action.number, place, event)))
