"""What is made of one printed roll, and the source that deals its faces again."""

from typing import NamedTuple

import attrs

from rules.engine.events import Faces
from rules.engine.sources import FaceSource
from rules.notation.outcome import Roll, Verdict
from rules.notation.sums import WHY


class Toss(NamedTuple):
    sides: int
    faces: tuple[int, ...]
    why: str = WHY

    @property
    def is_possible(self) -> bool:
        return all(1 <= face <= self.sides for face in self.faces)


class Reading(NamedTuple):
    tosses: list[Toss]
    checked: bool = False
    expected: str | None = None  # What it should have printed, if it does not add up. Empty for an impossible face.
    roll: Roll | None = None  # The command, if it was checked.
    result: Verdict | None = None  # What its faces give.
    is_doubtful: bool = False  # Whether it is a common roll whose verdict contradicts its numbers.
    typed_target: int | None = None  # Only where that is not the printed one.
    unsized: tuple[int, ...] = ()  # Another game's faces, where nothing says how many sides its dice have.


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
        self.tosses.append(Toss(sides, faces, why))
        return faces
