"""The state of play, for people."""

import time
from collections.abc import Iterator

from rules.engine.events import SHAKE, Asked
from rules.engine.state import State
from sessions.events import WITHHELD
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.telling.narration import Narrator
from sessions.telling.sheets import board_lines, sheet_texts
from sessions.telling.text import BLANK, Text
from sessions.telling.wording import Wording


def time_left(time_is_up_at: int | None) -> dict[str, str]:
    """As the fact `left`, or `over` once the time has run out."""
    if time_is_up_at is None:
        return {}
    seconds = time_is_up_at - int(time.time())
    return {"left" if seconds >= 0 else "over": f"{abs(seconds) // 60}:{abs(seconds) % 60:02}"}


def state_report(words: Wording, view: View, state: State, action: Action, names: list[str]) -> Iterator[Text]:
    yield Text("title", words("state.title", title=view.opened.title, at=action.number, last=view.last))
    yield from (Text("plain", line) for line in board_lines(words, state))
    if action.number == view.last and (clock := time_left(state.board.time_is_up_at())):
        yield Text("notice", words.fill("state.time", clock))
    yield BLANK
    yield from sheet_texts(words, state, names) if names else [Text("aside", words("state.empty"))]
    if action.question:
        yield BLANK
        yield Text(
            "question", words("state.waiting", id=action.question_id, text=Narrator(words).question(action.question))
        )
        yield from how_to_answer(words, action.question)


def how_to_answer(words: Wording, question: Asked) -> Iterator[Text]:
    if question.key not in (SHAKE, WITHHELD):
        options = [*question.options[:12], *(["…"] if len(question.options) > 12 else [])]
        yield Text("aside", words("state.answer" if options else "state.answer-faces", options=options), 4)
