"""Applying the rules again to one action's recorded inputs and recorded prior state."""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest

import attrs
from attrs import evolve

from rules.engine.events import EFFECTS, Answered, Applied, Asked, Changed, Declared, Event, Retracted, is_shake
from rules.engine.state import State, effects_in
from rules.engine.values import Value
from rules.refusal import Refused
from sessions.audit.findings import Finding
from sessions.playing.play import in_sheet_order, play, play_alike
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.differences import net_effects
from sessions.reading.view import View
from sessions.recording.secrecy import split


@attrs.define(eq=False)
class RuleCheck:
    _history: View
    _readers_view: Callable[[], View]
    _waiting: bool = False  # Like the revision, this is of the action before.
    _revision: int = 0
    # Values that an action already found at fault should have left. Later actions may rest on either.
    _disputed: dict[tuple[str | None, str], Value] = attrs.Factory(dict)

    def check(self, action: Action, state: State) -> Finding | None:
        """Takes `state` from before the action to after it, as recorded."""
        finding = self._out_of_place(action)
        if finding or not action.is_whole:
            finding = finding or _wrong_start(action, state)
            state.apply(action.effective)
            return finding
        is_plain = action.events is action.public and not (state.may_hide or action.declared.secret)
        finding = self.of_the_rule(action, state) if is_plain else self._with_its_public_part(action, state)
        if finding is None:  # The rule has made just the recorded changes.
            if self._disputed:
                self._track_disputes(action, state, None)
            return None
        if finding.is_fault and self._disputed:
            finding = self._on_disputed_values(action, state, finding)
        self._track_disputes(action, state, finding)
        state.apply(action.events)
        return finding

    def _out_of_place(self, action: Action) -> Finding | None:
        waiting, self._waiting = self._waiting, action.question is not None
        if waiting and not action.retraction:
            return Finding(
                action.number, "differs", "illegal", {"refusal": Refused("waiting", action=action.number - 1)}
            )
        earlier, self._revision = self._revision, action.declared.revision
        if self._revision < earlier:
            return Finding(action.number, "differs", "revision", {"revision": self._revision, "earlier": earlier})
        return None

    def _on_disputed_values(self, action: Action, state: State, fault: Finding) -> Finding | None:
        other = state.copy()
        for (who, key), value in self._disputed.items():
            if who is None or who in other.sheets:
                other.place(who).put(key, value)
        second = self._with_its_public_part(action, other)
        return fault if second and second.is_fault else second

    def _track_disputes(self, action: Action, state: State, finding: Finding | None) -> None:
        for change in action.of(Changed):
            self._disputed.pop((change.who, change.key), None)
        if finding and finding.is_fault and finding.reason == "outcome":
            for event in reversed(finding.recorded):
                if isinstance(event, Changed):
                    self._disputed[event.who, event.key] = _value(state, event)
            self._disputed |= {(e.who, e.key): e.after for e in finding.expected if isinstance(e, Changed)}

    def _with_its_public_part(self, action: Action, state: State) -> Finding | None:
        try:
            commits = split(self._history.game, state, action.events, rests_on_secrets=bool(action.retraction))
            public = [event for commit in commits for event in commit.public]
        except Refused:  # The rule will say what is wrong with it.
            public = action.public
        if public != action.public and _without_typed_faces(public) != _without_typed_faces(action.public):
            return difference(action.number, "public-part", action.public, public)
        return self.of_the_rule(action, state)

    def of_the_rule(self, action: Action, state: State) -> Finding | None:
        """With no finding, `state` is left as after the action. With one, it is left as it was."""
        number = action.number
        try:
            played = play(self._history, state, number, action.declared, action.events)
        except Withheld:
            return _wrong_start(action, state) or withheld(action)
        hidden = played.rests_on and any(self._readers_view().action(secret).withheld for secret in played.rests_on)
        if is_shake(action.question) and play_alike(played.events[: (known := len(action.played))], action.played):
            state.rewind(played.events[known:])  # It was recorded only as far as its shake.
            return None
        if (played.events == action.events or played.events == action.played) and not (played.refusal or hidden):
            return None
        state.rewind(played.events)
        if refusal := played.refusal:
            if refusal.key in ("toss-not-made", "faces-left-over", "not-on-offer"):
                return self._excused(
                    action, difference(number, "inputs", action.played, played.events, refusal=refusal)
                )
            return self._excused(action, Finding(number, "differs", "illegal", {"refusal": refusal}, action.played[1:]))
        if not self._agree(action, played.events):
            return self._excused(action, difference(number, "outcome", action.played, played.events))
        if hidden:
            return withheld(action)
        state.apply(action.events)
        return None

    def _agree(self, action: Action, expected: list[Event]) -> bool:
        if play_alike(expected, action.played):
            return True
        return action.declared.revision != self._history.game.revision and _substance(expected) == _substance(
            action.played
        )

    def _excused(self, action: Action, fault: Finding) -> Finding:
        """A notice in place of the fault, if a later correction to the rules accounts for it."""
        for erratum in self._history.game.errata:
            if erratum.concerns(action.declared):
                return fault._replace(kind="errata", facts={**fault.facts, "erratum": erratum.name})
        return fault._replace(recorded=()) if fault.reason == "illegal" else fault


def _substance(events: list[Event]) -> list[object]:
    """What no revision may change without an erratum. The steps of the working are free, and so is their order."""
    return list(map(_gist, in_sheet_order(event for event in events if type(event) is not Applied)))


def _without_typed_faces(events: list[Event]) -> list[Event]:
    """The tosses hold the faces that matter. How much of the typed list is shown depends on more than the action."""
    return [evolve(event, faces="") if isinstance(event, (Declared, Answered)) else event for event in events]


def _gist(event: Event) -> object:
    if type(event) is Asked:
        return event.who, event.key
    return evolve(event, place=None) if type(event) is Retracted else event  # Revision 3 began to record it.


def difference(number: int, reason: str, recorded: list[Event], expected: list[Event], **facts: object) -> Finding:
    """Recorded against expected, from the first event at which they part."""
    same = next((index for index, (a, b) in enumerate(zip_longest(recorded, expected)) if a != b), len(recorded))
    return Finding(number, "differs", reason, facts, recorded[same:], expected[same:])


def _value(state: State, change: Changed) -> Value:
    return (
        state.place(change.who).get(change.key) if change.who is None or change.who in state.sheets else change.before
    )


def _wrong_start(action: Action, state: State) -> Finding | None:
    """All that can be checked of a secret is that its changes start from the values that were there."""
    effects = effects_in(action.effective)
    state = state.copy() if effects else state
    for effect in effects:
        if type(effect) is Changed and _value(state, effect) != effect.before:
            return Finding(action.number, "differs", "wrong-start", {}, [effect])
        with suppress(Refused):
            state.apply([effect])
    return None


def withheld(action: Action) -> Finding:
    events = action.public
    if action.retraction and (action.retraction.later or action.retraction.back):
        events = [action.retraction, *net_effects(events)]
    return Finding(
        action.number, "withheld", "secret", {}, [event for event in events if isinstance(event, (*EFFECTS, Retracted))]
    )
