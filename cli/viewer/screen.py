"""The viewer's screen and keys."""

import asyncio
import time
from collections.abc import Callable

import attrs
from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from cli.keyboard import ESCAPE_SECONDS, STYLE, colour_depth
from cli.viewer.cursor import Cursor
from cli.viewer.panes import sheets_pane, story_pane
from ledger.errors import FileProblem
from rules.refusal import Refused
from rules.words.spelling import fold, whole_number
from sessions.analysis.explaining import explain
from sessions.reading.sequels import TakenBack
from sessions.reading.view import View
from sessions.telling.layout import ScreenLine, fitted, pad, wrap
from sessions.telling.narration import Narrator
from sessions.telling.reports.explain import explain_report
from sessions.telling.story import Storyteller
from sessions.telling.text import Text, safe_name
from sessions.telling.wording import Wording

_SPEEDS = (0.5, 1, 2, 4, 8, 16)
_SECONDS_PER_EVENT = 0.8
_TICK = 0.05


@attrs.define(eq=False)
class Screen:
    _words: Wording
    _view: View
    _first: int | None
    _last: int | None
    _follow: bool = attrs.field(kw_only=True)
    _colour: bool = attrs.field(kw_only=True)
    _full: bool = attrs.field(kw_only=True, default=False)
    _teller: Storyteller = attrs.field(init=False)
    cursor: Cursor = attrs.field(init=False)
    _playing: bool = False
    _speed: int = _SPEEDS.index(1)
    _skipped_sheets: int = 0
    _message: str = ""
    _asking: str = ""  # The wording key of the line being typed at the bottom, if any.
    _typed: str = ""
    _sought: str = ""
    _explanation: list[Text] = attrs.Factory(list)
    _scroll: int = 0
    _closed: bool = False

    def __attrs_post_init__(self) -> None:
        self._catch_up()
        self.cursor = Cursor(self._view, self._teller.narrator, self._last)
        latest = self._view.last
        self.cursor.go(latest if self._follow and self._first is None else self._first or min(1, latest))

    def _catch_up(self) -> None:
        self._teller = Storyteller(Narrator(self._words, self._view, brief=True, sequels=TakenBack(self._view)))

    def run(self) -> None:
        bindings = KeyBindings()

        def pressed(event: KeyPressEvent) -> None:
            key = event.key_sequence[0].key
            self.press(event.data if key == "<bracketed-paste>" else getattr(key, "value", key))
            if self._closed:
                event.app.exit()

        for key in ("<any>", "escape", "<bracketed-paste>"):
            bindings.add(key, eager=key == "escape")(pressed)

        def draw() -> StyleAndTextTuples:
            size = app.output.get_size()
            try:
                return self.draw(size.columns, size.rows)
            except FileProblem as problem:
                app.exit(exception=problem)
                return []

        window = Window(FormattedTextControl(draw), always_hide_cursor=True)
        app = Application[None](
            Layout(window), STYLE, key_bindings=bindings, full_screen=True, color_depth=colour_depth(self._colour)
        )
        app.ttimeoutlen = ESCAPE_SECONDS

        def start_clock() -> None:
            app.create_background_task(self._keep_time(app.invalidate))

        app.run(pre_run=start_clock)

    async def _keep_time(self, redraw: Callable[[], None]) -> None:
        played = time.monotonic()
        while True:
            await asyncio.sleep(_TICK)
            was_at_end = self.cursor.at_end
            if self._follow and self._attempt(self._view.refresh):
                self._attempt(self._catch_up)
                if was_at_end:
                    self.cursor.go(self.cursor.last)
                redraw()
            if self._playing and time.monotonic() - played >= _SECONDS_PER_EVENT / _SPEEDS[self._speed]:
                played = time.monotonic()
                self._attempt(lambda: self.cursor.step_event(1))
                self._playing = not self.cursor.at_end
                redraw()

    def _attempt(self, move: Callable[[], bool | None]) -> bool | None:
        try:
            return move()
        except (Refused, FileProblem) as problem:
            self._message = self._words.problem(problem)
            return None

    def press(self, key: str) -> None:
        self._message = ""
        if key == "c-c" or (fold(key) == "q" and not self._asking):
            self._closed = True
        elif self._asking:
            self._attempt(lambda: self._type(key))
        elif self._explanation:
            self._read_explanation(fold(key))
        elif (move := self._moves().get(fold(key) or " ")) and self._attempt(move) is False:
            self._message = self._words("viewer.no-more")

    def _moves(self) -> dict[str, Callable[[], bool | None]]:
        cursor = self.cursor
        return {
            "right": lambda: cursor.step_action(1),
            "left": lambda: cursor.step_action(-1),
            "down": lambda: cursor.step_event(1),
            "up": lambda: cursor.step_event(-1),
            "]": lambda: cursor.step_round(1),
            "[": lambda: cursor.step_round(-1),
            "pagedown": lambda: cursor.step_scene(1),
            "pageup": lambda: cursor.step_scene(-1),
            "home": lambda: cursor.go(0),
            "end": lambda: cursor.go(cursor.last),
            "g": lambda: self._ask("viewer.go"),
            "/": lambda: self._ask("viewer.search"),
            "n": self._search,
            " ": self._toggle_play,
            "+": lambda: self._change_speed(1),
            "=": lambda: self._change_speed(1),
            "-": lambda: self._change_speed(-1),
            "c-i": self._next_sheets,
            "d": self._change_depth,
            "e": self._explain,
        }

    def _ask(self, key: str) -> None:
        self._asking, self._typed, self._playing = key, "", False

    def _type(self, key: str) -> None:
        asking = self._asking
        if key == "c-h":
            self._typed = self._typed[:-1]
        elif key in ("escape", "c-m", "c-j"):
            self._asking = ""
            if key != "escape" and self._typed and asking == "viewer.go":
                self.cursor.go(whole_number(self._typed, 0, 10**12))
            elif key != "escape" and self._typed:
                self._sought = self._typed
                self._search()
        elif len(key) == 1 or not key.isascii():  # Longer ASCII ones are the names of other keys.
            self._typed += key

    def _search(self) -> None:
        if self._sought and not self.cursor.search(self._sought):
            self._message = self._words("viewer.not-found", text=self._sought)

    def _toggle_play(self) -> None:
        self._playing = not self._playing

    def _change_depth(self) -> None:
        self._full = not self._full

    def _change_speed(self, step: int) -> None:
        self._speed, self._playing = max(0, min(self._speed + step, len(_SPEEDS) - 1)), True

    def _next_sheets(self) -> None:
        self._skipped_sheets += 1

    def _explain(self) -> None:
        explanation = explain(self._view, self.cursor.number)
        self._explanation, self._scroll, self._playing = list(explain_report(self._words, explanation)), 0, False

    def _read_explanation(self, key: str) -> None:
        self._scroll = max(0, self._scroll + {"down": 1, "up": -1, "pagedown": 10, "pageup": -10}.get(key, 0))
        if key in ("e", "escape", "c-m"):
            self._explanation = []

    def draw(self, columns: int, rows: int) -> StyleAndTextTuples:
        words, cursor = self._words, self.cursor
        size, height = max(columns, 30), max(rows - 3, 3)
        facts = {"title": safe_name(self._view.opened.title), "at": cursor.number, "place": cursor.place}
        modes = {
            "speed": self._playing and _SPEEDS[self._speed],
            "follow": self._follow,
            "gm": self._view.viewer.sees_secrets,
        }
        title = words.fill("viewer.title", facts | modes | {"last": cursor.last})
        footer = words("viewer.explain-keys" if self._explanation else "viewer.keys").split("\n")
        if self._asking or self._message:
            footer[1] = " " + safe_name(f"{words(self._asking)}{self._typed}_" if self._asking else self._message)
        screen: StyleAndTextTuples = [("reverse bold", pad(wrap(title, size)[0], size) + "\n")]
        screen += self._explanation_rows(size, height) if self._explanation else self._pane_rows(size, height)
        return [*screen, ("reverse", "\n".join(pad(wrap(line, size)[0], size) for line in footer))]

    def _explanation_rows(self, size: int, height: int) -> StyleAndTextTuples:
        rows = fitted(self._explanation, size - 2)
        self._scroll = min(self._scroll, max(len(rows) - height, 0))
        return [(f"class:{role}", f" {text}\n") for role, text in _filled(rows[self._scroll :], height)]

    def _pane_rows(self, size: int, height: int) -> StyleAndTextTuples:
        state, action = self.cursor.now()
        right = min(max(size * 2 // 5, 14), 48)
        left = size - right - 2
        story = story_pane(self._teller, self.cursor, action, left, height, full=self._full)
        sheets = sheets_pane(self._words, state, action, right, height, self._skipped_sheets)
        screen: StyleAndTextTuples = []
        for (role, told), (other_role, shown) in zip(_filled(story, height), _filled(sheets, height), strict=True):
            screen += [(f"class:{role}", pad(told, left)), ("class:aside", "| "), (f"class:{other_role}", shown + "\n")]
        return screen


def _filled(rows: list[ScreenLine], height: int) -> list[ScreenLine]:
    return (rows + [("plain", "")] * height)[:height]
