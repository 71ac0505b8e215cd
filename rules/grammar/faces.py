"""Faces as people type them."""

import re

from rules.engine.events import COIN, HEADS, TAILS
from rules.refusal import Refused
from rules.words.spelling import fold

Face = str | int

_COINS = {"h": HEADS, "表": HEADS, "おもて": HEADS, "t": TAILS, "裏": TAILS, "うら": TAILS}
_FACE = rf"{'|'.join(_COINS)}|[0-9]{{1,9}}(?![0-9])"


def looks_like_faces(word: str) -> bool:
    return not re.sub(rf"{_FACE}|[\s,]", "", fold(word))


def read_faces(word: str) -> str:
    """The faces in their stored form: `HTH` or `3,4,6`."""
    if not looks_like_faces(word):
        raise Refused("not-faces", word=word)
    faces = [_COINS.get(face, face) for face in re.findall(_FACE, fold(word))]
    return ("," if any(face.isdigit() for face in faces) else "").join(faces)


def list_faces(stored: str) -> list[Face]:
    if stored.isalpha():
        return list(stored)
    return [int(face) if face.isdecimal() and len(face) < 10 else face for face in stored.split(",") if face]


def is_possible(face: Face, sides: int) -> bool:
    if sides == COIN:
        return face in (HEADS, TAILS)
    return isinstance(face, int) and 1 <= face <= sides
