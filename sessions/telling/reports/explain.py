"""An explanation, fit to paste into the group's chat."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from rules.engine.events import SHAKE, UNNUMBERED, Answered, Applied, Declared, Event, How, Resolved, Tossed
from rules.engine.wire import fields_of
from sessions.analysis.explaining import Explanation, WhatIf
from sessions.events import Imported
from sessions.reading.actions import Action
from sessions.reading.shakes import witnesses
from sessions.telling.json_lines import JsonObject
from sessions.telling.json_views import event_view, sheet_view
from sessions.telling.narration import INDENT, Narrator
from sessions.telling.reports.audit import finding_texts, finding_view
from sessions.telling.reports.odds import short_fraction
from sessions.telling.sheets import sheet_texts
from sessions.telling.text import BLANK, Text
from sessions.telling.wording import Wording


def rule_behind(words: Wording, event: Event) -> str | None:
    match event:
        case Declared():
            key = f"rule.do.{event.command}"
        case Applied():
            key = f"rule.house.{event.facts.get('key')}" if event.rule == "house" else f"rule.step.{event.rule}"
        case Tossed():
            key = f"rule.toss.{event.why}"
        case Answered():
            key = f"rule.ask.{event.key}"
        case _:
            return None
    return words.raw(key) if key in words else None


def source_of(words: Wording, toss: Tossed, witness: str | None = None) -> str:
    """Where a toss's faces came from."""
    fresh = len(toss.faces) - len(toss.reused)
    sources = [words("source.reused", draws=[draw for draw in toss.reused if draw > 0])] if toss.reused else []
    if fresh and toss.draw is None:
        sources.append(words("source.typed"))
    elif fresh and toss.draw == UNNUMBERED:
        sources.append(words("source.secret"))
    elif fresh and toss.draw is not None:
        sources.append(words("source.drawn", first=toss.draw, last=toss.draw + fresh - 1 if fresh > 1 else None))
    return words.listed([*sources, words("source.shaken", player=witness)] if witness else sources)


class Annotated(NamedTuple):
    event: Event
    text: Text
    source: str  # Of its faces or its answer.
    rule: str  # Only where it first applies.


def annotated(narrator: Narrator, action: Action) -> Iterator[Annotated]:
    """The working, with the rules behind it. That of the command itself is not repeated."""
    words = narrator.words
    cited, shaken = {None, rule_behind(words, action.events[0])}, witnesses(action.events)
    for event, text in narrator.working(action):
        source = source_of(words, event, shaken.get(id(event))) if type(event) is Tossed else ""
        if type(event) is Answered and event.by:
            source = words("source.player", player=event.by)
        elif type(event) is Answered and event.how is How.TYPED and not (action.partial or event.key == SHAKE):
            source = words("source.asked")
        rule = rule_behind(words, event)
        yield Annotated(event, text, source, "" if rule in cited else rule or "")
        cited.add(rule)


@lru_cache(maxsize=1024)
def chance_line(words: Wording, chance: Fraction) -> str:
    return words("explain.chance", exact=short_fraction(chance), chance=chance)


def explain_report(words: Wording, explanation: Explanation) -> Iterator[Text]:
    narrator, action = Narrator(words, explanation.view), explanation.action
    first, heading = next(narrator.told(action))
    yield heading._replace(role="title")
    if action.declared.at:
        yield Text("aside", words("explain.at", at=action.declared.at, by=action.declared.by))
    if explanation.involved:
        yield from (BLANK, Text("title", words("explain.sheets")))
        yield from sheet_texts(words, explanation.before, explanation.involved)
    if told := list(annotated(narrator, action)):
        yield from (BLANK, Text("title", words("explain.steps")))
        if rule := rule_behind(words, first):
            yield Text("aside", words("explain.rule", rule=rule), 2)
    for _, text, source, rule in told:
        yield Text(text.role, text.text + (source and words("explain.source", source=source)), 2)
        if rule:
            yield Text("aside", words("explain.rule", rule=rule), INDENT + 2)
    yield BLANK
    if explanation.chance is not None:
        yield Text("plain", chance_line(words, explanation.chance))
    yield from _verdict(words, explanation)
    if explanation.later:
        yield from (BLANK, Text("title", words("explain.later")))
        for later in explanation.later:
            yield from (text._replace(indent=text.indent + 2) for text in narrator.action(later))
    if explanation.what_if:
        yield from _what_if(narrator, action, explanation.what_if)


def _verdict(words: Wording, explanation: Explanation) -> Iterator[Text]:
    kinds = {finding.kind for finding in explanation.findings}
    if any(finding.is_fault for finding in explanation.findings):
        yield Text("bad", words("explain.faulty"))
    elif explanation.action.withheld or "withheld" in kinds:
        yield Text("notice", words("explain.secret"))
    elif "errata" in kinds:
        yield Text("notice", words("explain.corrected"))
    elif isinstance(explanation.action.declared.args, Imported):
        yield Text("plain", words("explain.unchecked" if explanation.unchecked_rolls else "explain.imported"))
    else:
        yield Text("good", words("explain.sound", proved=explanation.proved_faces or None))
    for finding in explanation.findings:
        yield from finding_texts(words, finding)


def _what_if(narrator: Narrator, action: Action, what_if: WhatIf) -> Iterator[Text]:
    words = narrator.words
    yield from (BLANK, Text("title", words("explain.what-if", house=what_if.house)))
    for event in what_if.events[1:]:
        if text := narrator.event(evolve(event, reused=()) if isinstance(event, Tossed) else event):
            yield text._replace(indent=2)
    if what_if.refusal:
        unmade = what_if.refusal.key == "too-few-faces"
        yield Text(
            "notice",
            words.fill("explain.unmade-toss", what_if.refusal.facts)
            if unmade
            else words("explain.refused", refusal=what_if.refusal),
            2,
        )


def explain_view(words: Wording, explanation: Explanation) -> JsonObject:
    action, what_if = explanation.action, explanation.what_if
    shaken = witnesses(action.events)
    view: JsonObject = {
        "action": action.number,
        **fields_of(action.outcome),
        "sheets": {who: sheet_view(explanation.before, who) for who in explanation.involved},
        "events": [
            event_view(action.number, place, event)
            | ({"why_so": rule} if (rule := rule_behind(words, event)) else {})
            | ({"witness": shaken[id(event)]} if id(event) in shaken else {})
            for place, event in enumerate(action.events, 1)
        ],
        "chance": None if explanation.chance is None else str(explanation.chance),
        "ok": not any(finding.is_fault for finding in explanation.findings),
        **({"rolls_unchecked": explanation.unchecked_rolls} if explanation.unchecked_rolls else {}),
        "findings": [finding_view(words, finding) for finding in explanation.findings],
        "later": [event_view(later.number, 1, later.events[0]) for later in explanation.later],
    }
    if what_if:
        last = what_if.events[-1]
        view["what_if"] = {
            "house": what_if.house,
            **(fields_of(last.outcome) if isinstance(last, Resolved) else {}),
            "events": [event_view(action.number, place, event) for place, event in enumerate(what_if.events, 1)],
            "needs_unmade_toss": bool(what_if.refusal and what_if.refusal.key == "too-few-faces"),
            "stopped": what_if.refusal and words.problem(what_if.refusal),
        }
    return view
