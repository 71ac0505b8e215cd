"""What the engine knows of every game's sheets and board. The rest is known only in that game's folder."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, Self

import attrs

from rules.engine.entries import LAYOUTS, Entries, Group
from rules.engine.events import Changed
from rules.engine.values import Value

HOUSE = Group("house:")
ROUND = "round"  # The entry in which a board that has rounds counts them.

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


class Sheet(Entries):
    @classmethod
    def is_made_up(cls, key: str) -> bool:
        """Whether the table may have named this entry, in which case the game's wording must leave it alone."""
        layout = LAYOUTS[cls]
        prefixes = (prefix for prefix, _ in layout.by_prefix)
        return key not in layout.fields and next(filter(key.startswith, prefixes), None) == ""

    def shown(self) -> Mapping[str, Value]:
        """As `state` gives it."""
        return self.entries()

    def gauges(self) -> list[Gauge]:
        """The numbers that go up and down in play."""
        return []

    def allegiance(self) -> str | None:
        """The character's side, in a game that has sides."""
        return None

    def is_on_stage(self) -> bool:
        return True


@attrs.define(slots=False, repr=False)
class Board(Entries):
    """What belongs to the whole table."""

    house: Annotated[dict[str, str], HOUSE] = attrs.Factory(dict)
    standing: Annotated[dict[str, str], Group("always:", lasting=False)] = attrs.Factory(dict)

    def shown(self, sheets: Mapping[str, Sheet]) -> Mapping[str, Value]:
        """What `state` gives beside the characters and the house rules."""
        return {}

    def turns(self) -> Turns:
        return Turns()

    def time_is_up_at(self) -> int | None:
        return None

    def carried_over(self) -> Self:
        """For the next session: settings and definitions, but nothing of the scene."""
        groups = LAYOUTS[type(self)].groups.items()
        return type(self)(**{name: dict(self.__dict__[name]) for name, at in groups if at.group and at.group.lasting})


def standing_key(question: str, scope: str, name: str) -> str:
    """Where the board keeps a standing answer. `scope` is `character` or `side`."""
    return f"{question}:{scope}:{name}"


def is_house_rule(change: Changed) -> bool:
    return change.who is None and change.key.startswith(HOUSE.prefix)
