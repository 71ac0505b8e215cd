"""Who is looking at a session."""

import attrs

from ledger.chain import PUBLIC, Row


@attrs.frozen
class Viewer:
    sees_secrets: bool

    def may_read(self, row: Row) -> bool:
        """The one place that decides it. A row that may not be read is never decoded."""
        return row.audience == PUBLIC or (self.sees_secrets and row.body is not None)


THE_GM, EVERYONE = Viewer(sees_secrets=True), Viewer(sees_secrets=False)
