"""What an audit reports."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.events import Event, Facts

FAULTS = frozenset({"tampered", "differs", "dice", "receipt", "continuity"})


class Finding(NamedTuple):
    action: int | None
    kind: str
    reason: str  # Which of that kind's messages it is.
    facts: Facts = {}  # noqa: RUF012
    recorded: Sequence[Event] = ()
    expected: Sequence[Event] = ()

    @property
    def is_fault(self) -> bool:
        return self.kind in FAULTS
