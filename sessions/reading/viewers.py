"""Who is looking at a session, and which of its rows they may read."""

from collections.abc import Iterable
from typing import Self

import attrs

from ledger.chain import PUBLIC, Row
from rules.words.spelling import find_lookalike
from sessions.codec import addressees
from sessions.events import Disclosed

END = 2**62  # Past every action.


@attrs.frozen
class Viewer:
    sees_secrets: bool
    player: str | None = None


THE_GM, EVERYONE = Viewer(sees_secrets=True), Viewer(sees_secrets=False)


@attrs.frozen(eq=False, repr=False)
class Sight:
    """What one viewer has of one file."""

    viewer: Viewer
    # Up to this action nothing is kept from them, so the sheets are the true ones. After it they are the players'.
    whole_to: int = -1
    opened: frozenset[int] = frozenset()  # The positions of later secret rows that were disclosed.

    @classmethod
    def after(cls, viewer: Viewer, disclosures: Iterable[tuple[int, Disclosed]]) -> Self:
        """Each comes with its action's number."""
        whole_to, opened = -1, set[int]()
        for number, disclosed in disclosures:
            whole_to = number if disclosed.everything else whole_to
            opened.update(disclosed.rows)
        return cls(viewer, whole_to, frozenset(opened))

    def is_open(self, row: Row) -> bool:
        return row.action <= self.whole_to or row.position in self.opened

    def may_read(self, row: Row) -> bool:
        """The one place that decides it. A row that may not be read is never decoded."""
        if row.audience == PUBLIC or row.body is None:
            return row.audience == PUBLIC
        sees_secrets, player = self.viewer.sees_secrets, self.viewer.player
        return sees_secrets or self.is_open(row) or bool(player and find_lookalike(player, addressees(row.body)))


EVERYTHING = Sight(THE_GM, END)
