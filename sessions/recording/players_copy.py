"""The players' copy: a new file with only the digests of the secret rows, and so the same receipt."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from ledger.chain import PUBLIC, Row
from ledger.errors import Damaged, FileProblem
from ledger.store import Ledger
from rules.engine.events import Event
from rules.engine.wire import Unreadable
from rules.refusal import Refused
from sessions.codec import codec_of
from sessions.reading.actions import group_rows
from sessions.reading.history import History
from sessions.reading.marks import MARKED_EVENTS
from sessions.reading.projection import DICE_EVENTS, SHEET_EVENTS, Projection, keep_snapshot
from sessions.reading.view import View
from sessions.recording.commits import mark_row

_FOLDED = SHEET_EVENTS | DICE_EVENTS | MARKED_EVENTS


def write_players_copy(view: View, path: Path, *, overwrite: bool, progress: Callable[[int, int], None]) -> None:
    history, projection = History.behind(view), Projection(view.game.new_state())
    with Ledger.create(path, overwrite=overwrite, players_copy=True) as copy:
        for rows in group_rows(history.ledger.rows(1, history.end)):
            keep_snapshot(copy, rows[0].action - 1, projection)
            for row in rows:
                copy.append_withholding_secrets(row)
                if row.audience == PUBLIC:
                    events = _take_in(view, row, projection)
                    mark_row(copy, events)
            progress(rows[0].action, history.last)


def _take_in(view: View, row: Row, projection: Projection) -> list[Event]:
    try:
        projection.apply(events := codec_of(view.game).decode(row.body or b"", _FOLDED))
    except (Unreadable, Refused) as error:
        raise Damaged(History.behind(view).ledger.path, row.action) from error
    return events


def may_be_recorded_to(path: Path) -> bool:
    """Whether this is someone's own session, even a damaged, locked or newer one, and not a players' copy."""
    try:
        with closing(Ledger.open(path)) as ledger:
            return not ledger.is_players_copy()
    except FileProblem as problem:
        return problem.key not in ("missing", "not-a-file", "foreign")
