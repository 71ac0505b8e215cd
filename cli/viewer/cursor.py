"""A place in a session, and the ways to move it. No move reads more than a few hundred rows."""

import attrs

from rules.engine.state import State
from sessions.reading.actions import Action
from sessions.reading.marks import Marked
from sessions.reading.view import View
from sessions.telling.narration import Narrator


@attrs.define(eq=False)
class Cursor:
    """After action `number`, or after its first `place` events."""

    view: View
    _narrator: Narrator
    _last: int | None
    number: int = 0
    place: int | None = None

    @property
    def last(self) -> int:
        return self.view.last if self._last is None else min(self._last, self.view.last)

    @property
    def at_end(self) -> bool:
        return self.number == self.last and self.place is None

    def action(self, number: int) -> Action:
        return self.view.action(number)

    def now(self) -> tuple[State, Action]:
        return self.view.point_in_time(self.number, self.place)

    def go(self, number: int) -> None:
        self.number, self.place = max(0, min(number, self.last)), None

    def step_action(self, direction: int) -> None:
        finishing = self.place is not None and direction > 0
        self.go(self.number if finishing else self.number + direction)

    def step_event(self, direction: int) -> None:
        stops = self._stops(self.number)
        index = stops.index(self.place) + direction
        if 0 <= index < len(stops):
            self.place = stops[index]
        elif 0 <= self.number + direction <= self.last:
            self.number += direction
            self.place = self._stops(self.number)[0] if direction > 0 else None

    def _stops(self, number: int) -> list[int | None]:
        """After each event that the story shows. The last stop is the whole action."""
        action = self.action(number)
        told = {id(event) for event, _ in self._narrator.told(action)}
        places = [place for place, event in enumerate(action.events, 1) if id(event) in told]
        return [*places[:-1], None]

    def step_scene(self, direction: int) -> bool:
        return self._seek(Marked.SCENE, direction)

    def step_round(self, direction: int) -> bool:
        return self._seek(Marked.ROUND, direction)

    def _seek(self, kind: Marked, direction: int) -> bool:
        found = next((self.view.following if direction > 0 else self.view.preceding)(self.number, kind), None)
        if found is None or found.number > self.last:
            return False
        self.go(found.number)
        return True

    def search(self, text: str) -> bool:
        """The next action whose story holds the text, going round from the start if need be."""
        for first, last in ((self.number + 1, self.last), (0, self.number)):
            for action in self.view.actions(first, last):
                if self._narrator.mentions(action, text):
                    self.go(action.number)
                    return True
        return False
