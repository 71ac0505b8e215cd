"""One action as a page shows it: its story, and under that its working."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import attrs

from rules.engine.events import HEADS, Tossed
from rules.engine.state import State
from rules.grammar.kinds import GM
from sessions.analysis.odds.hindsight import Hindsight
from sessions.audit.findings import Finding
from sessions.events import ChatRoll, Imported
from sessions.reading.actions import Action
from sessions.telling.reports.audit import message_of
from sessions.telling.reports.explain import annotated, chance_line, rule_behind
from sessions.telling.story import Beat, Sort, Storyteller, shown
from sessions.telling.text import safe, safe_name

ODDS_BUDGET = 5_000  # Branches for one action. A page has many, and `explain` goes further.
_VOICES = 7  # And one more for the GM.
_COLOUR = re.compile("#[0-9a-fA-F]{3,8}")
# These add nothing to an action that the story passes over.
_OF_NO_INTEREST = ("withheld", "undone", "amended", "redone", "replayed")


class Toss(NamedTuple):
    faces: list[tuple[str, str]]  # Each with its CSS classes.
    label: str


class Line(NamedTuple):
    role: str
    text: str
    source: str = ""
    rule: str = ""


class Notice(NamedTuple):
    kind: str
    message: str
    is_fault: bool


class Entry(NamedTuple):
    beat: Beat
    who: str = ""
    tab: str = ""
    voice: int = 0  # One of the page's colours, for someone who has none of their own.
    colour: str = ""
    tosses: Sequence[Toss] = ()
    opens: bool = False
    working: Sequence[Line] = ()
    notices: Sequence[Notice] = ()
    sequels: Sequence[str] = ()


@attrs.frozen(eq=False)
class Entries:
    teller: Storyteller
    hindsight: Hindsight | None  # Without it, each working is left for the reader to ask for.
    _full: bool = False

    def entry(self, action: Action, before: State, findings: Sequence[Finding] = ()) -> Entry | None:
        """None for one that the story does without."""
        words, beat = self.teller.words, self.teller.beat(action)
        if beat.is_routine and not self._full and all(finding.kind in _OF_NO_INTEREST for finding in findings):
            return None
        args = action.declared.args if action.number else None
        who = safe_name(args.actor or "") if args else ""
        tab, colour = (safe_name(args.tab), args.colour) if isinstance(args, Imported) else ("", "")
        notices = [
            Notice(self._kind_of(finding), message_of(words, finding), finding.is_fault)
            for finding in findings
            if finding.kind != "ruling"  # The action is its own notice.
        ]
        opens = bool(notices or beat.sort is Sort.ROLL or (beat.sort is Sort.SCENE and action.of(Tossed)))
        working = (
            self._working(self.hindsight, action, before, findings) if self.hindsight and (opens or self._full) else []
        )
        return Entry(
            beat,
            who,
            tab,
            _voice(who, before, beat.sort),
            colour if _COLOUR.fullmatch(colour) else "",
            [self._toss(toss, who, isinstance(args, Imported), len(beat.tosses) > 1) for toss in shown(beat)],
            bool(working or notices) if self.hindsight else opens,
            working,
            notices,
            [self.teller.narrator.sequel(sequel).text for sequel in beat.sequels],
        )

    def _kind_of(self, finding: Finding) -> str:
        words, sequels = self.teller.words, self.teller.narrator.sequels.get(finding.action or 0, ())
        if finding.kind in ("undone", "amended") and not any(sequel.takes_back for sequel in sequels):
            return words("page.put-back")
        return words.form(finding.kind, "kind")

    def _toss(self, toss: Tossed, actor: str, is_imported: bool, is_labelled: bool) -> Toss:
        words, faces = self.teller.words, []
        for index, face in enumerate(toss.faces):
            is_typed = not is_imported and (toss.reused[index] == 0 if index < len(toss.reused) else toss.draw is None)
            kind = "die" if toss.sides else "coin heads" if face == HEADS else "coin"
            faces.append((words.form(face, "faces"), f"{kind} typed" if is_typed else kind))
        other = safe_name(toss.who)
        label = other if other != actor else words.form(toss.why, "why") if is_labelled and not is_imported else ""
        return Toss(faces, label)

    def _working(self, hindsight: Hindsight, action: Action, before: State, findings: Sequence[Finding]) -> list[Line]:
        narrator, words, first = self.teller.narrator, self.teller.words, action.events[0]
        lines = [
            Line(text.role, text.text, source, rule)
            for event, text, source, rule in annotated(narrator, action)
            if event is not first  # Its sequels are in its story.
        ]
        if not action.number:
            return lines
        if lines and (rule := rule_behind(words, first)):
            lines.insert(0, Line("aside", "", "", rule))
        if player := action.declared.by:
            lines.append(Line("aside", words("page.by", player=player)))
        if isinstance(args := action.declared.args, ChatRoll):
            lines.insert(0, Line("step", safe(args.output)))
        is_sure = not any(finding.rules_out_odds for finding in findings)
        if is_sure and (chance := hindsight.as_played(before, action)) is not None:
            lines.append(Line("odds", chance_line(words, chance)))
        return lines


def _voice(who: str, state: State, sort: Sort) -> int:
    """By place in the cast, so that a party's colours all differ."""
    cast = list(state.sheets)
    if who in cast or sort is Sort.CAST:
        return (cast.index(who) if who in cast else len(cast)) % _VOICES
    return _VOICES if who == GM else crc32(who.encode(errors="replace")) % _VOICES
