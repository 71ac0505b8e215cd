"""What every export is given."""

from collections.abc import Callable, Iterator

from rules.engine.state import State
from sessions.reading.actions import Action
from sessions.reading.history import History
from sessions.telling.narration import Narrator
from sessions.telling.wording import Wording


class Walk:
    """Each action as the reader may see it, with the state after it."""

    def __init__(self, words: Wording, history: History, progress: Callable[[int, int], None], *, gm: bool) -> None:
        self.words = words
        self.history = history
        self._progress = progress
        self._gm = gm

    def __iter__(self) -> Iterator[tuple[Action, State]]:
        for action, state in self.history.walk():
            self._progress(action.number, self.history.last)
            yield action.seen_by(gm=self._gm), state

    def narrator(self) -> Narrator:
        return Narrator(self.words, brief=True, rulings=self.history.rulings(gm=self._gm))
