"""Folding recorded outcomes into the sheets, and into the state of the sealed dice. No rule runs here."""

from collections.abc import Iterable

import orjson

from ledger import snapshots
from ledger.store import Ledger
from rules.engine.events import EFFECTS, Event, Tossed
from rules.engine.state import State
from sessions.dice.derivation import mix_in
from sessions.events import Cut, Sealed

SNAPSHOT_INTERVAL = 200  # Actions.

SHEET_EVENTS = frozenset(kind.wire for kind in EFFECTS)
DICE_EVENTS = frozenset(kind.wire for kind in (Tossed, Sealed, Cut))


class DiceState:
    """Each list has the open dice first and the secret dice second, so it is indexed by `secret`."""

    def __init__(
        self,
        seals: Iterable[str] = (),
        mix: str = "",
        drawn: Iterable[int] = (0, 0),
        used: bool = False,
        set_aside: Iterable[list[str]] = (),
    ) -> None:
        self.used = used  # Whether anything has been drawn under the present seal.
        self.seals = list(seals)
        self.mix = mix
        self.drawn = list(drawn)
        self.set_aside = list(set_aside)  # The seals left behind by forks, for the next reveal to open too.

    def apply(self, events: Iterable[Event], *, secret: bool) -> None:
        for event in events:
            if type(event) is Tossed:
                if event.draw is not None:
                    self.drawn[secret] = event.draw + len(event.faces) - len(event.reused) - 1
                    self.used = True
            elif type(event) is Sealed and self.seals != [event.public, event.secret]:  # Both rows of a secret have it.
                self.set_aside = [*self.set_aside, self.seals] if event.forked else []
                self.seals, self.mix, self.used = [event.public, event.secret], "", False
            elif type(event) is Cut:
                self.mix = mix_in(self.mix, event.phrase)


class Projection:
    def __init__(self, state: State | None = None, dice: DiceState | None = None) -> None:
        self.state = state or State()
        self.dice = dice or DiceState()

    def apply(self, events: list[Event], *, secret: bool = False) -> None:
        self.state.apply(events)
        self.dice.apply(events, secret=secret)

    def to_snapshot(self) -> bytes:
        dice = {key: value for key, value in vars(self.dice).items() if key != "set_aside" or value}
        return orjson.dumps({"sheets": self.state.sheets, "board": self.state.board, "dice": dice})

    @classmethod
    def from_snapshot(cls, body: bytes) -> "Projection":
        saved = orjson.loads(body)
        return cls(State(saved["sheets"], saved["board"]), DiceState(**saved["dice"]))

    def matches(self, snapshot: bytes) -> bool:
        try:
            return bool(orjson.loads(snapshot) == orjson.loads(self.to_snapshot()))
        except orjson.JSONDecodeError:
            return False


def keep_snapshot(ledger: Ledger, finished: int, projection: Projection) -> None:
    """Call it just before the next action's first row, when action `finished` can get no more rows."""
    if finished > 0 and finished % SNAPSHOT_INTERVAL == 0:
        snapshots.save(ledger, finished, projection.to_snapshot())
