"""Answers that need no asking: given ahead, reused by an amendment, or standing."""

from collections.abc import Iterable, Mapping, Sequence

from rules.common.commands import standing_key
from rules.engine.events import Answered, Declared
from rules.engine.game import Game
from rules.engine.state import State


class Answers:
    def __init__(self, game: Game, state: State, declared: Declared) -> None:
        self._game = game
        self._state = state
        self._choices = declared.choose
        self._actor = declared.args.get("who")
        self._spent: set[int] = set()
        self._used: set[int] = set()
        self._earlier: list[Answered] = []

    def reuse(self, answers: Iterable[Answered]) -> None:
        self._earlier = list(answers)

    def find(self, who: str, key: str, options: Sequence[str], means: Mapping[str, str]) -> tuple[str, str] | None:
        """The answer and where it came from, if there is one on offer."""
        earlier = self._next_earlier(who, key) if self._earlier else None
        if self._choices and (index := self._next_choice(who, key)) is not None:
            value = self._choices[index].value
            if (value := means.get(value, value)) in options:
                self._used.add(index)
                return value, "chosen"
        if earlier is not None and earlier in options:
            return earlier, "reused"
        board, side = self._state.board, self._state.sheets[who].get("side", "")
        standing = board.get(standing_key(key, "character", who)) or board.get(standing_key(key, "side", side))
        if standing and (standing := means.get(standing, standing)) in options:
            return standing, "standing"
        return None

    def _next_choice(self, who: str, key: str) -> int | None:
        """Those for this character, then those for nobody in particular. The last is never used up."""
        owners = (who, None) if self._game.questions[key].anyone or who == self._actor else (who,)
        queue = [
            index
            for owner in owners
            for index, choice in enumerate(self._choices)
            if choice.key == key and choice.who == owner
        ]
        if not queue:
            return None
        index = next((index for index in queue if index not in self._spent), queue[-1])
        self._spent.add(index)
        return index

    def _next_earlier(self, who: str, key: str) -> str | None:
        for index, answer in enumerate(self._earlier):
            if (answer.who, answer.key) == (who, key):
                return self._earlier.pop(index).value
        return None

    def unused(self) -> list[str]:
        return [
            f"--choose {choice.who + ':' if choice.who else ''}{choice.key}={choice.value}"
            for index, choice in enumerate(self._choices)
            if index not in self._used
        ]
