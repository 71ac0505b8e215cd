"""Where a rule's faces and answers come from. Recording, auditing, what-if and odds each have their own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Protocol, TypeVar, TypeVarTuple

from rules import limits
from rules.engine.events import COIN, HEADS, Faces
from rules.engine.values import Facts
from rules.refusal import Refused

T = TypeVar("T", bound=Hashable)
Through = TypeVar("Through")
Inputs = TypeVarTuple("Inputs")


class FaceSource(ABC):
    """Each way of drawing names the least that the rule needs to know, so that odds have few branches."""

    __slots__ = ()

    @abstractmethod
    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        """`count` faces, stopping early once `until`'s face has shown that often. Rules use the forms below."""

    def heads(self, who: str, why: str, coins: int) -> int:
        faces = self.toss(who, why, COIN, coins) if coins else ""
        assert isinstance(faces, str)
        return faces.count(HEADS)

    def until(
        self, who: str, why: str, face: str, times: int, *, cap: int | None = None, enough: int | None = None
    ) -> tuple[int, bool]:
        """How many tosses it took to show `face` so many times, and False if `cap` stopped it first.

        Without a cap, `enough` is a number of tosses past which more make no difference to the rule.
        """
        faces = self.toss(who, why, COIN, cap, (face, times))
        return len(faces), sum(shown == face for shown in faces) == times

    def race(self, first: str, second: str, why: str) -> bool:
        """They toss one coin in turn. Whether `first` gets the first head."""
        while True:
            if self.heads(first, why, 1):
                return True
            if self.heads(second, why, 1):
                return False

    def dice(
        self, who: str, why: str, count: int, sides: int, worth: Callable[[int], int] | None = None
    ) -> tuple[int, ...]:
        """Faces of which only the sum matters to the outcome, or only the sum of what each is `worth`."""
        return self.pool(who, why, count, sides)

    def die_within(self, who: str, why: str, sides: int, low: int, high: int) -> int:
        """One face, where all up to `low` are alike to the outcome, and so are all from `high` up."""
        return self.pool(who, why, 1, sides)[0]

    def pool(self, who: str, why: str, count: int, sides: int) -> tuple[int, ...]:
        """Faces of which each may matter, though not their order."""
        faces = self.toss(who, why, sides, count) if count else ()
        assert not isinstance(faces, str)
        return faces

    def climb(
        self, who: str, why: str, count: int, sides: int, again: int, enough: int
    ) -> list[tuple[int, ...]] | None:
        """Pools, each of as many dice as showed `again` or more in the one before, until none does.

        Only their number and the last one's highest face matter. Odds give None for the longest climbs together,
        all of which have more than `enough` pools.
        """
        pools = []
        while count:
            pools.append(self.pool(who, why, count, sides))
            count = sum(face >= again for face in pools[-1])
        return pools

    def settle(self, part: Callable[[Through, *Inputs], T], through: Through, *inputs: *Inputs) -> T:
        """`part(through, *inputs)`, where the part only tosses, and its value depends on the inputs alone.

        Odds then branch once for each value, not for each way of reaching it.
        """
        return part(through, *inputs)


class AnswerSource(Protocol):
    def answer(self, who: str, key: str, options: Sequence[str], means: Mapping[str, str], facts: Facts) -> str:
        """One of `options`, the first being the default. `means` says what an answer like `on-fail` means now."""


def require_tossable(count: int) -> None:
    if not 0 <= count <= limits.FACES_IN_A_TOSS:
        raise Refused("toss-too-big", count=count, most=limits.FACES_IN_A_TOSS)
