"""What every export is given."""

from collections.abc import Callable, Iterator

import attrs

from rules.engine.state import State
from sessions.reading.actions import Action
from sessions.reading.sequels import sequels_from
from sessions.reading.view import View
from sessions.telling.narration import Narrator
from sessions.telling.wording import Wording


@attrs.frozen(eq=False)
class Walk:
    """Each action as the reader may see it, with the state after it."""

    words: Wording
    view: View
    _progress: Callable[[int, int], None]

    def __iter__(self) -> Iterator[tuple[Action, State]]:
        for action, state in self.view.walk():
            self._progress(action.number, self.view.last)
            yield action, state

    def narrator(self) -> Narrator:
        return Narrator(self.words, self.view, brief=True, sequels=sequels_from(self.view, 0))
