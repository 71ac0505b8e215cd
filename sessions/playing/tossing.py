"""The source of faces for an action that really happens: those that it keeps, then typed or drawn ones."""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import cast

import attrs

from rules.engine.events import COIN, HEADS, TAILS, Declared, Event, Faces, Tossed
from rules.engine.game import Game
from rules.engine.sources import FaceSource, require_tossable
from rules.engine.state import State
from rules.engine.values import Facts
from rules.grammar.faces import Face, is_possible
from rules.grammar.kinds import GM
from rules.refusal import Refused
from sessions.playing.people import People
from sessions.playing.reusing import KnownFace, known_faces

# From sides, a count and whether they are secret, to faces and the first one's draw.
Deal = Callable[[int, int, bool], tuple[list[Face], int]]


@lru_cache(maxsize=32)
def _faces_on(sides: int) -> frozenset[Face]:
    return frozenset((HEADS, TAILS) if sides == COIN else range(1, sides + 1))


def _as_stored(faces: list[Face], sides: int) -> Faces:
    return "".join(cast("list[str]", faces)) if sides == COIN else tuple(cast("list[int]", faces))


@attrs.define(eq=False)
class Draws:
    """The program's own tosses: those that an earlier run of the action recorded, and then new ones."""

    _recorded: list[Tossed]
    _deal: Deal | None
    _begun: list[KnownFace] = attrs.Factory(list)  # What is left of the recorded toss being used.

    def whole(self, who: str, why: str, sides: int, count: int, secret: bool, hidden: bool) -> Tossed | None:
        """All of a toss at once, unless it is recorded as something other than just this."""
        if self._begun:
            return None
        if not self._recorded:
            if not (self._deal and count):
                return None
            dealt, first = self._deal(sides, count, secret or hidden)
            return Tossed(who, why, _as_stored(dealt, sides), sides, first, (), hidden)
        toss = self._recorded[0]
        faces = toss.faces
        same = toss.who == who and toss.why == why and toss.sides == sides and len(faces) == count and not toss.reused
        return self._recorded.pop(0) if same and toss.hidden == hidden and _faces_on(sides).issuperset(faces) else None

    def face(self, sides: int, secret: bool) -> tuple[Face, int]:
        if self._recorded and not self._begun:
            toss = self._recorded.pop(0)
            self._begun = known_faces(toss)[len(toss.reused) :]
        if self._begun:
            face, die, draw = self._begun.pop(0)
            if die == sides and is_possible(face, sides):
                return face, draw
        elif self._deal:
            [face], draw = self._deal(sides, 1, secret)
            return face, draw
        raise Refused("toss-not-made", sides=sides)


@attrs.frozen(eq=False)
class HiddenTossers:
    """Hidden characters, and the GM when tossing over one: even the size of that die may come from its sheet."""

    _game: Game
    _state: State
    _declared: Declared

    def __contains__(self, who: object) -> bool:
        state, declared = self._state, self._declared
        if who != GM:
            return isinstance(who, str) and state.is_hidden(who)
        return any(map(state.is_hidden, self._game.commands[declared.command].concerned(state, declared.args)))


@attrs.define(eq=False)
class Tossing(FaceSource):
    _events: list[Event]
    _kept: list[KnownFace]  # From the action that this one amends.
    _fresh: People | Draws
    _secret: bool
    hidden: Container[str] = ()  # Those whose faces are secret even if the action is not.

    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        fresh, toss = self._fresh, None
        if until is None and count is not None:
            require_tossable(count)
            if isinstance(fresh, Draws) and not self._kept:
                toss = fresh.whole(who, why, sides, count, self._secret, who in self.hidden)
        self._events.append(toss := toss or self._face_by_face(who, why, sides, count, until))
        return toss.faces

    def _face_by_face(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None) -> Tossed:
        faces: list[Face] = []
        reused: list[int] = []
        first_draw = None
        ending, needed = until or (None, 1)
        fresh = self._fresh
        while needed and len(faces) != count:
            if self._kept and (known := self._next_kept(sides)):
                face = known[0]
                reused.append(known[2])
            elif isinstance(fresh, Draws):
                face, draw = fresh.face(sides, self._secret or who in self.hidden)
                first_draw = first_draw or draw
            else:
                wanted: Facts = {"until": ending, "times": needed} if until else {"count": (count or 0) - len(faces)}
                face = fresh.face(who, why, sides, wanted)
            faces.append(face)
            needed -= face == ending
        return Tossed(who, why, _as_stored(faces, sides), sides, first_draw, tuple(reused), who in self.hidden)

    def _next_kept(self, sides: int) -> KnownFace | None:
        """They are used in order, until one is for a different die."""
        known = face, die, _ = self._kept.pop(0)
        if die in (sides, None) and is_possible(face, sides):
            return known
        self._kept.clear()
        return None
