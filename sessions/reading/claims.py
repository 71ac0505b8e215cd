"""What the standing actions have used up, such as a character's one response to a check."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator

import attrs

from sessions.reading.actions import Action

_LONGEST_GAP = 1_000  # Past this many actions, starting afresh is quicker than catching up.

_Claim = tuple[Hashable, bool]  # With whether it was made in secret.


@attrs.define(eq=False)
class Claims:
    """Keeps the latest stretch of standing actions, so that the next question about it reads only what is new."""

    _stretch: OrderedDict[int, list[_Claim]] = attrs.Factory(OrderedDict)  # Oldest first.
    _counts: Counter[_Claim] = attrs.Factory(Counter)

    def cover(
        self,
        since: int,
        latest: int,
        standing_back: Callable[[int], Iterator[Action]],
        claims_of: Callable[[Action], Iterable[Hashable]],
    ) -> None:
        """Makes the stretch reach from number `since` to action `latest`, which is the latest that stands."""
        stretch = self._stretch
        if stretch and since - next(reversed(stretch)) > _LONGEST_GAP:
            self._drop_after(0)
        floor = next(iter(stretch), since)
        newer, joint = [], 0
        for action in standing_back(latest):
            if action.number in stretch or action.number < floor:
                joint = action.number
                break
            newer.append(action)
        self._drop_after(joint)
        for action in reversed(newer):
            self._add(action, claims_of(action))
        for action in standing_back(next(iter(stretch), latest)):
            if action.number < since:
                break
            if action.number not in stretch:
                self._add(action, claims_of(action))
                stretch.move_to_end(action.number, last=False)

    def stands(self, number: int) -> bool:
        return number in self._stretch

    def is_made(self, claim: Hashable, *, in_secret: bool) -> bool:
        return self._counts[claim, in_secret] > 0

    def _add(self, action: Action, claims: Iterable[Hashable]) -> None:
        self._stretch[action.number] = made = [(claim, action.declared.secret) for claim in claims]
        self._counts.update(made)

    def _drop_after(self, number: int) -> None:
        while self._stretch and next(reversed(self._stretch)) > number:
            self._counts.subtract(self._stretch.popitem()[1])
