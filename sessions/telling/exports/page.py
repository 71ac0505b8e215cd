"""`.html`: one page that needs no network. It holds no rules: each action carries the sheets that it changed."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple, TextIO

import attrs
from jinja2 import Environment, PackageLoader, StrictUndefined

from rules.engine.events import EFFECTS, HEADS, Renamed, Tossed
from rules.engine.state import State
from sessions.analysis.fairness import judge
from sessions.analysis.luck import Luck
from sessions.events import ChatRoll, ChatStatus, Imported
from sessions.reading.actions import Action
from sessions.telling.exports.chart import Charts, Figure
from sessions.telling.exports.walk import Walk
from sessions.telling.narration import Narrator
from sessions.telling.reports.luck import characters_table, histogram_of
from sessions.telling.sheets import SheetParts, board_lines, parts_of
from sessions.telling.text import Text, safe_name

_TEMPLATES = Environment(
    loader=PackageLoader("sessions.telling"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


class Toss(NamedTuple):
    faces: list[tuple[str, str]]  # Each with its CSS class.
    label: str
    role: str = "faces"


class Frame(NamedTuple):
    """The board, and the sheets that have changed. A character who is gone has None."""

    board: list[str]
    cards: dict[str, SheetParts | None]


class Article(NamedTuple):
    number: int
    headline: Text
    colour: str
    lines: list[Text | Toss]
    frame: Frame | None


class LuckSection(NamedTuple):
    headings: list[str]
    rows: list[tuple[list[str], tuple[float, float]]]  # Each with its share of successes, and the share expected.
    uncounted: int
    histograms: list[tuple[int, list[tuple[str, int, float]]]]  # For each die.


def write(out: TextIO, walk: Walk) -> None:
    script, style = (
        (files("sessions.telling") / "templates" / name).read_text("utf-8") for name in ("page.js", "page.css")
    )
    view, words = walk.view, walk.words
    out.writelines(
        _TEMPLATES.get_template("page.html").generate(
            words=words,
            title=safe_name(view.opened.title) or words("export.untitled"),
            last=view.last,
            receipt=view.receipt(),
            page=_Page(walk, walk.narrator(), Charts(view.last), view.game.new_state()),
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
            style=style,
        )
    )


@attrs.define
class _Page:
    """The template reads `articles` first, as it streams, and the rest once they have all gone by."""

    _walk: Walk
    _narrator: Narrator
    _charts: Charts
    _state: State

    def articles(self) -> Iterator[Article]:
        for action, state in self._walk:
            self._state = state
            changed = dict.fromkeys(event.who for event in action.effective if isinstance(event, EFFECTS))
            for renamed in (event for event in action.effective if type(event) is Renamed):
                changed[renamed.name] = None
                self._charts.rename(safe_name(renamed.who), safe_name(renamed.name))
            # A board may rest on the sheets, so it is redrawn after any change.
            frame = self._frame(filter(None, changed)) if changed else None
            if action.number and isinstance(status := action.declared.args, ChatStatus) and status.start is not None:
                self._charts.begin(action.number - 1, safe_name(status.who), safe_name(status.key), status.start)
            for who, parts in frame.cards.items() if frame else ():
                self._charts.add(action.number, who, parts.meters if parts else [])
            yield self._article(action, frame)

    def final_frame(self) -> Frame:
        return self._frame(self._state.sheets)

    def figures(self) -> list[Figure]:
        return self._charts.figures(map(safe_name, self._state.sheets))

    def luck(self) -> LuckSection:
        luck, words = Luck(), self._walk.words
        luck.count(self._walk.view)
        ranked = luck.fortunes.luckiest_first()
        headings, *rows = characters_table(words, ranked, luck.fortunes.usual_die())
        bars = [(one.successes / (one.tried or 1), float(one.expected) / (one.tried or 1)) for one in ranked.values()]
        dice = [(tally.sides, histogram_of(words, tally)) for tally in judge(luck.faces) if tally.who is None]
        return LuckSection(headings, list(zip(rows, bars, strict=True)), luck.uncounted.total(), dice)

    def _article(self, action: Action, frame: Frame | None) -> Article:
        args = action.declared.args if action.number else None
        colour = args.colour if isinstance(args, Imported) and re.fullmatch("#[0-9a-fA-F]{3,8}", args.colour) else ""
        headline, told = self._narrator.headline(action), self._narrator.working(action)
        lines = [self._toss(event) if type(event) is Tossed else line for event, line in told]
        if isinstance(args, ChatRoll):
            lines += map(self._toss, action.of(Tossed))
        return Article(action.number, headline, colour, lines, frame)

    def _toss(self, toss: Tossed) -> Toss:
        words = self._walk.words
        faces = [
            (words.form([face], "faces"), "die" if toss.sides else "coin heads" if face == HEADS else "coin")
            for face in toss.faces
        ]
        return Toss(faces, words("page.toss", who=toss.who, why=toss.why, sides=toss.sides or None))

    def _frame(self, names: Iterable[str]) -> Frame:
        words, state = self._walk.words, self._state
        board = board_lines(words, state)
        if turn := state.board.turns().acting:
            board.append(words("change.turn.on", after=turn))
        sheets = state.sheets
        return Frame(board, {safe_name(who): parts_of(words, state, who) if who in sheets else None for who in names})
