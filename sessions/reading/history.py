"""All that a file holds, for recording to it and auditing it. No front end is given this."""

from collections.abc import Iterator

from ledger.chain import Row
from ledger.store import Head, Ledger
from sessions.reading.actions import Action
from sessions.reading.projection import DICE_EVENTS, SHEET_EVENTS, Projection
from sessions.reading.view import Learnt, View
from sessions.reading.viewers import THE_GM, Sight


class History(View):
    """The GM's view, with the ledger and the state of the dice behind it."""

    @classmethod
    def behind(cls, view: View) -> "History":
        return cls(view._ledger, THE_GM, view.opened, view.game, view.end, view.last)

    def seen_with(self, sight: Sight) -> View:
        """As far as it has got, but with what has been disclosed since."""
        learnt = Learnt(sight=sight, borrowed=self.learnt.recent)
        return View(self._ledger, sight.viewer, self.opened, self.game, self.end, self.last, learnt=learnt)

    @property
    def ledger(self) -> Ledger:
        return self._ledger

    def rows_of(self, first: int, last: int) -> Iterator[Row]:
        return self._ledger.rows(self._position(first), self._position(last + 1) - 1)

    def has_secrets_after(self, number: int) -> bool:
        return self._ledger.has_secrets_from(self._position(number + 1))

    def projection(self, at: int | None = None) -> Projection:
        return self._fold(at, SHEET_EVENTS | DICE_EVENTS, True)

    def advance(self, action: Action, end: int) -> None:
        """Takes in an action that was just written or read, and that reaches row `end`."""
        self._remember(action)
        self.end, self.last = end, action.number

    def committed(self, head: Head) -> None:
        self._seen = head

    def forget(self) -> None:
        """For when actions were taken in that did not reach the disk."""
        self.end = 0
