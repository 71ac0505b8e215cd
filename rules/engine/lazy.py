"""A table that is filled as it is used."""

from collections.abc import Callable
from typing import TypeVar

import attrs

K = TypeVar("K")
V = TypeVar("V")


@attrs.define(eq=False, repr=False, slots=False)
class OnFirstUse(dict[K, V]):
    """For what takes a while to make for each class, when most commands need only a few. A hit is a plain lookup."""

    _make: Callable[[K], V]

    def __missing__(self, key: K) -> V:
        self[key] = made = self._make(key)
        return made
