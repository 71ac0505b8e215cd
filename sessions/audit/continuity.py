"""Whether a session starts where the one that it continues ended."""

from collections.abc import Sequence

from rules.engine.events import Changed
from rules.engine.sheets import is_house_rule
from rules.engine.state import State
from rules.engine.values import Facts
from sessions.audit.findings import Finding
from sessions.audit.report import Report
from sessions.reading.receipts import Receipt
from sessions.reading.viewers import END


def check_continuity(report: Report, others: Sequence[Report]) -> None:
    """Says nothing if the earlier session is not among the others. Of several copies of it, one must meet."""
    if not (report.opened and report.opened.continues):
        return
    receipt = Receipt.read(report.opened.continues)
    earlier = [
        other
        for other in others
        if other is not report and (receipt in other.handed_on or str(other.first_receipt) == report.opened.follows)
    ]
    joins = [(other, _join(report, other, receipt)) for other in earlier]
    if joins:
        other, findings = min(joins, key=lambda join: any(finding.is_fault for finding in join[1]))
        report.follows = other.path
        report.findings[:0] = findings


def _join(report: Report, earlier: Report, receipt: Receipt | None) -> list[Finding]:
    # A copy has only the players' sheets, and a reader who may not see the others is told of no more than those.
    whole = all(each.sight.whole_to == END for each in (report, earlier))
    last, first = _lasting_entries(earlier.last_state, whole), _lasting_entries(report.first_state, whole)
    changes = _differences(last, first)
    house = [change for change in changes if is_house_rule(change)]
    sheets = [change for change in changes if change not in house]
    facts = {"file": str(earlier.path)}
    findings = []
    if receipt not in earlier.handed_on:
        findings.append(Finding(0, "continuity", "receipt", facts, sheets))
    elif sheets or last.keys() != first.keys():
        findings.append(Finding(0, "continuity", "sheets", facts, sheets))
    # A house rule that the earlier version lacked is only being written out.
    if house := [change for change in house if change.before is not None]:
        findings.append(Finding(0, "house", "between", facts, house))
    return findings


def _lasting_entries(state: State | None, whole: bool) -> dict[str | None, Facts]:
    """By character, and under None the board's."""
    if state is None:
        return {}
    state = state.carried_over() if whole else state.carried_over().for_players()
    return {None: state.board.entries(), **{who: sheet.entries() for who, sheet in state.sheets.items()}}


def _differences(before: dict[str | None, Facts], after: dict[str | None, Facts]) -> list[Changed]:
    changes = []
    for who in before | after:
        old, new = dict(before.get(who, {})), dict(after.get(who, {}))
        changes += [Changed(key, old.get(key), new.get(key), who) for key in old | new if old.get(key) != new.get(key)]
    return changes
