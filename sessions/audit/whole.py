"""The audit of a whole file, in one pass: the chain, the rules, the dice, the snapshots and any receipts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import attrs

from ledger import snapshots
from ledger.chain import GENESIS, PUBLIC, Row, follows
from ledger.errors import Damaged, FileProblem
from ledger.marks import Mark
from ledger.store import Ledger
from rules.engine.events import Changed, Event, Joined
from rules.engine.wire import Unreadable
from rules.games import GAMES
from rules.refusal import Refused
from sessions.audit.continuity import check_continuity
from sessions.audit.dice import revealed_seeds
from sessions.audit.findings import Finding
from sessions.audit.report import Report
from sessions.audit.verdict import ActionCheck
from sessions.audit.witness import Witness, check_shakes
from sessions.codec import Codec, codec_of, opened_in
from sessions.events import Revealed, Sealed
from sessions.reading.actions import Action, group_rows, read_action
from sessions.reading.disclosures import sight_of
from sessions.reading.history import History
from sessions.reading.marks import Marked, find_marks, marks_for
from sessions.reading.projection import Projection
from sessions.reading.receipts import Receipt
from sessions.reading.shakes import shakes_in
from sessions.reading.view import at_home_in, game_of, read_opened
from sessions.reading.viewers import EVERYONE, THE_GM, Sight, Viewer

Progress = Callable[[int, int], None]


def audit_files(
    paths: Sequence[Path],
    receipts: Sequence[Receipt] = (),
    viewer: Viewer = EVERYONE,
    *,
    witness: Witness | None = None,
    progress: Progress = lambda *_: None,
) -> list[Report]:
    """Each receipt must match some file, and then every copy of that session."""
    reports, continued = [], set(map(_continued_from, paths)) if len(paths) > 1 else set()
    receipts = [*receipts, *(witness.receipts if witness else ())]
    for path in paths:
        with closing(_open_ledger(path)) as ledger:
            reports.append(
                report := _Audit(ledger, Report(path), set(receipts), continued - {None}, viewer).run(progress)
            )
            if witness and report.game and report.receipt:
                shakes = list(shakes_in(ledger.rows(1, report.receipt.position), codec_of(report.game)))
                report.findings += check_shakes(witness, shakes)
                report.own_shakes = sum((shake.asked, shake.value.lower()) in witness.shakes for shake in shakes)
    for report in reports:
        check_continuity(report, reports)
    for receipt in receipts:
        sessions = {report.first_receipt for report in reports if receipt in report.matched}
        for report in reports:
            if receipt not in report.matched and (not sessions or report.first_receipt in sessions):
                cut = report.receipt and report.receipt.position < receipt.position
                report.findings.append(Finding(None, "receipt", "cut" if cut else "other", {"receipt": str(receipt)}))
    return reports


def _continued_from(path: Path) -> Receipt | None:
    with suppress(FileProblem), closing(Ledger.open(path)) as ledger:
        return Receipt.read(read_opened(ledger).continues or "")
    return None


def _open_ledger(path: Path) -> Ledger:
    try:
        return Ledger.open(path)
    except Damaged as error:
        raise FileProblem("beyond-reading", path=path) from error


@attrs.define(eq=False)
class _Audit:
    ledger: Ledger
    report: Report
    _receipts: set[Receipt]
    _continued: set[Receipt | None]
    _viewer: Viewer
    _edited: bool = False
    _marks: set[Mark] = attrs.Factory(set)
    _last: Row | None = None

    def run(self, progress: Progress) -> Report:
        ledger, report = self.ledger, self.report
        try:
            end = ledger.head().position
        except Damaged:
            end = 2**62
        try:
            groups = group_rows(self._chained(ledger.unchecked_rows(1, end)))
            try:
                self._check_actions(groups, end, progress)
            except (Unreadable, Refused):
                report.stopped_at = report.actions + (report.game is not None)
                self._found_edit(report.stopped_at, "unreadable")
            for _ in groups:
                pass
            if self._last is None or self._last.position != end:
                self._found_edit(self._last.action + 1 if self._last else 0, "end")
            if not ledger.is_sound():
                raise Damaged(ledger.path)
            if not ledger.has_own_schema() and report.ok:
                report.findings.append(Finding(None, "tampered", "schema"))
            self._check_marks(end)
        except Damaged:
            self._found_edit(None, "damaged")
        if self._last and not self._edited:
            report.receipt = Receipt.of(self._last.position, self._last.hash)
        return report

    def _found_edit(self, action: int | None, reason: str) -> None:
        """Only the first is reported: nothing after it can be relied on."""
        if not self._edited:
            self._edited = True
            self.report.findings.append(Finding(action, "tampered", reason))

    def _chained(self, rows: Iterable[Row]) -> Iterator[Row]:
        position, action, previous = 0, -1, GENESIS
        for row in rows:
            in_order = row.position == position + 1 and row.action in (action, action + 1) and row.action >= 0
            if not in_order:
                self._found_edit(action + (row.action != action), "missing")
            elif not follows(row, previous):
                self._found_edit(row.action, "withheld" if row.body is None and row.audience == PUBLIC else "edited")
            elif (self._receipts or self._continued) and not self._edited:
                if (here := Receipt.of(row.position, row.hash)) in self._receipts:
                    self.report.matched[here] = row.action
                if here in self._continued:
                    self.report.handed_on.add(here)
            position, action, previous = row.position, row.action, row.hash
            self._last = row
            yield row

    def _check_actions(self, groups: Iterator[list[Row]], end: int, progress: Progress) -> None:
        report = self.report
        if (rows := next(groups, None)) is None:
            return
        report.first_receipt = Receipt.of(1, rows[0].hash)
        history, opening = self._open(rows, end)
        projection, codec = Projection(history.game.new_state()), codec_of(history.game)
        own_sight, sight = history.sight, self._sight(at_home_in(self.ledger, self._viewer), codec, end)
        projection.apply(opening.effective)
        if opening.is_whole and opening.has_secret_rows:
            (public := history.game.new_state()).apply(opening.public)
            if public != projection.state.for_players():
                raise Unreadable
        self._marks.update(find_marks(rows, codec))
        check = ActionCheck.starting(history, sight, projection.dice, *self._seeds(codec, sight))
        if not (seen := read_action(rows, sight, codec)).is_whole:
            check.outside.follow(seen, history.game.new_state())
        report.first_state, report.last_state = projection.state.copy(), projection.state
        report.faces, report.imported = check.dice.counts, check.imported if history.opened.imported else None
        report.sight = sight
        self._check_erased(rows, own_sight)
        # One at a later position was made meanwhile, by another process.
        saved = (snapshot for snapshot in snapshots.every(self.ledger) if snapshot.position <= end)
        snapshot = next(saved, None)
        for rows in groups:
            action = seen = read_action(rows, own_sight, codec)
            if action.number != report.actions + 1 or (action.withheld and rows[0].audience == PUBLIC):
                raise Unreadable
            if len(rows) > 1:
                self._marks.update(find_marks(rows, codec))
                self._check_erased(rows, own_sight)
                seen = action if sight is own_sight else read_action(rows, sight, codec)
            elif marks := marks_for(action.events):
                self._marks.update(Mark(kind, rows[0].position, subject) for kind, subject in marks)
            report.findings += check.check(action, seen, projection.state)
            history.advance(action, rows[-1].position)
            report.actions = action.number
            while snapshot and snapshot.action <= action.number:
                in_place = (snapshot.action, snapshot.position) == (action.number, history.end)
                if not (snapshot.intact and in_place and projection.matches(history.game, snapshot.body)):
                    self._found_snapshot(snapshot.action)
                snapshot = next(saved, None)
            progress(history.end, end)
        if snapshot:
            self._found_snapshot(snapshot.action)
        report.findings += check.dice.finish()

    def _sight(self, viewer: Viewer, codec: Codec, end: int) -> Sight:
        return sight_of(self.ledger, viewer, codec, end, checked=False)

    def _check_erased(self, rows: list[Row], sight: Sight) -> None:
        if any(row.body is None and row.audience != PUBLIC and sight.is_open(row) for row in rows):
            self._found_edit(rows[0].action, "erased")

    def _found_snapshot(self, action: int) -> None:
        if self.report.ok:  # After another fault, a snapshot that differs is no news.
            self.report.findings.append(Finding(action, "tampered", "snapshot"))

    def _open(self, rows: list[Row], end: int) -> tuple[History, Action]:
        opened = opened_in(rows[0].body or b"")
        if rows[0].action != 0 or opened.imported < 0 or (self._edited and opened.rules not in GAMES):
            raise Unreadable
        history = History(self.ledger, THE_GM, opened, game_of(opened, self.ledger.path))
        history.learnt.sight = self._sight(THE_GM, codec_of(history.game), end)
        opening = read_action(rows, history.sight, codec_of(history.game))
        if not all(isinstance(event, Changed | Joined | Sealed) for event in opening.events[1:]):
            raise Unreadable
        self.report.game, self.report.opened = history.game, opened
        return history, opening

    def _seeds(self, codec: Codec, sight: Sight) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """All that the file holds, and those that the reader may read."""
        reveals: list[Event] = []
        readable: list[Event] = []
        with suppress(Damaged):
            marks = self.ledger.marks(Marked.REVEAL)
            rows = self.ledger.unchecked_rows()
            if marks is not None:
                rows = (row for mark in marks for row in self.ledger.unchecked_rows(mark.position, mark.position))
            for row in rows:
                with suppress(Unreadable):
                    reveals += (events := codec.decode(row.body or b"", frozenset({Revealed.wire})))
                    readable += events if sight.may_read(row) else ()
        return revealed_seeds(reveals), revealed_seeds(readable)

    def _check_marks(self, end: int) -> None:
        """They are outside the chain, and one left out would hide a ruling from `explain`."""
        if self.report.ok and self.ledger.has_marks():
            kept = [self.ledger.marks(kind) for kind in Marked]
            if None in kept or {mark for marks in kept for mark in marks or () if mark.position <= end} != self._marks:
                self.report.findings.append(Finding(None, "tampered", "marks"))
