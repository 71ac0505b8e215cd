"""Reading a session: its actions, and the state at any point. Every row read is checked against the chain."""

from collections import OrderedDict
from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Self

from ledger import snapshots
from ledger.chain import GENESIS, PUBLIC, Row
from ledger.codec import Unreadable
from ledger.errors import Damaged, FileProblem
from ledger.marks import Mark
from ledger.store import Head, Ledger
from rules.engine.state import State
from rules.games import GAMES, load_game
from rules.refusal import Refused
from sessions.events import CODEC, Opened
from sessions.reading.actions import Action, group_rows, read_action
from sessions.reading.claims import Claims
from sessions.reading.marks import Marked, find_marks
from sessions.reading.projection import DICE_EVENTS, SHEET_EVENTS, Projection
from sessions.reading.receipts import Receipt

_REMEMBERED = 100

# Actions about the dice or about other actions, which cannot be taken back.
LASTING = frozenset({"undo", "cut", "reveal"})


class History:
    """The session as far as row `end`, which ends action `last`. Later rows are seen after `refresh()`."""

    def __init__(self, ledger: Ledger, opened: Opened) -> None:
        if opened.rules not in GAMES:
            raise FileProblem("unknown-game", path=ledger.path, rules=opened.rules)
        self.ledger = ledger
        self.opened = opened
        self.game = load_game(opened.rules)
        self.end = self.last = 0
        self._seen = Head(0, GENESIS)  # The last row known to be on disk.
        self._recent = OrderedDict[int, Action]()
        self._marks: dict[Marked, list[Mark]] = {}
        self._marks_end = 0
        self.claims = Claims(self.game, self.standing_back)
        self.face_sources: dict[int, int] = {}  # For some amendments, the action whose faces they pass on.

    @classmethod
    def open(cls, path: Path) -> Self:
        ledger = Ledger.open(path)
        try:
            opened = _read(ledger, [ledger.row(1)]).events[0]
            if not isinstance(opened, Opened):
                raise Damaged(path, 0)
            history = cls(ledger, opened)
            history.refresh()
        except FileProblem:
            ledger.close()
            raise
        return history

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.ledger.close()

    def refresh(self) -> bool:
        """Catches up with what has been recorded meanwhile. Whether there was anything."""
        head, seen = self.ledger.head(), self._seen
        if head == seen and head.position == self.end:
            return False
        if seen.position > head.position or (seen.position and self.ledger.row(seen.position).hash != seen.hash):
            raise FileProblem("replaced", path=self.ledger.path)
        self._recent.clear()
        self._marks = {}
        self.claims, self.face_sources = Claims(self.game, self.standing_back), {}
        self._seen, self.end, self.last = head, head.position, self.ledger.row(head.position).action
        return True

    def committed(self, head: Head) -> None:
        """For when the actions remembered have reached the disk."""
        self._seen = head

    def forget(self) -> None:
        """For when actions were remembered that did not reach the disk."""
        self.end = 0

    def remember(self, action: Action) -> None:
        self._recent[action.number] = action
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)

    def receipt(self) -> Receipt:
        return Receipt.of(self.end, self.ledger.row(self.end).hash)

    def require(self, number: int) -> None:
        if not 0 <= number <= self.last:
            raise Refused("no-such-action", action=number, last=self.last)

    def _position(self, number: int) -> int:
        return self.end + 1 if number > self.last else self.ledger.first_position(number, self.end)

    def actions(self, first: int = 0, last: int | None = None) -> Iterator[Action]:
        stop = self.end if last is None else self._position(last + 1) - 1
        for rows in group_rows(self.ledger.rows(self._position(first), stop)):
            yield _read(self.ledger, rows)

    def action(self, number: int) -> Action:
        if number not in self._recent:
            self.require(number)
            found = next(self.actions(number, number), None)
            if found is None:
                raise Damaged(self.ledger.path, number)
            self.remember(found)
        return self._recent[number]

    def waiting(self) -> Action | None:
        action = self.action(self.last)
        return action if action.question else None

    def standing(self, number: int) -> int:
        """The latest action that still stood after action `number`, or 0."""
        while number and (action := self.action(number)).declared.command in LASTING:
            if action.retraction:
                return action.retraction.standing
            number -= 1
        return number

    def standing_before(self, action: Action) -> int:
        return action.retraction.standing if action.retraction else self.standing(action.number - 1)

    def standing_back(self, number: int) -> Iterator[Action]:
        """Action `number`, which stands, and then each that stood before it, latest first."""
        while number > 0:
            yield (action := self.action(number))
            number = min(self.standing_before(action), number - 1)

    def marked(self, kind: Marked) -> list[Mark]:
        """From the index, or if the file has none that is whole, from its rows."""
        if self._marks_end != self.end:
            self._marks, self._marks_end = {}, self.end
        if kind not in self._marks:
            if (kept := self.ledger.marks(kind)) is not None:
                self._marks[kind] = [mark for mark in kept if mark.position <= self.end]
            else:
                found = list(find_marks(self.ledger.rows(1, self.end)))
                self._marks = {each: [mark for mark in found if mark.kind == each] for each in Marked}
        return self._marks[kind]

    def referring(self, after: int, *kinds: Marked, to: Container[int] | None = None) -> Iterator[Action]:
        """The actions after number `after` that have one of these marks, with a subject in `to` if that is given."""
        start = self._position(after + 1)
        marks = (mark for kind in kinds for mark in self.marked(kind) if to is None or mark.subject in to)
        return self._actions_at(sorted(mark.position for mark in marks if mark.position >= start))

    def preceding(self, before: int, kind: Marked) -> Iterator[Action]:
        """The actions before number `before` that have this mark, latest first."""
        stop = self._position(before)
        return self._actions_at(mark.position for mark in reversed(self.marked(kind)) if mark.position < stop)

    def _actions_at(self, positions: Iterable[int]) -> Iterator[Action]:
        for number, _ in groupby(self.ledger.row(position).action for position in positions):
            yield self.action(number)

    def taken_back(self) -> set[int]:
        return {mark.subject for mark in self.marked(Marked.TAKES_BACK)}

    def rulings(self, after: int = 0, *, gm: bool) -> dict[int, list[Action]]:
        """The rulings after action `after` that still stand, by the action that each is about."""
        by_subject: dict[int, list[Action]] = {}
        taken_back = self.taken_back()
        for found in self.referring(after, Marked.ABOUT):
            action = found.seen_by(gm=gm)
            if action.declared.command == "ruling" and action.number not in taken_back:
                by_subject.setdefault(action.declared.args["about"], []).append(action)
        return by_subject

    def current_scene(self) -> Action | None:
        """The latest public `scene` that stands."""
        taken_back = self.taken_back()
        for found in self.preceding(self.last + 1, Marked.SCENE):
            action = found.seen_by(gm=False)
            if action.starts_scene and action.number not in taken_back:
                return action
        return None

    def state(self, at: int | None = None, *, use_snapshots: bool = True) -> State:
        """The sheets and the board after action `at`, as the table then believed them to be."""
        return self._fold(at, SHEET_EVENTS, use_snapshots).state

    def projection(self, at: int | None = None) -> Projection:
        return self._fold(at, SHEET_EVENTS | DICE_EVENTS, True)

    def _fold(self, at: int | None, kinds: Container[str], use_snapshots: bool) -> Projection:
        at = self.last if at is None else at
        self.require(at)
        snapshot = snapshots.latest(self.ledger, at) if use_snapshots else None
        row = None
        try:
            projection = Projection.from_snapshot(snapshot.body) if snapshot else Projection()
            apply = projection.state.apply if kinds is SHEET_EVENTS else projection.apply
            for row in self.ledger.rows(snapshot.position + 1 if snapshot else 1, self.end):
                if row.action > at:
                    break
                if row.audience == PUBLIC:
                    apply(CODEC.decode(row.body or b"", kinds))
                elif row.body and kinds is not SHEET_EVENTS:
                    projection.dice.apply(CODEC.decode(row.body, DICE_EVENTS), secret=True)
        except (Unreadable, KeyError, TypeError, ValueError) as error:
            raise Damaged(self.ledger.path, row.action if row else None) from error
        return projection

    def walk(self, first: int = 0, last: int | None = None) -> Iterator[tuple[Action, State]]:
        """Each action with the state after it. The state is one object, changed as the walk goes on."""
        self.require(first)
        state = self.state(first - 1) if first else State()
        for action in self.actions(first, last):
            try:
                state.apply(action.public)
            except KeyError as error:
                raise Damaged(self.ledger.path, action.number) from error
            yield action, state


def _read(ledger: Ledger, rows: list[Row]) -> Action:
    try:
        return read_action(rows)
    except Unreadable as error:
        raise Damaged(ledger.path, rows[0].action) from error
