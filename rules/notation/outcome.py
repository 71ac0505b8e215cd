"""What a free roll comes to."""

from enum import StrEnum
from typing import Protocol

from rules.engine.events import NO_OUTCOME, Outcome
from rules.engine.sources import FaceSource
from rules.engine.values import record


class Verdict(StrEnum):
    """Best first. A common command has only success and failure."""

    CRITICAL = "critical"
    EXTREME = "extreme"
    HARD = "hard"
    SPECIAL = "special"
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    FUMBLE = "fumble"


SUCCESSES = frozenset(Verdict) - {Verdict.FAILURE, Verdict.FUMBLE}


@record
class Rolled(Outcome):
    result: Verdict | None = None
    total: int | None = None
    drawn: str | None = None  # The faces or items, where they are not added up.
    text: str

    @property
    def verdict(self) -> Verdict | None:
        return self.result

    @property
    def amount(self) -> int | None:
        return self.total

    @property
    def label(self) -> str | None:
        return super().label or self.drawn

    @property
    def told_as(self) -> str:
        return "outcome.roll" if self.text else "outcome"

    def veiled(self) -> Outcome:
        return Rolled(result=self.result, text="") if self.result else NO_OUTCOME


class Roll(Protocol):
    @property
    def head(self) -> str: ...

    def roll(self, source: FaceSource, who: str) -> Rolled: ...
