"""The status bar: the scene, the turn order, the time left and each fighter's numbers."""

from rules.engine.state import State
from sessions.reading.view import View
from sessions.telling.layout import width
from sessions.telling.narration import Narrator
from sessions.telling.reports.state import time_left
from sessions.telling.sheets import sheet_parts
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

_MOST_LINES = 3


class StatusBar:
    def __init__(self, words: Wording, view: View, state: State, *, asking: bool) -> None:
        scene = view.current_scene()
        turn = state.board.get("turn")
        order = (f"[{'+'.join(place)}]" if place == turn else "+".join(place) for place in state.board.get("order", ()))
        self._words = words
        self._deadline = state.board.get("deadline")
        self._facts = {
            "at": view.last,
            "scene": scene and safe_name(Narrator(words).heading(scene.declared)),
            "round": state.board.get("round"),
            "order": safe_name(" → ".join(order)),
            "waiting": not asking and view.waiting() is not None,
        }
        sheets = {
            who: sheet_parts(words, sheet) for who, sheet in state.sheets.items() if sheet.get("absent") is not True
        }
        self._fighters = [
            " ".join([safe_name(who), *(f"{meter.label} {meter.figure}" for meter in sheet.meters[:3]), *sheet.badges])
            for who, sheet in sheets.items()
        ]

    def text(self, columns: int) -> str:
        lines: list[str] = []
        for fighter in self._fighters:
            if lines and width(f"{lines[-1]} | {fighter}") <= columns - 2:
                lines[-1] += f" | {fighter}"
            else:
                lines.append(fighter)
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [f"{lines[_MOST_LINES - 1]} …"]
        return "\n".join([self._words.fill("status.line", self._facts | time_left(self._deadline)), *lines])
