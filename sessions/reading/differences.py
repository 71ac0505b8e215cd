"""What a correction changed: in the actions that it played again, and on the sheets in the end."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import NamedTuple

import attrs

from rules.engine.events import TAKEN_BACK, Changed, Effect, Event, How, Joined, Removed, Renamed, Tossed
from rules.engine.state import effects_in
from rules.engine.values import Value
from sessions.reading.actions import Action
from sessions.reading.parts import later_parts, part_in
from sessions.reading.view import View


class Faces(NamedTuple):
    """What became of an action's faces when it was amended or played again."""

    seen: int
    kept: int
    new: int

    @classmethod
    def between(cls, was: Action, now: Action) -> "Faces":
        seen, tosses = sum(len(toss.faces) for toss in was.of(Tossed)), now.of(Tossed)
        reused = sum(len(toss.reused) for toss in tosses)
        return cls(seen, min(reused, seen), sum(len(toss.faces) for toss in tosses) - reused)

    @property
    def dropped(self) -> int:
        return self.seen - self.kept


class Difference(NamedTuple):
    was: Action
    now: Action
    faces: Faces


def differences(view: View, correction: Action) -> list[Difference]:
    """The later actions that came out otherwise, or that had to ask something new."""
    found = []
    for part in later_parts(view, correction):
        if part.is_kept or not part.before:
            continue
        was, now = part_in(view, *part.before).action, part.action
        faces, asked = Faces.between(was, now), any(answer.how is How.TYPED for answer in now.answers)
        if correction.partial:  # The faces that it kept may be in a row that is still closed.
            faces = faces._replace(kept=faces.seen)
        if faces.dropped or faces.new or asked or now.question or _gist(was) != _gist(now):
            found.append(Difference(was, now, faces))
    return found


def _gist(action: Action) -> tuple[object, ...]:
    """A number counts by how far it moved, since it may have started from elsewhere."""
    return action.outcome, *(
        (effect.who, effect.key, effect.difference or effect.after) if isinstance(effect, Changed) else effect.who
        for effect in effects_in(action.events)
    )


@attrs.define(eq=False)
class _Net:
    first_name: str | None
    was_there: bool
    is_there: bool = True
    before: dict[str, Value] = attrs.Factory(dict)
    after: dict[str, Value] = attrs.Factory(dict)

    def change(self, key: str, before: Value, after: Value) -> None:
        self.before.setdefault(key, before)
        self.after[key] = after

    def effects(self, who: str | None) -> list[Effect]:
        if who and self.was_there != self.is_there:
            sheet = MappingProxyType({key: value for key, value in self.after.items() if value is not None})
            return [Joined(who, sheet) if self.is_there else Removed(who, sheet)]
        old = self.first_name
        renamed: list[Effect] = [Renamed(old, who, TAKEN_BACK)] if who and old and old != who else []
        changed = (key for key in self.after if self.before[key] != self.after[key] and self.is_there)
        return [*renamed, *(Changed(key, self.before[key], self.after[key], who) for key in changed)]


def in_the_end(action: Action) -> list[Effect]:
    """A correction's net effects. Some disclosed parts of it, without the others, would not add up."""
    return net_effects(action.public if action.partial else action.events)


def net_effects(events: Iterable[Event]) -> list[Effect]:
    """From before all of them to after, without the going back and forth."""
    nets: dict[str | None, _Net] = {}
    for effect in effects_in(events):
        net = nets.setdefault(effect.who, _Net(effect.who, not isinstance(effect, Joined)))
        if isinstance(effect, Changed):
            net.change(effect.key, effect.before, effect.after)
        elif isinstance(effect, Renamed):
            nets[effect.name] = nets.pop(effect.who)
        else:
            net.is_there = isinstance(effect, Joined)
            for key, value in effect.sheet.items():
                net.change(key, *((None, value) if net.is_there else (value, None)))
    return [effect for who, net in nets.items() for effect in net.effects(who)]
