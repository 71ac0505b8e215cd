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
    """Without --gm, a finding on a secret action gives its kind and nothing more."""
    if gm or action.withheld or not action.declared.secret:
        return findings
    return [
        finding._replace(facts={**finding.facts, "why": None})
        if finding.kind == "amended"
        else Finding(finding.action, finding.kind, "hidden")
        for finding in findings
    ]
