"""What is made of one printed roll, and the source that deals its faces again."""

from typing import NamedTuple

import attrs

from rules.engine.events import Faces
from rules.engine.sources import FaceSource

Toss = tuple[int, tuple[int, ...]]  # Sides, and faces.


class Reading(NamedTuple):
    tosses: list[Toss]
    checked: bool = False
    expected: str | None = None  # What it should have printed, if it does not add up.


class OutOfFaces(Exception):
    pass


@attrs.define(eq=False)
class Printed(FaceSource):
    """Deals the printed faces."""

    faces: list[int]
    used: int = 0
    tosses: list[Toss] = attrs.Factory(list)

    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        faces = tuple(self.faces[self.used : self.used + (count or 0)])
        if len(faces) != count:
            raise OutOfFaces
        self.used += len(faces)
        self.tosses.append((sides, faces))
        return faces
