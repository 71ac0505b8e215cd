"""Folding recorded outcomes into the sheets, and into the state of the sealed dice. No rule runs here."""

import attrs
import orjson

from ledger import snapshots
from ledger.store import Ledger
from rules.engine.events import EFFECTS, Cut, Event, Tossed
from rules.engine.game import Game
from rules.engine.state import Cast, State
from rules.engine.wire import MISFITS, Unreadable, hook_for, to_json
from sessions.dice.state import DiceState, SavedDice
from sessions.events import Sealed

SNAPSHOT_INTERVAL = 200  # Actions.

SHEET_EVENTS = frozenset(kind.wire for kind in EFFECTS)
DICE_EVENTS = frozenset(kind.wire for kind in (Tossed, Sealed, Cut))


@attrs.frozen(repr=False)
class Projection:
    state: State
    dice: DiceState = attrs.Factory(DiceState)

    def apply(self, events: list[Event], *, secret: bool = False) -> None:
        self.state.apply(events)
        self.dice.apply(events, secret=secret)

    def to_snapshot(self) -> bytes:
        sheets = {who: sheet.entries() for who, sheet in self.state.sheets.items()}
        return to_json({"sheets": sheets, "board": self.state.board.entries(), "dice": self.dice.saved()})

    @classmethod
    def from_snapshot(cls, game: Game, body: bytes) -> "Projection":
        try:
            saved = orjson.loads(body)
            cast = Cast({who: game.sheet.from_entries(entries) for who, entries in saved["sheets"].items()})
            state = State(game.sheet, game.board.from_entries(saved["board"]), cast)
            return cls(state, DiceState.restored(hook_for(SavedDice)(saved["dice"], None)))
        except MISFITS as error:
            raise Unreadable(repr(error)) from error

    def matches(self, game: Game, snapshot: bytes) -> bool:
        try:
            return snapshot == self.to_snapshot() or self == Projection.from_snapshot(game, snapshot)
        except Unreadable:
            return False


def keep_snapshot(ledger: Ledger, finished: int, projection: Projection) -> None:
    """Call it just before the next action's first row, when action `finished` can get no more rows."""
    if finished > 0 and finished % SNAPSHOT_INTERVAL == 0:
        snapshots.save(ledger, finished, projection.to_snapshot())
