"""Reading a session: its actions, and the state at any point. Every row read is checked against the chain."""

import re
from collections import OrderedDict
from collections.abc import Collection, Container, Iterator, Set
from heapq import merge
from itertools import chain, groupby
from pathlib import Path
from typing import Self

from ledger import snapshots
from ledger.chain import GENESIS, PUBLIC, Row
from ledger.codec import Unreadable
from ledger.errors import Damaged, FileProblem
from ledger.store import Head, Ledger
from rules.engine.state import State
from rules.games import GAMES, load_game
from rules.refusal import Refused
from sessions.events import CODEC, Opened
from sessions.reading.actions import Action, group_rows, read_action
from sessions.reading.claims import Claims
from sessions.reading.projection import DICE_EVENTS, SHEET_EVENTS, Projection
from sessions.reading.receipts import Receipt

SCENE_MARK = '"command":"scene"'
_REMEMBERED = 100
_READ_IN_FULL = 2_000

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

    def referring(self, after: int, *fields: str, to: Collection[int] | None = None) -> Iterator[Action]:
        """The actions after number `after` that may refer back by one of `fields`: to any action, or to those in `to`.

        Damage could hide a row from the index, so as many rows as a long evening has are read and checked instead.
        """
        start = self._position(after + 1)
        stop = min(start + _READ_IN_FULL, self.end)
        wanted = re.compile(f'"(?:{"|".join(fields)})":([0-9]{{0,18}})'.encode())
        near = (
            row
            for row in self.ledger.rows(start, stop)
            if any(to is None or int(number or 0) in to for number in wanted.findall(row.body or b""))
        )
        indexed = merge(*(self.ledger.referring_positions(field, to) for field in fields))
        far = (self.ledger.row(position) for position in indexed if stop < position <= self.end)
        for number, _ in groupby(row.action for row in chain(near, far)):
            yield self.action(number)

    def containing(self, text: str, start: int, *, backward: bool = False) -> Iterator[Action]:
        """The actions with `text` in a row, from number `start` on, or back."""
        while 0 <= start <= self.last:
            origin = self._position(start + 1) - 1 if backward else self._position(start)
            position = self.ledger.find(text, origin, backward=backward)
            if position is None or position > self.end:
                return
            yield (action := self.action(self.ledger.row(position).action))
            start = action.number + (-1 if backward else 1)

    def taken_back(self, numbers: Set[int]) -> set[int]:
        """Those of these actions that a later one took back."""
        later = self.referring(min(numbers), "taken", to=numbers) if numbers else ()
        return {action.retraction.taken for action in later if action.retraction} & numbers

    def rulings(self, after: int = 0, *, gm: bool) -> dict[int, list[Action]]:
        """The rulings after action `after` that still stand, by the action that each is about."""
        standing: dict[int, Action] = {}
        for found in self.referring(after, "about", "taken"):
            action = found.seen_by(gm=gm)
            if action.retraction:
                standing.pop(action.retraction.taken, None)
            if action.declared.command == "ruling":
                standing[action.number] = action
        by_subject: dict[int, list[Action]] = {}
        for action in standing.values():
            by_subject.setdefault(action.declared.args["about"], []).append(action)
        return by_subject

    def current_scene(self) -> Action | None:
        """The latest public `scene` that stands."""
        for found in self.containing(SCENE_MARK, self.last, backward=True):
            action = found.seen_by(gm=False)
            if action.starts_scene and not self.taken_back({action.number}):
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
