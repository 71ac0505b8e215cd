"""Rolls whose result follows from one number that their dice give."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Protocol

from rules.engine.sources import FaceSource
from rules.notation.outcome import Verdict
from rules.notation.sums import Worked


class Throw(Hashable, Protocol):
    """The dice alone. Equal throws share their odds, whatever each roll then makes of them."""

    def __call__(self, source: FaceSource, who: str, /) -> Worked: ...


class Judged(ABC):
    __slots__ = ()

    @property
    @abstractmethod
    def throw(self) -> Throw: ...

    @abstractmethod
    def judge(self, value: int) -> Verdict | None: ...
