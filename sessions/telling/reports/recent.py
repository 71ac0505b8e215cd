"""The last actions, one to a line, for finding the number of the one to correct."""

from collections.abc import Iterator
from itertools import islice

from rules.engine.events import Resolved
from sessions.reading.view import View
from sessions.telling.narration import Narrator
from sessions.telling.text import Text
from sessions.telling.wording import Wording

_BATCH = 200


def recent_actions(words: Wording, view: View, count: int, text: str = "") -> list[Text]:
    """Only those whose story holds `text`."""
    return list(islice(_latest_first(words, view, text), count))[::-1] or [Text("aside", words("recent.none"))]


def _latest_first(words: Wording, view: View, sought: str) -> Iterator[Text]:
    narrator, taken_back = Narrator(words, view, brief=True), view.taken_back()
    for last in range(view.last, 0, -_BATCH):
        for action in reversed(list(view.actions(max(last - _BATCH + 1, 1), last))):
            if sought and not narrator.mentions(action, sought):
                continue
            role, headline, _ = narrator.headline(action)
            outcome = narrator.event(Resolved(action.outcome))
            facts = {"number": action.number, "text": headline, "outcome": outcome and outcome.text}
            line = words.fill("recent.line", facts | {"gone": (gone := action.number in taken_back)})
            yield Text("aside" if gone else role, line.replace("\n", " "))
