"""Sheets and the board in words and bars."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.engine.sheets import MAX, PARTY, Sheet
from rules.engine.state import State
from rules.engine.values import Value
from sessions.telling.layout import bar, columns, width
from sessions.telling.text import Text, safe_name
from sessions.telling.wording import Wording

_BAR = 10
_EMPTY: tuple[Value, ...] = (None, (), {})


class Meter(NamedTuple):
    label: str
    value: int
    most: int | None

    @property
    def figure(self) -> str:
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"

    def __str__(self) -> str:
        return f"{self.label} {self.figure}"

    def bar(self, size: int = _BAR) -> str:
        return bar(min(max(self.value / self.most, 0), 1), size) if self.most else ""


class SheetParts(NamedTuple):
    meters: list[Meter]
    numbers: list[str]
    marks: list[str]  # Slots, lists and conditions.
    badges: list[str]  # The few of those that change in play, in brief, for where there is no room for the rest.

    def at_a_glance(self) -> list[str]:
        return [*map(str, self.meters), *self.badges]

    def summary(self) -> list[str]:
        return [*map(str, self.meters), *self.numbers, *self.marks]


def sheet_parts(words: Wording, sheet: Sheet, *, is_hidden: bool = False) -> SheetParts:
    game = words.game
    assert game
    gauges, shown = sheet.gauges(), {**sheet.shown(), **sheet.private}
    parts = SheetParts([Meter(words("sheet.key", key=key), value, most) for key, value, most in gauges], [], [], [])
    metered = {gauge.key for gauge in gauges} | {MAX + name for name in sheet.maxima}
    free = {*sheet.free_numbers(), *sheet.own, *sheet.private}
    for key, value in ({**shown, "secret": True} if is_hidden else shown).items():
        if key not in metered and value not in _EMPTY:
            if (key, value) == ("side", PARTY) and sheet.is_extra():
                continue
            state = "unseen" if key == "absent" and sheet.unseen else "on" if value else "off"
            ours = key if key not in free or key in game.entries.keys.terms or key in sheet.USUAL else ""
            entry = words.first(f"sheet.{ours}.{state}", f"sheet.{ours}.any", "sheet.entry")
            if text := words(entry if ours else "sheet.free", key=key, value=value):
                (parts.numbers if type(value) is int else parts.marks).append(text)
            if (badge := f"badge.{ours}.{state}") in words:
                parts.badges.append(words(badge, value=value))
    return parts


def parts_of(words: Wording, state: State, who: str) -> SheetParts:
    return sheet_parts(words, state.sheets[who], is_hidden=state.is_hidden(who))


def board_lines(words: Wording, state: State) -> list[str]:
    assert words.game
    defaults = words.game.house.defaults()
    changed = {key: value for key, value in state.board.house.items() if value != defaults.get(key)}
    board: dict[str, Value] = {**state.board.shown(state.sheets), "house": changed}
    players = [words("board.player", player=name, plays=plays) for name, plays in state.board.players.items()]
    board["players"] = words.raw("board.player-gap").join(players) or None
    told = (key for key, value in board.items() if f"board.{key}" in words and value not in _EMPTY)
    return list(filter(None, (words.fill(f"board.{key}", board) for key in told)))


def sheet_texts(words: Wording, state: State, names: Iterable[str]) -> Iterator[Text]:
    """The meters in columns, and under them the rest of each sheet."""
    parts = {who: parts_of(words, state, who) for who in names}
    turn = state.board.turns().acting
    heads = {who: f"{'>' if who in turn else ' '} {safe_name(who)}" for who in parts}
    rows = [
        [heads[who], *(f"{meter.label} {meter.bar()} {meter.figure}".replace("  ", " ") for meter in sheet.meters)]
        for who, sheet in parts.items()
    ]
    margin = min(max(map(width, heads.values()), default=0) + 2, 24)
    for line, sheet in zip(columns(rows), parts.values(), strict=True):
        yield Text("heading", line)
        yield from (Text("plain", "  ".join(some), margin) for some in (sheet.numbers, sheet.marks) if some)
