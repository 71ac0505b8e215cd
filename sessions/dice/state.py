"""How far the sealed dice have got."""

from collections.abc import Iterable

import attrs

from rules.engine.events import Cut, Declared, Event, Tossed
from rules.engine.values import Record, record
from sessions.dice.derivation import mix_in
from sessions.events import Sealed

_OF_THE_DICE = frozenset({Tossed, Sealed, Cut, Declared})

Seals = tuple[str, str]  # That of the open dice, and that of the secret dice.


@record
class SavedDice(Record):
    used: bool
    seals: Seals | tuple[()]
    mix: str
    drawn: tuple[int, int]
    set_aside: tuple[Seals, ...] = ()


@attrs.define(repr=False)
class DiceState:
    """Each pair has the open dice first and the secret dice second, so it is indexed by `secret`."""

    used: bool = False  # Whether anything has been drawn under the present seal.
    seals: Seals | None = None
    mix: str = ""
    drawn: tuple[int, int] = (0, 0)
    set_aside: tuple[Seals, ...] = ()  # The seals left behind by forks, for the next reveal to open too.

    def apply(self, events: Iterable[Event], *, secret: bool) -> None:
        """`secret` says whether the part under way is, for events that do not start one."""
        for event in events:
            if type(event) not in _OF_THE_DICE:
                continue
            if type(event) is Tossed:
                if event.draw is not None:
                    last = event.draw + len(event.faces) - len(event.reused) - 1
                    self.drawn = (self.drawn[0], last) if secret or event.hidden else (last, self.drawn[1])
                    self.used = True
            elif type(event) is Declared:
                secret = event.secret
            elif type(event) is Sealed and self.seals != (event.public, event.secret):  # Both rows of a secret have it.
                self.set_aside = self.unrevealed() if event.forked else ()
                self.seals, self.mix, self.used = (event.public, event.secret), "", False
            elif type(event) is Cut:
                self.mix = mix_in(self.mix, event.phrase)

    def unrevealed(self) -> tuple[Seals, ...]:
        return (*self.set_aside, self.seals) if self.seals else self.set_aside

    def saved(self) -> SavedDice:
        return SavedDice(
            used=self.used, seals=self.seals or (), mix=self.mix, drawn=self.drawn, set_aside=self.set_aside
        )

    @classmethod
    def restored(cls, saved: SavedDice) -> "DiceState":
        return cls(saved.used, saved.seals or None, saved.mix, saved.drawn, saved.set_aside)
