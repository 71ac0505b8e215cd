"""What the engine knows of every game's sheets and board. The rest is known only in that game's folder.

The entries that every sheet has are stored under keys that start with "=", which no key that a table makes up can.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Annotated, ClassVar, NamedTuple, Self, cast

import attrs

from rules import limits
from rules.engine.entries import LAYOUTS, Entries, Group
from rules.engine.events import Changed
from rules.engine.values import NO_FACTS, Facts, Value
from rules.words.spelling import find

HOUSE = Group("house:")
OWN, MAXIMA, PRIVATE = Group("=own:"), Group("=max:"), Group("=private:")
ROUND = "round"  # The entry in which the board counts them.
PARTY = "party"
MAX = "max_"  # Before a number's name, where its maximum is shown.
_LIVES = ("life", "health", "toughness", "ヒットポイント", "生命力", "耐久力", "耐久", "体力", "ライフ")
FALLEN, _MASKED = "=fallen", "=masked"

Place = tuple[str, ...]  # One place in the turn order: a character, or a group that acts as one.


class Gauge(NamedTuple):
    """A number worth a bar and a chart."""

    key: str
    value: int
    most: int | None = None


class Turns(NamedTuple):
    order: tuple[Place, ...] = ()
    acting: Place = ()
    round: int | None = None


@attrs.define(slots=False, repr=False, kw_only=True)
class Sheet(Entries):
    BLANK: ClassVar[Facts] = NO_FACTS  # For each entry that is required, a value that says nothing.
    USUAL: ClassVar[tuple[str, ...]] = ()  # Free entries that have a name in every language, and count from 0.
    SEEN_AT_THE_TABLE: ClassVar[tuple[str, ...]] = ("side", "absent")  # The attributes that a mask keeps.

    side: str | None = attrs.field(default=None, metadata={"key": "=side"})
    absent: bool = attrs.field(default=False, metadata={"key": "=absent"})
    former: tuple[str, ...] = attrs.field(default=(), metadata={"key": "=former"})  # Earlier names, oldest first.
    # The action that made it in secret. State.is_hidden says whether it has been disclosed since.
    hidden_since: int | None = attrs.field(default=None, metadata={"key": "=hidden-since"})
    unseen: bool = attrs.field(default=False, metadata={"key": "=unseen"})  # Made in secret, and yet to enter.
    # A mask stands in for a hidden sheet in the players' state. It has no numbers, so it has to say if it is down.
    masked: bool = attrs.field(default=False, metadata={"key": _MASKED})
    fallen: bool = attrs.field(default=False, metadata={"key": FALLEN})
    own: Annotated[dict[str, int | str], OWN] = attrs.Factory(dict)  # Free entries that the game has no place for.
    maxima: Annotated[dict[str, int], MAXIMA] = attrs.Factory(dict)
    private: Annotated[dict[str, int], PRIVATE] = attrs.Factory(dict)  # Values last set in a log's private tab.
    # A hidden character's standing answers, which on the board would be public.
    standing: Annotated[dict[str, str], Group("=always:")] = attrs.Factory(dict)

    @classmethod
    def is_made_up(cls, key: str) -> bool:
        """Whether the table may have named this entry, in which case the game's wording must leave it alone."""
        layout = LAYOUTS[cls]
        prefixes = (prefix for prefix, _ in layout.by_prefix)
        return key not in layout.fields and next(filter(key.startswith, prefixes), OWN.prefix) in ("", OWN.prefix)

    @classmethod
    def from_entries(cls, entries: Mapping[str, object]) -> Self:
        return super().from_entries({**cls.BLANK, **entries} if _MASKED in entries else entries)

    def entries(self) -> dict[str, Value]:
        if not self.masked:
            return super().entries()
        return self._seen_at_the_table()

    def _seen_at_the_table(self) -> dict[str, Value]:
        keys = (LAYOUTS[type(self)].keys[attribute] for attribute in self.SEEN_AT_THE_TABLE)
        fallen = {FALLEN: True} if self.is_down() else {}
        return {_MASKED: True, **fallen, **{key: value for key in keys if (value := self.get(key)) is not None}}

    def mask(self) -> Self:
        return cast(Self, _mask(self.from_entries, *self._seen_at_the_table().items())).copy()

    def of_the_game(self) -> Facts:
        """Its game's part of what is shown."""
        return NO_FACTS

    def free_numbers(self) -> Mapping[str, int]:
        """Those that the table named."""
        return {name: value for name, value in self.own.items() if type(value) is int}

    def named_rolls(self) -> dict[str, str]:
        """What `roll` may be given by name, each with that name as its label."""
        return {name: f"{value} 【{name}】" for name, value in self.own.items() if isinstance(value, str)}

    def number_key(self, name: str) -> str:
        """Where the number that is shown under this name is stored."""
        return OWN.prefix + name if name in self.own else name

    def shown(self) -> Facts:
        """As `state` gives it, apart from what is private."""
        if self.masked:
            return {
                "hidden": True,
                "side": self.allegiance(),
                "down": self.fallen,
                **({"absent": True} if self.absent else {}),
            }
        maxima = {MAX + name: most for name, most in self.maxima.items()}
        common = {key: value for key, value in (("side", self.side), ("absent", self.absent)) if value}
        shown = {**self.of_the_game(), **self.own, **maxima}
        return shown | {key: value for key, value in common.items() if key not in shown}

    def gauges(self) -> list[Gauge]:
        """The numbers that go up and down in play."""
        return [] if self.masked else self._gauges()

    def _gauges(self) -> list[Gauge]:
        return self._gauges_of(name for name in self.free_numbers() if name in self.maxima)

    def _gauges_of(self, names: Iterable[str]) -> list[Gauge]:
        numbers = {**self.free_numbers(), **self.private}
        return [Gauge(name, numbers[name], self.maxima.get(name)) for name in names]

    def least(self, key: str) -> int:
        """Where a loss stops."""
        return -limits.NUMBER

    def allegiance(self) -> str:
        return self.side or PARTY

    def is_down(self) -> bool:
        """Where a game does not say, when its HP have run out, or a number with a maximum that is named like them."""
        numbers = self.free_numbers()
        life = find("HP", numbers) or next(filter(None, (find(name, self.maxima) for name in _LIVES)), "")
        return self.fallen or numbers.get(life, 1) <= 0

    def is_extra(self) -> bool:
        """Whether it has no numbers, and is there only to speak."""
        return not (self.masked or self.free_numbers())

    def references(self, old: str, new: str | None) -> Facts:
        """The entries that name another character, as they must be once that one is renamed, or for None gone."""
        return NO_FACTS

    def mirrors(self) -> str | None:
        """Another character, whose sheet counts towards this one's own checks."""
        return None

    def carried_over(self) -> Self:
        """For the next session: nothing of the scene."""
        sheet = self.copy()
        sheet.standing, sheet.former = {}, ()
        return sheet


