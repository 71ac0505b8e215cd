"""A table that is filled as it is used."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class OnFirstUse(dict[K, V]):
    """For what takes a while to make for each class, when most commands need only a few. A hit is a plain lookup."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        self[key] = made = self._make(key)
        return made
