"""The faces that an action leaves for an amendment, or a what-if, to use again."""

from collections.abc import Sequence

from rules.engine.events import Answered, Declared, Tossed
from rules.grammar.faces import Face, list_faces
from sessions.reading.actions import Action
from sessions.reading.view import View

# A face with its die (None if it was typed but never reached) and its draw (0 if it was typed).
KnownFace = tuple[Face, int | None, int]
Inheritance = tuple[list[KnownFace], list[Answered]]


def inheritance_of(view: View, number: int, declared: Declared) -> Inheritance:
    """The faces and answers that action `number` takes over, which are none unless it is an amendment."""
    if not declared.amends or not view.standing(number - 1):
        return [], []
    taken = view.latest_standing(number)
    return own_faces(taken) if declared.faces else _inherited_faces(view, taken), taken.of(Answered)


def known_faces(toss: Tossed) -> list[KnownFace]:
    fresh = len(toss.faces) - len(toss.reused)
    draws = [0] * fresh if toss.draw is None else range(toss.draw, toss.draw + fresh)
    faces: Sequence[Face] = toss.faces
    return [(face, toss.sides, draw) for face, draw in zip(faces, (*toss.reused, *draws), strict=True)]


def own_faces(action: Action) -> list[KnownFace]:
    """Those that it tossed, then any that were typed for it but not yet reached."""
    tosses = action.of(Tossed)
    typed = (action.declared.faces or "", *(answer.faces for answer in action.of(Answered)))
    given = [face for some in typed for face in list_faces(some)]
    reached = sum(len(toss.faces) - len(toss.reused) for toss in tosses)
    return [*(known for toss in tosses for known in known_faces(toss)), *((face, None, 0) for face in given[reached:])]


def _inherited_faces(view: View, action: Action) -> list[KnownFace]:
    """With those that an amendment had no need of, or amending there and back would be a reroll."""
    sources, number = view.learnt.face_sources, action.number
    while action.declared.amends and action.retraction and 0 < action.retraction.taken < action.number:
        if len(own_faces(action)) > sum(len(toss.reused) for toss in action.of(Tossed)):
            break
        action = view.action(sources.get(action.retraction.taken, action.retraction.taken))
    if action.number != number:
        sources[number] = action.number
    return own_faces(action)
