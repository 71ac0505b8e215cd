"""The players' copy: a new file with only the digests of the secret rows, and so the same receipt."""

from collections.abc import Callable
from pathlib import Path

from ledger.chain import PUBLIC
from ledger.store import Ledger
from sessions.events import CODEC
from sessions.reading.actions import group_rows
from sessions.reading.history import History
from sessions.reading.projection import Projection, keep_snapshot
from sessions.reading.view import View
from sessions.recording.commits import mark_row


def write_players_copy(view: View, path: Path, *, overwrite: bool, progress: Callable[[int, int], None]) -> None:
    history, projection = History.behind(view), Projection()
    with Ledger.create(path, overwrite=overwrite, players_copy=True) as copy:
        for rows in group_rows(history.ledger.rows(1, history.end)):
            keep_snapshot(copy, rows[0].action - 1, projection)
            for row in rows:
                copy.append_withholding_secrets(row)
                if row.audience == PUBLIC:
                    projection.apply(events := CODEC.decode(row.body or b""))
                    mark_row(copy, events)
            progress(rows[0].action, history.last)
