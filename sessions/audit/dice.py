"""Checking sealed dice: no draw skipped or repeated, and every face from its seed once that is revealed."""

from collections.abc import Iterable, Iterator

from rules.events import Event, Tossed
from sessions.actions import Action
from sessions.audit.findings import Finding
from sessions.derivation import face_of, seal_of
from sessions.events import Cut, Revealed, Sealed
from sessions.projection import DiceState

_WATCHED = frozenset({Tossed, Revealed, Sealed, Cut})
_SEALING = (Revealed, Sealed)


def revealed_seeds(events: Iterable[Event]) -> dict[str, bytes]:
    """By their seals."""
    seeds = (_seed(event) for event in events if isinstance(event, Revealed))
    return {seal_of(seed): seed for seed in seeds}


def _seed(event: Revealed) -> bytes:
    try:
        return bytes.fromhex(event.seed)
    except ValueError:
        return b""


def _is_whole_reveal(action: Action) -> bool:
    """Seeds are published only by `reveal`: both of them, and then the next seal. Else a reseal could void a cut."""
    steps = [event.secret if type(event) is Revealed else None for event in action.events if type(event) in _SEALING]
    return action.declared.command == "reveal" and steps == ([False, None] if action.partial else [False, True, None])


class DiceCheck:
    """Follows `dice` forward through the actions that it is given."""

    def __init__(self, dice: DiceState, seeds: dict[str, bytes], *, sealed: bool, gm: bool) -> None:
        self.proved = 0
        self._dice = dice
        self._seeds = seeds
        self._sealed = sealed
        self._gm = gm
        self._published: set[str] = set()
        self._first_unproved: int | None = None
        self._unproved = 0

    def check(self, action: Action, *, secret: bool) -> Iterator[Finding]:
        dice, typed = self._dice, 0
        for event in action.events:
            if type(event) not in _WATCHED:
                continue
            if type(event) is Tossed:
                if event.draw is None:
                    typed += len(event.faces) - len(event.reused)
                elif finding := self._check_draws(action.number, event, event.draw, secret):
                    yield finding
            elif type(event) is Revealed:
                seal = seal_of(_seed(event))
                if not dice.seals or seal != dice.seals[event.secret] or seal not in self._seeds:
                    yield Finding(action.number, "dice", "wrong-seed")
                self._published.add(seal)
                if not _is_whole_reveal(action):
                    yield Finding(action.number, "dice", "stray-seed")
            elif type(event) is Sealed:
                if dice.seals and not _is_whole_reveal(action):
                    yield Finding(action.number, "unrevealed", "abandoned", {"faces": self._unproved})
                self._first_unproved, self._unproved = None, 0
            dice.apply((event,), secret=secret)
        if typed and self._sealed:
            yield Finding(action.number, "typed", "faces", {"faces": typed})

    def _check_draws(self, number: int, toss: Tossed, first: int, secret: bool) -> Finding | None:
        dice = self._dice
        if not dice.seals or dice.seals[secret] in self._published:
            return Finding(number, "dice", "no-seal", {}, [toss])
        if first != dice.drawn[secret] + 1:
            return Finding(number, "dice", "out-of-order", {"draw": first, "next": dice.drawn[secret] + 1}, [toss])
        drawn = list(toss.faces[len(toss.reused) :])
        seed = self._seeds.get(dice.seals[secret])
        counted = len(drawn) if self._gm or not secret else 0  # How many were tossed can give a result away.
        if seed is None:
            self._first_unproved = self._first_unproved or (number if counted else None)
            self._unproved += counted
            return None
        if not 0 <= toss.sides < 2**32:
            return Finding(number, "dice", "no-seal", {}, [toss])
        true = [face_of(seed, dice.mix, draw, toss.sides) for draw in range(first, first + len(drawn))]
        if drawn != true:
            return Finding(number, "dice", "wrong-faces", {"faces": true}, [toss])
        self.proved += counted
        return None

    def unrevealed(self) -> Iterator[Finding]:
        """Call it after the last action."""
        if self._unproved:
            yield Finding(self._first_unproved, "unrevealed", "yet", {"faces": self._unproved})
