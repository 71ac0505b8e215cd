"""The faces that an action leaves for an amendment, or a what-if, to use again."""

from collections.abc import Sequence

from rules.engine.events import Answered, Tossed
from rules.grammar.faces import Face, list_faces
from sessions.reading.actions import Action
from sessions.reading.history import History

# A face with its die (None if it was typed but never reached) and its draw (0 if it was typed).
KnownFace = tuple[Face, int | None, int]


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


def inherited_faces(history: History, action: Action) -> list[KnownFace]:
    """With those that an amendment had no need of, or amending there and back would be a reroll."""
    sources, number = history.face_sources, action.number
    while action.declared.amends and action.retraction and action.retraction.taken < action.number:
        if len(own_faces(action)) > sum(len(toss.reused) for toss in action.of(Tossed)):
            break
        action = history.action(sources.get(action.retraction.taken, action.retraction.taken))
    if action.number != number:
        sources[number] = action.number
    return own_faces(action)
