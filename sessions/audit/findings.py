"""What an audit reports."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.events import Event, Facts
from sessions.actions import Action

FAULTS = frozenset({"tampered", "differs", "dice", "receipt"})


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


def visible(findings: list[Finding], action: Action, *, gm: bool) -> list[Finding]:
    """Without --gm, a fault in a secret action gives its kind and no more, and its notices only what is public."""
    if gm or action.withheld or not action.declared.secret:
        return findings
    return [
        Finding(finding.action, finding.kind, "hidden")
        if finding.is_fault
        else finding._replace(facts={**finding.facts, "why": None})
        for finding in findings
        if finding.is_fault or finding.kind in ("amended", "unrevealed")
    ]
