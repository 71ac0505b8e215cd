"""What the standing actions have used up, such as a character's one response to a check."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator

from rules.engine.game import Game
from sessions.reading.actions import Action

_LONGEST_GAP = 1_000  # Past this many actions, starting afresh is quicker than catching up.


class Claims:
    """Keeps the latest stretch of standing actions, so that the next question about it reads only what is new."""

    def __init__(self, game: Game, standing_back: Callable[[int], Iterator[Action]]) -> None:
        self._claims_of = {command.name: command.claims for command in game.commands if command.claims}
        self._standing_back = standing_back
        self._stretch = OrderedDict[int, list[tuple[Hashable, bool]]]()  # Oldest first. The flag is for a secret.
        self._counts = Counter[tuple[Hashable, bool]]()

    def cover(self, since: int, latest: int) -> None:
        """Makes the stretch reach from number `since` to action `latest`, which is the latest that stands."""
        stretch = self._stretch
        if stretch and since - next(reversed(stretch)) > _LONGEST_GAP:
            self._drop_after(0)
        floor = next(iter(stretch), since)
        newer, joint = [], 0
        for action in self._standing_back(latest):
            if action.number in stretch or action.number < floor:
                joint = action.number
                break
            newer.append(action)
        self._drop_after(joint)
        for action in reversed(newer):
            self._add(action)
        for action in self._standing_back(next(iter(stretch), latest)):
            if action.number < since:
                break
            if action.number not in stretch:
                self._add(action)
                stretch.move_to_end(action.number, last=False)

    def stands(self, number: int) -> bool:
        return number in self._stretch

    def is_made(self, claim: Hashable, *, counting_secrets: bool) -> bool:
        return bool(self._counts[claim, False] or (counting_secrets and self._counts[claim, True]))

    def _add(self, action: Action) -> None:
        declared = action.declared
        claims = self._claims_of[declared.command](declared.args) if declared.command in self._claims_of else ()
        self._stretch[action.number] = made = [(claim, declared.secret) for claim in claims]
        self._counts.update(made)

    def _drop_after(self, number: int) -> None:
        while self._stretch and next(reversed(self._stretch)) > number:
            self._counts.subtract(self._stretch.popitem()[1])
