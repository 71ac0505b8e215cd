"""The sheets and the board. They change only by recorded effects, never by running a rule again."""

from collections.abc import Iterable, Sequence

from rules.engine.events import Changed, Effect, Event, Facts, Joined, Removed

Sheet = Facts
TAKEN_BACK = "undo"  # The cause of a change that puts an earlier value back.


class State:
    """`board` holds what belongs to the whole table. Keys like `house:xp` are settings and definitions."""

    __slots__ = ("board", "sheets")

    def __init__(self, sheets: dict[str, Sheet] | None = None, board: Facts | None = None) -> None:
        self.sheets = sheets or {}
        self.board = board or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and (self.sheets, self.board) == (other.sheets, other.board)

    def copy(self) -> "State":
        return State({name: dict(sheet) for name, sheet in self.sheets.items()}, dict(self.board))

    def put(self, who: str | None, key: str, value: object) -> None:
        place = self.board if who is None else self.sheets[who]
        if value is None:
            place.pop(key, None)
        else:
            place[key] = value

    def apply(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Changed:
                self.put(event.who, event.key, event.after)
            elif type(event) is Joined:
                self.sheets[event.who] = dict(event.sheet)
            elif type(event) is Removed:
                del self.sheets[event.who]

    def rewind(self, events: Sequence[Event]) -> None:
        """Goes back to just before `events`, which are the last ones applied."""
        for event in reversed(events):
            if type(event) is Changed:
                self.put(event.who, event.key, event.before)
            elif type(event) is Joined:
                del self.sheets[event.who]
            elif type(event) is Removed:
                self.sheets[event.who] = dict(event.sheet)

    def before(self, events: Sequence[Event]) -> "State":
        earlier = self.copy()
        earlier.rewind(events)
        return earlier

    def entries(self, prefix: str) -> Facts:
        """The board's settings of one kind: `entries("house")` gives `{"xp": "off"}`."""
        start = f"{prefix}:"
        return {key.removeprefix(start): value for key, value in self.board.items() if key.startswith(start)}


def own_effects(events: Iterable[Event]) -> list[Changed | Joined]:
    """An action's effects, without those by which it took another action back."""
    return [
        event for event in events if type(event) is Joined or (type(event) is Changed and event.cause != TAKEN_BACK)
    ]


def restorations(events: Iterable[Event]) -> list[Effect]:
    """Effects that put back the recorded earlier values. No arithmetic is reversed, so clamps lose nothing."""
    return [
        Removed(effect.who, effect.sheet)
        if isinstance(effect, Joined)
        else Changed(effect.key, effect.after, effect.before, effect.who, TAKEN_BACK)
        for effect in reversed(own_effects(events))
    ]
