"""The status bar: the scene, the turn order, the time left and each fighter's numbers."""

import attrs

from rules.engine.state import State
from sessions.reading.view import View
from sessions.telling.layout import width
from sessions.telling.narration import Narrator
from sessions.telling.reports.state import time_left
from sessions.telling.sheets import parts_of
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

_MOST_LINES = 3


@attrs.frozen(eq=False)
class StatusBar:
    _words: Wording
    _facts: dict[str, object]
    _time_is_up_at: int | None
    _fighters: list[str]

    @classmethod
    def of(cls, words: Wording, view: View, state: State, *, asking: bool) -> "StatusBar":
        scene, turns = view.current_scene(), state.board.turns()
        order = (f"[{'+'.join(place)}]" if place == turns.acting else "+".join(place) for place in turns.order)
        facts: dict[str, object] = {
            "at": view.last,
            "scene": scene and safe_name(Narrator(words).heading(scene.declared)),
            "both": bool(scene and turns.round),
            "round": turns.round,
            "order": safe_name(" → ".join(order)),
            "waiting": not asking and view.waiting() is not None,
        }
        sheets = {
            who: parts_of(words, state, who)
            for who, sheet in state.sheets.items()
            if not (sheet.absent or sheet.is_extra())
        }
        fighters = [
            " ".join([safe_name(who), *map(str, sheet.meters[:3]), *sheet.badges]) for who, sheet in sheets.items()
        ]
        return cls(words, facts, state.board.time_is_up_at(), fighters)

    def text(self, columns: int) -> str:
        lines: list[str] = []
        for fighter in self._fighters:
            if lines and width(f"{lines[-1]} | {fighter}") <= columns - 2:
                lines[-1] += f" | {fighter}"
            else:
                lines.append(fighter)
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [f"{lines[_MOST_LINES - 1]} …"]
        return "\n".join([self._words.fill("status.line", self._facts | time_left(self._time_is_up_at)), *lines])
