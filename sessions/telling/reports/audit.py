"""An audit's report, for people and as JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.engine.events import Event
from rules.engine.wire import fields_of
from rules.refusal import Refused
from sessions.audit.findings import FAULTS, Finding
from sessions.audit.report import Report
from sessions.events import Dice
from sessions.telling.json_lines import JsonObject
from sessions.telling.narration import Narrator
from sessions.telling.text import Text, safe
from sessions.telling.wording import Wording

_MOST_OF_A_NOTICE = 20
_COMMONEST = 5
_MOST_MATCHES = 5
_LISTED_IN_FULL = FAULTS - {"receipt"}  # A device keeps hundreds of receipts.


def message_of(words: Wording, finding: Finding) -> str:
    return words.fill(words.first(f"finding.{finding.kind}.{finding.reason}", "finding.hidden"), finding.facts)


def finding_texts(words: Wording, finding: Finding, indent: int = 2) -> Iterator[Text]:
    line = words(
        "finding", fault=finding.is_fault, notice=not finding.is_fault, action=finding.action, kind=finding.kind
    )
    yield Text("bad" if finding.is_fault else "notice", line + message_of(words, finding), indent)
    if finding.expected or finding.reason in ("outcome", "inputs", "public-part"):
        for label, events in (("finding.recorded", finding.recorded), ("finding.expected", finding.expected)):
            yield Text("plain", words(label), indent + 4)
            yield from (
                _events(words, events, indent + 6) if events else [Text("aside", words("finding.nothing"), indent + 6)]
            )
    elif finding.recorded:
        narrator = Narrator(words)
        yield from (text._replace(indent=indent + 4) for text in map(narrator.event, finding.recorded) if text)


def _events(words: Wording, events: Iterable[Event], indent: int) -> Iterator[Text]:
    narrator = Narrator(words)
    return (narrator.any_event(event)._replace(indent=indent) for event in events)


def trust_in_dice(words: Wording, report: Report) -> Iterator[str]:
    """How far the dice can be trusted, for someone who reads no further."""
    faces, kinds = report.faces, Counter(finding.kind for finding in report.findings)
    if report.imported:
        yield words("audit.imported", checked=report.imported.checked, unchecked=report.imported.unchecked)
        if commonest := report.imported.unchecked_commands.most_common(_COMMONEST):
            yield words("audit.unchecked", commands=[f"{name or '?'} ({count})" for name, count in commonest])
    if not report.ok:
        yield words("trust.faulty")
    elif report.opened and report.opened.dice == Dice.TABLE:
        yield words("trust.table")
    else:
        counts = {"proved": faces.proved, "unproved": faces.unproved, "uncut": faces.uncut}
        yield from (words(f"trust.{kind}", faces=count) for kind, count in counts.items() if count)
        if kinds["typed"]:
            yield words("trust.typed", actions=kinds["typed"])
        if faces.witnessed:
            yield words("trust.witnessed", faces=faces.witnessed)
        if faces.silences:
            yield words("trust.silences", count=faces.silences)
        if report.own_shakes is not None:
            yield words("trust.own-shakes", count=report.own_shakes)
        if kinds["forked"]:
            yield words("trust.forked")
        elif unshaken := faces.proved + faces.unproved - faces.witnessed:
            yield words("trust.foresight-of-some" if faces.witnessed else "trust.foresight", faces=unshaken)
        elif not (faces.witnessed or kinds["typed"] or report.imported):
            yield words("trust.no-dice")
    if kinds["withheld"]:
        yield words("trust.secrets", actions=kinds["withheld"])


def audit_report(words: Wording, report: Report) -> Iterator[Text]:
    words = words.for_game(report.game)
    faults = sum(finding.is_fault for finding in report.findings)
    yield Text(
        "good" if report.ok else "bad",
        words("audit.ok" if report.ok else "audit.faults", path=report.path, faults=faults),
    )
    yield from (Text("plain", line, 2) for line in trust_in_dice(words, report))
    if report.ok and not report.imported:
        yield Text("plain", words("audit.sound", actions=report.actions), 2)
    shown: dict[str, int] = {}
    for finding in sorted(report.findings, key=lambda finding: not finding.is_fault):
        shown[finding.kind] = shown.get(finding.kind, 0) + 1
        if finding.kind in _LISTED_IN_FULL or shown[finding.kind] <= _MOST_OF_A_NOTICE:
            yield from finding_texts(words, finding)
    for kind, count in shown.items():
        if kind not in _LISTED_IN_FULL and count > _MOST_OF_A_NOTICE:
            yield Text("notice", words("audit.more", count=count - _MOST_OF_A_NOTICE, kind=kind), 2)
    if report.opened and report.opened.continues and "continuity" not in shown:
        yield Text(
            "plain", words("audit.continues" if report.follows else "audit.continues-unseen", file=report.follows), 2
        )
    if report.stopped_at is not None:
        yield Text("notice", words("audit.stopped", action=report.stopped_at), 2)
    for receipt, action in sorted(report.matched.items())[-_MOST_MATCHES:]:
        yield Text("good", words("audit.matches", receipt=receipt, action=action), 2)
    if report.receipt:
        yield Text("plain", words("receipt", receipt=report.receipt), 2)
        if report.ok and not report.matched:
            yield Text("aside", words("audit.keep"), 2)


def finding_view(words: Wording, finding: Finding) -> JsonObject:
    facts = {key: value for key, value in finding.facts.items() if value is not None and not isinstance(value, Refused)}
    view: JsonObject = {
        "action": finding.action,
        "kind": finding.kind,
        "reason": finding.reason,
        "message": message_of(words, finding),
    }
    for key, events in (("recorded", finding.recorded), ("expected", finding.expected)):
        if events:
            facts[key] = [{"kind": event.wire, **fields_of(event)} for event in events]
    return view | facts


def audit_view(words: Wording, report: Report) -> JsonObject:
    words = words.for_game(report.game)
    view: JsonObject = {
        "file": safe(str(report.path)),
        "ok": report.ok,
        "receipt": report.receipt and str(report.receipt),
        "actions": report.actions,
        "proved_faces": report.faces.proved,
        "witnessed_faces": report.faces.witnessed,
        "findings": [finding_view(words, finding) for finding in report.findings],
    }
    if report.imported:
        view |= {"rolls_checked": report.imported.checked, "rolls_unchecked": report.imported.unchecked}
        view["unchecked_commands"] = dict(report.imported.unchecked_commands.most_common())
    if report.opened and report.opened.continues:
        view["continues"] = {"receipt": report.opened.continues, "file": report.follows and safe(str(report.follows))}
    return view
