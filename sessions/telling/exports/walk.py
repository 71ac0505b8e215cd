"""What every export is given."""

from collections.abc import Callable, Iterator

from rules.engine.state import State
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.telling.narration import Narrator
from sessions.telling.wording import Wording


class Walk:
    """Each action as the reader may see it, with the state after it."""

    def __init__(self, words: Wording, view: View, progress: Callable[[int, int], None]) -> None:
        self.words = words
        self.view = view
        self._progress = progress

    def __iter__(self) -> Iterator[tuple[Action, State]]:
        for action, state in self.view.walk():
            self._progress(action.number, self.view.last)
            yield action, state

    def narrator(self) -> Narrator:
        return Narrator(self.words, brief=True, rulings=self.view.rulings())
