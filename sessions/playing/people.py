"""What the people at the table give an action: their replies to its questions, and the faces that they tossed."""

from collections import deque
from types import MappingProxyType

import attrs

from rules.engine.events import FACES, Answered, Asked, Event, How
from rules.engine.values import Facts, Value
from rules.grammar.faces import Face, is_possible, list_faces
from rules.refusal import Refused


class Waiting(Exception):
    """The action stops at a question."""


@attrs.define(eq=False)
class People:
    _events: list[Event]
    _replies: list[Answered]  # Those given so far, in order.
    faces: deque[Face] | None  # Given and not yet used. None if the program tosses.
    _never_wait: bool

    def take_default(self) -> bool:
        """Whether the next question is answered by its default, without being put."""
        if not self._replies:
            return self._never_wait
        if took := self._replies[0].how == How.DEFAULT:
            del self._replies[0]
        return took

    def put(self, question: Asked) -> str:
        self._events.append(question)
        if not self._replies:
            raise Waiting
        reply = self._replies.pop(0)
        if question.options and reply.value not in question.options:
            raise Refused("not-on-offer", value=reply.value, question=question.key, options=list(question.options))
        if reply.faces:
            if self.faces is None:
                raise Refused("program-tosses")
            self.faces += list_faces(reply.faces)
        self._events.append(Answered(question.who, question.key, reply.value, How.TYPED, reply.faces, reply.by))
        return reply.value

    def face(self, who: str, why: str, sides: int, wanted: Facts) -> Face:
        """The next one typed. `wanted` says how many more the toss needs, should they have to be asked for."""
        while not self.faces:
            facts: dict[str, Value] = {"why": why, "sides": sides, **wanted}
            if self._never_wait and not self._replies:
                raise Refused("too-few-faces", who=who, **facts)
            self.put(Asked(who, FACES, (), None, MappingProxyType(facts)))
        face = self.faces.popleft()
        if not is_possible(face, sides):
            raise Refused("impossible-face", face=face, sides=sides, why=why, who=who)
        return face
