"""What the standing actions have used up, such as a character's one response to a check."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

import attrs


class Claimant(NamedTuple):
    """An action that stands, with its claims."""

    place: int
    holder: int
    number: int
    claims: list[Hashable]


@attrs.define(eq=False)
class Claims:
    """Keeps the latest stretch of standing actions, so that the next question about it reads only what is new."""

    _stretch: OrderedDict[int, Claimant] = attrs.Factory(OrderedDict)  # By place, oldest first.
    _counts: Counter[Hashable] = attrs.Factory(Counter)

    def cover(self, since: int, latest: int, below: int, back: Callable[[int, int], Iterable[Claimant]]) -> None:
        """Makes the stretch reach from place `since` to the end of what `back(latest, below)` goes through."""
        stretch = self._stretch
        # Starting afresh is quicker than catching up, and risks little while the stretch is short beside the gap.
        if stretch and since - next(reversed(stretch)) > 2 + len(stretch) // 4:
            self._drop_after(0)
        floor = next(iter(stretch), since)
        newer, joint = [], 0
        for claimant in back(latest, below):
            if stretch.get(claimant.place) == claimant or claimant.place < floor:
                joint = claimant.place
                break
            newer.append(claimant)
        self._drop_after(joint)
        for claimant in reversed(newer):
            self._add(claimant)
        oldest = next(iter(stretch.values()), None)
        for claimant in back(oldest.holder, oldest.place) if oldest else back(latest, below):
            if claimant.place < since:
                break
            self._add(claimant)
            stretch.move_to_end(claimant.place, last=False)

    def at(self, place: int) -> Claimant | None:
        return self._stretch.get(place)

    def is_made(self, claim: Hashable) -> bool:
        return self._counts[claim] > 0

    def _add(self, claimant: Claimant) -> None:
        self._stretch[claimant.place] = claimant
        self._counts.update(claimant.claims)

    def _drop_after(self, place: int) -> None:
        while self._stretch and next(reversed(self._stretch)) > place:
            self._counts.subtract(self._stretch.popitem()[1].claims)
