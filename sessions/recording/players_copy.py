"""The players' copy: a new file with only the digests of the rows kept from them, and so the same receipt."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from ledger.chain import Row
from ledger.errors import Damaged, FileProblem
from ledger.store import Ledger
from rules.engine.events import Event
from rules.engine.wire import Unreadable
from rules.refusal import Refused
from sessions.codec import Codec, codec_of
from sessions.reading.actions import group_rows, read_action
from sessions.reading.history import History
from sessions.reading.marks import MARKED_EVENTS
from sessions.reading.projection import DICE_EVENTS, SHEET_EVENTS, Projection, keep_snapshot
from sessions.reading.view import View
from sessions.reading.viewers import Sight
from sessions.recording.commits import mark_row

_FOLDED = SHEET_EVENTS | DICE_EVENTS | MARKED_EVENTS


def write_players_copy(view: View, path: Path, *, overwrite: bool, progress: Callable[[int, int], None]) -> None:
    """With the rows that the view's player may read, or with no player, those that everyone may."""
    view = view.for_everyone() if view.viewer.sees_secrets else view
    history, sight, projection = History.behind(view), view.sight, Projection(view.game.new_state())
    with Ledger.create(path, overwrite=overwrite, players_copy=True, reader=view.viewer.player) as copy:
        for rows in group_rows(history.rows_of(0, history.last)):
            number = rows[0].action
            keep_snapshot(copy, number - 1, projection)
            try:
                _copy_action(copy, rows, sight, codec_of(view.game), projection)
            except (Unreadable, Refused) as error:
                raise Damaged(view.path, number) from error
            progress(number, history.last)


def _copy_action(copy: Ledger, rows: list[Row], sight: Sight, codec: Codec, projection: Projection) -> None:
    events: list[Event] = []
    for row in rows:
        copy.append_copy(row, whole=(readable := sight.may_read(row)))
        if readable:
            mark_row(copy, events := codec.decode(row.body or b"", _FOLDED))
    projection.apply(events if len(rows) == 1 else read_action(rows, sight, codec).effective)


def may_be_recorded_to(path: Path) -> bool:
    """Whether this is someone's own session, even a damaged, locked or newer one, and not a players' copy."""
    try:
        with closing(Ledger.open(path)) as ledger:
            return not ledger.is_players_copy()
    except FileProblem as problem:
        return problem.key not in ("missing", "not-a-file", "foreign")
