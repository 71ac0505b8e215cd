"""Everything that bears on why one action came out as it did."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from rules.engine.events import Answered, Declared, Event, Tossed
from rules.engine.state import State
from rules.refusal import Refused
from sessions.analysis.odds.chances import chance_as_played
from sessions.audit.dice import revealed_seeds
from sessions.audit.findings import Finding
from sessions.audit.verdict import ActionCheck
from sessions.events import Revealed
from sessions.playing.play import play
from sessions.playing.reusing import own_faces
from sessions.playing.table import Withheld
from sessions.reading.actions import Action, names_in
from sessions.reading.differences import differences
from sessions.reading.history import History
from sessions.reading.marks import Marked, subject_of
from sessions.reading.parts import own_part
from sessions.reading.projection import Projection
from sessions.reading.view import View
from sessions.reading.viewers import Viewer


class WhatIf(NamedTuple):
    """The same faces and answers under other house rules, as far as they go."""

    house: dict[str, str]
    events: list[Event]
    refusal: Refused | None


class Explanation(NamedTuple):
    action: Action
    before: State
    involved: list[str]
    chance: Fraction | None
    findings: list[Finding]
    proved_faces: int
    unchecked_rolls: int  # Imported ones that could not be worked out again.
    later: list[Action]  # Rulings on it, and whatever took it back.
    what_if: WhatIf | None
    view: View


def explain(view: View, number: int, *, house: Sequence[str] = ()) -> Explanation:
    if number < 1:
        raise Refused("no-such-action", action=number, last=view.last)
    action, history = view.action(number), History.behind(view)
    projection = history.projection(number - 1)
    before = projection.state
    own = own_part(action)
    playable = own and not (action.withheld or action.is_lasting) and number > history.opened.imported
    findings, check = _verdict(history, history.action(number), projection, view.viewer)
    under_an_old_rule = any(finding.kind == "errata" for finding in findings)
    chance = None
    if playable and own and own.action.of(Tossed) and not (action.question or under_an_old_rule):
        with suppress(Refused, Withheld):
            chance = chance_as_played(view, before, action)
    named = {name for event in action.events for name in names_in(view.game, event)}
    if house and not playable:
        raise Refused("no-what-if", action=number)
    return Explanation(
        action,
        before,
        [who for who in before.sheets if who in named],
        chance,
        findings,
        check.dice.counts.proved,
        check.imported.unchecked,
        _later(view, number),
        _what_if(view, before, action.declared, own.action, house) if house and own else None,
        view,
    )


def _verdict(
    history: History, action: Action, projection: Projection, viewer: Viewer
) -> tuple[list[Finding], ActionCheck]:
    """The audit's findings on this one action, and the check that counted its faces."""
    reveals = (later for later in history.following(action.number - 1, Marked.REVEAL) if later.of(Revealed))
    next_reveal = next(reveals, None) if any(type(event) in (Tossed, Revealed) for event in action.events) else None
    check = ActionCheck.starting(
        history, projection.dice, revealed_seeds(next_reveal.events if next_reveal else ()), viewer
    )
    return [*check.check(action, projection.state.copy()), *check.dice.finish()], check


def _later(view: View, number: int) -> list[Action]:
    found = list(view.following(number, Marked.ABOUT, Marked.TAKES_BACK, Marked.PUTS_BACK, about={number}))
    about_it = {action.number for action in found if subject_of(action.declared) == number}
    about_it -= view.taken_back()
    later = [action for action in found if action.number in about_it or _moves(action, number)]
    # An action that corrects an earlier one may have played this one again.
    for correction in view.following(number, Marked.REPLAYS, about=range(view.action(number).place)):
        if not _moves(correction, number):
            later += [correction for each in differences(view, correction) if each.now.number == number]
    return sorted(later, key=lambda action: action.number)


def _moves(action: Action, number: int) -> bool:
    return action.retraction is not None and number in (*action.retraction.gone, *action.retraction.back)


def _what_if(view: View, before: State, declared: Declared, action: Action, settings: Sequence[str]) -> WhatIf:
    house = dict(map(view.game.house.read, settings))
    state = before.copy()
    state.board.house |= house
    inherited = own_faces(action), action.of(Answered)  # Its own faces include those that it reused.
    try:
        played = play(view, state, action.number, evolve(declared, faces=""), defaults=True, instead=inherited)
    except Withheld:
        raise Refused("no-what-if", action=action.number) from None
    return WhatIf(house, played.events, played.refusal)
