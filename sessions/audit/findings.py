"""What an audit reports."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.engine.events import Event
from rules.engine.values import NO_FACTS

FAULTS = frozenset({"tampered", "differs", "dice", "receipt", "continuity"})


class Finding(NamedTuple):
    action: int | None
    kind: str
    reason: str  # Which of that kind's messages it is.
    facts: Mapping[str, object] = NO_FACTS
    recorded: Sequence[Event] = ()
    expected: Sequence[Event] = ()

    @property
    def is_fault(self) -> bool:
        return self.kind in FAULTS

    @property
    def rules_out_odds(self) -> bool:
        """Whether today's rules, on what the reader can see, may not be what gave the action its result."""
        return self.kind in ("errata", "withheld")
