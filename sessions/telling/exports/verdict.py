"""The audit as a page reports it, to someone who has no tosslog."""

from typing import NamedTuple

from sessions.audit.report import Report
from sessions.telling.reports.audit import finding_texts, trust_in_dice
from sessions.telling.wording import Wording

_MOST_LISTED = 30


class Verdict(NamedTuple):
    ok: bool
    headline: str
    trust: list[str]
    faults: list[str]
    notices: list[str]  # For each kind, where they are.


def verdict_on(words: Wording, report: Report) -> Verdict:
    faults = [finding for finding in report.findings if finding.is_fault]
    places: dict[str, dict[int | None, None]] = {}
    for finding in report.findings:
        if not finding.is_fault:
            places.setdefault(finding.kind, {})[finding.action] = None
    return Verdict(
        report.ok,
        words("page.audit-ok") if report.ok else words("page.audit-faults", faults=len(faults)),
        list(trust_in_dice(words, report)),
        [next(finding_texts(words, fault)).text for fault in faults[:_MOST_LISTED]],
        [_where(words, kind, list(numbers)) for kind, numbers in places.items()],
    )


def _where(words: Wording, kind: str, numbers: list[int | None]) -> str:
    listed = [f"#{number}" for number in numbers[:_MOST_LISTED] if number is not None]
    return words("page.notices", kind=kind, actions=listed, more=len(numbers[_MOST_LISTED:]) or None)
