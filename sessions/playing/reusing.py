"""The faces that an action leaves for an amendment, or a what-if, to use again."""

from collections.abc import Sequence

from rules.engine.events import SECRET_DRAW, Answered, Declared, Tossed
from rules.grammar.faces import Face, list_faces
from sessions.reading.actions import Action
from sessions.reading.parts import Part, part_in
from sessions.reading.view import View

# A face with its die (None if it was typed but never reached) and its draw (0 if it was typed).
KnownFace = tuple[Face, int | None, int]
Inheritance = tuple[list[KnownFace], list[Answered]]


def inheritance_of(view: View, part: Part | None, declared: Declared) -> Inheritance:
    """The faces and answers that a new playing takes over from the one that it replaces."""
    if part is None:
        return [], []
    return own_faces(part.action) if declared.faces else _inherited_faces(view, part), part.action.answers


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
    tossed = (
        (face, die, SECRET_DRAW if toss.hidden and draw else draw)
        for toss in tosses
        for face, die, draw in known_faces(toss)
    )
    return [*tossed, *((face, None, 0) for face in given[reached:])]


def _inherited_faces(view: View, part: Part) -> list[KnownFace]:
    """With those that a correction had no need of, or amending there and back would be a reroll."""
    sources, first = view.learnt.face_sources, part
    while part.before and len(own_faces(part.action)) == sum(len(toss.reused) for toss in part.action.of(Tossed)):
        part = part_in(view, *sources.get(part.before, part.before))
    if part is not first:
        sources[first.holder, first.action.number] = part.holder, part.action.number
    return own_faces(part.action)