@lru_cache(maxsize=256)
def _mask(make: Callable[[Facts], Sheet], *seen: tuple[str, Value]) -> Sheet:
    """Kept, because the audit masks every hidden sheet for every action."""
    return make(dict(seen))


@attrs.define(slots=False, repr=False)
class Board(Entries):
    """What belongs to the whole table."""

    house: Annotated[dict[str, str], HOUSE] = attrs.Factory(dict)
    standing: Annotated[dict[str, str], Group("always:", lasting=False)] = attrs.Factory(dict)
    players: Annotated[dict[str, tuple[str, ...]], Group("player:")] = attrs.Factory(dict)
    # No correction touches these two, so none can hide a sheet again. The first is by State.identity.
    disclosed: Annotated[dict[str, bool], Group("disclosed:", lasting=False)] = attrs.Factory(dict)
    all_disclosed: int | None = None  # The action that last disclosed everything.
    order: tuple[Place, ...] | None = None
    round: int | None = None
    turn: Place | None = None
    cursor: int | None = None  # The index of the acting place, or while `turn` is empty, of the following one.

    def shown(self, sheets: Mapping[str, Sheet]) -> Facts:
        """What `state` gives beside the characters, the players and the house rules."""
        order, turn, _ = self.turns()
        return {"order": order, "turn": turn, "round": self.round}

    def turns(self) -> Turns:
        return Turns(self.order or (), self.turn or (), self.round)

    def time_is_up_at(self) -> int | None:
        return None

    def carried_over(self) -> Self:
        """For the next session: settings and definitions, but nothing of the scene."""
        board = type(self)()
        for name, place in LAYOUTS[type(self)].groups.items():
            if place.group and place.group.lasting:
                setattr(board, name, dict(getattr(self, name)))
        return board


def standing_key(question: str, scope: str, name: str) -> str:
    """Where the board keeps a standing answer. `scope` is `character` or `side`."""
    return f"{question}:{scope}:{name}"


def is_house_rule(change: Changed) -> bool:
    return change.who is None and change.key.startswith(HOUSE.prefix)
