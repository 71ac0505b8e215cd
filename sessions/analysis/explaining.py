"""Everything that bears on why one action came out as it did."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from rules.engine.events import Declared, Event, Tossed
from rules.engine.state import State
from rules.refusal import Refused
from sessions.analysis.odds.hindsight import Hindsight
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
from sessions.reading.view import View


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
    action = view.action(number)
    findings, check, before = findings_on(view, number)
    own = own_part(action)
    playable = own and not (action.withheld or action.is_lasting) and number > view.opened.imported
    unsure = any(finding.rules_out_odds for finding in findings)
    chance = None if unsure else Hindsight(view).as_played(before, action)
    named = {name for event in action.events for name in names_in(view.game, event)}
    if house and not (playable and not (action.partial and unsure)):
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


def findings_on(view: View, number: int) -> tuple[list[Finding], ActionCheck, State]:
    """The audit's findings on this one action, the check that counted its faces, and the reader's sheets before it."""
    history = History.behind(view)
    whole, seen, projection = history.action(number), view.action(number), history.projection(number - 1)
    seeds: list[dict[str, bytes]] = []
    for reader in (history, view):
        reveals = (later for later in reader.following(number - 1, Marked.REVEAL) if later.of(Revealed))
        next_reveal = next(reveals, None) if any(type(event) in (Tossed, Revealed) for event in whole.events) else None
        seeds.append(revealed_seeds(next_reveal.events if next_reveal else ()))
    check = ActionCheck.starting(history, view.sight, projection.dice, *seeds)
    before = projection.state.copy() if number <= view.sight.whole_to else projection.state.for_players()
    if not (seen.is_whole or seen.partial):
        for earlier, state in islice(view.walk_before(), number):
            if not earlier.is_whole:
                check.outside.follow(earlier, state)
        before = check.outside.informed(seen, before)
    return [*check.check(whole, seen, projection.state), *check.dice.finish()], check, before


def _later(view: View, number: int) -> list[Action]:
    found = list(view.following(number, Marked.ABOUT, Marked.TAKES_BACK, Marked.PUTS_BACK, about={number}))
    about_it = {action.number for action in found if subject_of(action.declared) == number}
    about_it -= view.taken_back().keys()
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
    inherited = own_faces(action), action.answers  # Its own faces include those that it reused.
    try:
        played = play(view, state, action.number, evolve(declared, faces=""), defaults=True, instead=inherited)
    except Withheld:
        raise Refused("no-what-if", action=action.number) from None
    return WhatIf(house, played.events, played.refusal)
