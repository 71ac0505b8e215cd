"""`.html`: one page that needs no network. It holds no rules: each action carries the sheets that it changed."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple, TextIO

import attrs

from rules.engine.events import Renamed
from sessions.analysis.fairness import judge
from sessions.analysis.luck import Luck
from sessions.analysis.odds.hindsight import Hindsight
from sessions.audit.findings import Finding
from sessions.audit.report import Report
from sessions.audit.whole import audit_files
from sessions.events import ChatStatus
from sessions.reading.actions import Action
from sessions.telling.exports.chart import Charts, Figure
from sessions.telling.exports.verdict import Verdict, verdict_on
from sessions.telling.exports.walk import Walk, session_titles, title_of, whose_copy
from sessions.telling.pages.cards import Card, Frame, Frames
from sessions.telling.pages.entries import ODDS_BUDGET, Entries, Entry
from sessions.telling.pages.rendering import TEMPLATES, Anchors, asset
from sessions.telling.reports.luck import characters_table, histogram_of
from sessions.telling.story import Beat, Sort
from sessions.telling.text import safe_name

_LONG = 600  # Past so many actions, a browser lays out only those near the screen.


class Session(NamedTuple):
    walk: Walk
    title: str  # Empty unless it is one of several.
    anchors: Anchors
    offset: int  # What takes its actions' numbers to their places on the charts.
    report: Report
    verdict: Verdict


class Article(NamedTuple):
    entry: Entry
    passed_over: range  # The actions just before it that are left out, whose links lead here.
    frame: Frame | None


class LuckSection(NamedTuple):
    headings: list[str]
    rows: list[tuple[list[str], tuple[float, float]]]  # Each with its share of successes, and the share expected.
    uncounted: int
    histograms: list[tuple[int, list[tuple[str, int, float]]]]  # For each die.


def write(out: TextIO, walks: Sequence[Walk]) -> None:
    script, sessions, span = asset("page.js"), list(_sessions(walks)), sum(walk.last - walk.first for walk in walks)
    stream = TEMPLATES.get_template("page.html").stream(
        words=walks[0].words,
        title=title_of(walks),
        whose=whose_copy(walks),
        sessions=sessions,
        span=max(span, 1),
        is_long=span > _LONG,
        digits=len(str(max(walk.last for walk in walks))),
        page=_Page(walks[-1], Charts(span)),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        style=asset("story.css", "page.css"),
    )
    stream.enable_buffering(1000)
    out.writelines(stream)


def _sessions(walks: Sequence[Walk]) -> Iterator[Session]:
    reports = audit_files([walk.view.path for walk in walks], (), walks[0].asked_for, progress=walks[0].progress)
    titles, start = session_titles(walks) if walks[1:] else [""], 0
    for count, (walk, title, report) in enumerate(zip(walks, titles, reports, strict=True), 1):
        anchors = Anchors(range(walk.first, walk.last + 1), f"s{count}a" if title else "a")
        yield Session(walk, title, anchors, start - walk.first, report, verdict_on(walk.words, report))
        start += walk.last - walk.first


@attrs.define(eq=False)
class _Page:
    """The template reads `articles` first, as it streams, and the rest once they have all gone by."""

    _last: Walk
    _charts: Charts
    _luck: Luck = attrs.Factory(Luck)
    speakers: dict[str, None] = attrs.Factory(dict)
    tabs: dict[str, None] = attrs.Factory(dict)
    sorts: dict[str, None] = attrs.Factory(dict)

    def articles(self, session: Session) -> Iterator[Article]:
        walk, findings = session.walk, defaultdict[int | None, list[Finding]](list)
        for finding in session.report.findings:
            findings[finding.action].append(finding)
        state, hindsight = walk.view.state_before(walk.first), Hindsight(walk.view, ODDS_BUDGET)
        entries, frames = Entries(walk.teller, hindsight, walk.full), Frames(walk.words, walk.view.viewer, state)
        untold = walk.first
        for card in frames.cards():
            self._charts.add(session.offset + walk.first, card.who, card.parts.meters)
        for action in walk.actions():
            entry = entries.entry(action, state, findings.get(action.number, ()))
            self._luck.count_action(hindsight, state, action)
            hindsight.pass_by(action)
            walk.view.apply(action, state)
            self._chart(session.offset + action.number, action, frames.follow(action))
            if entry:
                self.speakers[entry.who] = self.tabs[entry.tab] = self.sorts[entry.beat.sort] = None
                yield Article(entry, range(untold, action.number), frames.take())
                untold = action.number + 1
        if untold <= walk.last:  # So that the sheets, and links to what was left out, reach the end.
            ending = Entry(Beat(walk.last, Sort.OPENING, walk.words("story.end")))
            yield Article(ending, range(untold, walk.last), frames.take())
        self._luck.end_session()

    def _chart(self, place: int, action: Action, cards: list[Card]) -> None:
        if not cards:
            return
        for renamed in (event for event in action.effective if type(event) is Renamed):
            self._charts.rename(safe_name(renamed.who), safe_name(renamed.name))
        if action.number and isinstance(status := action.declared.args, ChatStatus) and status.start is not None:
            self._charts.begin(max(place - 1, 0), safe_name(status.who), safe_name(status.key), status.start)
        for card in cards:
            self._charts.add(place, card.who, card.parts.meters)

    def figures(self) -> list[Figure]:
        return self._charts.figures(card.who for card in self._last.final_cards)

    def luck(self) -> LuckSection:
        luck, words = self._luck, self._last.words
        ranked = luck.fortunes.luckiest_first()
        headings, *rows = characters_table(words, ranked, luck.fortunes.usual_die())
        bars = [(one.successes / (one.tried or 1), float(one.expected) / (one.tried or 1)) for one in ranked.values()]
        dice = [(tally.sides, histogram_of(words, tally)) for tally in judge(luck.faces) if tally.who is None]
        return LuckSection(headings[1:], list(zip(rows, bars, strict=True)), luck.uncounted.total(), dice)
