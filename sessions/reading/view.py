"""A session as one viewer may see it: its actions, and the state at any point.

Every row read is checked against the chain.
"""

from collections import OrderedDict
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Self

import attrs

from ledger import snapshots
from ledger.chain import GENESIS, PUBLIC
from ledger.errors import Damaged, FileProblem
from ledger.marks import Mark
from ledger.store import Head, Ledger
from rules.engine.events import Tossed
from rules.engine.game import Game
from rules.engine.state import State, effects_in
from rules.engine.wire import Unreadable
from rules.games import GAMES, load_game
from rules.refusal import Refused
from sessions.codec import codec_of, opened_in
from sessions.events import Opened
from sessions.reading.actions import Action, group_rows, read_action
from sessions.reading.claims import Claims
from sessions.reading.disclosures import sight_of
from sessions.reading.marks import Marked, find_marks
from sessions.reading.projection import SHEET_EVENTS, Projection
from sessions.reading.receipts import Receipt
from sessions.reading.shakes import Shake, shakes_in
from sessions.reading.viewers import EVERYONE, Sight, Viewer

_REMEMBERED = 100


@attrs.define(eq=False)
class Learnt:
    """What a view has worked out so far, which holds only until the file changes under it."""

    recent: OrderedDict[int, Action] = attrs.Factory(OrderedDict)
    claims: Claims = attrs.Factory(Claims)
    # For some parts, the one whose faces they pass on. Each is known by its holder and its number.
    face_sources: dict[tuple[int, int], tuple[int, int]] = attrs.Factory(dict)
    marks: dict[Marked, list[Mark]] = attrs.Factory(dict)
    marks_end: int = 0
    sight: Sight | None = None
    everyone: "View | None" = None
    # Those lately read for a viewer who sees more. One with no secret row is the same for all.
    borrowed: Mapping[int, Action] = attrs.Factory(dict)


@attrs.define(eq=False)
class View:
    """As far as row `end`, which ends action `last`. Later rows are seen after `refresh()`."""

    _ledger: Ledger
    viewer: Viewer
    opened: Opened
    game: Game
    end: int = 0
    last: int = 0
    _seen: Head = Head(0, GENESIS)  # noqa: RUF009 - a tuple. It is the last row known to be on disk.
    learnt: Learnt = attrs.Factory(Learnt)

    @classmethod
    def open(cls, path: Path, viewer: Viewer) -> Self:
        ledger = Ledger.open(path)
        try:
            opened = read_opened(ledger)
            view = cls(ledger, at_home_in(ledger, viewer), opened, game_of(opened, path))
            view.refresh()
        except FileProblem:
            ledger.close()
            raise
        return view

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ledger.close()

    @property
    def path(self) -> Path:
        return self._ledger.path

    def for_everyone(self) -> "View":
        learnt = self.learnt
        if learnt.everyone is None or learnt.everyone.end != self.end:
            learnt.everyone = View(self._ledger, EVERYONE, self.opened, self.game, self.end, self.last)
        return learnt.everyone

    def for_player(self, player: str) -> "View":
        return View(self._ledger, Viewer(False, player), self.opened, self.game, self.end, self.last)

    @property
    def sight(self) -> Sight:
        learnt = self.learnt
        learnt.sight = learnt.sight or sight_of(self._ledger, self.viewer, codec_of(self.game), self.end)
        return learnt.sight

    def refresh(self) -> bool:
        """Catches up with what has been recorded meanwhile. Whether there was anything."""
        ledger, seen = self._ledger, self._seen
        head = ledger.head()
        if head == seen and head.position == self.end:
            return False
        if seen.position > head.position or (seen.position and ledger.row(seen.position).hash != seen.hash):
            raise FileProblem("replaced", path=ledger.path)
        self.learnt = Learnt()
        self._seen, self.end, self.last = head, head.position, ledger.row(head.position).action
        return True

    def receipt(self) -> Receipt:
        return Receipt.of(self.end, self._ledger.row(self.end).hash)

    def first_receipt(self) -> Receipt:
        """All copies of one session share it."""
        return Receipt.of(1, self._ledger.row(1).hash)

    def action_reached(self, receipt: Receipt) -> int | None:
        """The action of that row, or None if this file does not match the receipt."""
        row = self._ledger.row(receipt.position) if 0 < receipt.position <= self.end else None
        return row.action if row and Receipt.of(row.position, row.hash) == receipt else None

    def shakes_from(self, position: int) -> Iterator[Shake]:
        return shakes_in(self._ledger.rows(position, self.end), codec_of(self.game))

    def require(self, number: int) -> None:
        if not 0 <= number <= self.last:
            raise Refused("no-such-action", action=number, last=self.last)

    def span(self, first: int | None, last: int | None) -> tuple[int, int]:
        """A range as it was typed, within the session."""
        self.require(first := first or 0)
        if last is not None and last < first:
            raise Refused("backwards-range")
        return first, self.last if last is None else min(last, self.last)

    def _position(self, number: int) -> int:
        return self.end + 1 if number > self.last else self._ledger.first_position(number, self.end, self.last)

    def actions(self, first: int = 0, last: int | None = None) -> Iterator[Action]:
        stop = self.end if last is None else self._position(last + 1) - 1
        for rows in group_rows(self._ledger.rows(self._position(first), stop)):
            try:
                action = read_action(rows, self.sight, codec_of(self.game))
            except Unreadable as error:
                raise Damaged(self._ledger.path, rows[0].action) from error
            yield action

    def action(self, number: int) -> Action:
        found = self.learnt.recent.get(number)
        if found is None:
            if (lent := self.learnt.borrowed.get(number)) and not lent.has_secret_rows:
                return lent
            self.require(number)
            found = next(self.actions(number, number), None)
            if found is None:
                raise Damaged(self._ledger.path, number)
            self._remember(found)
        return found

    def _remember(self, action: Action) -> None:
        recent = self.learnt.recent
        recent[action.number] = action
        if len(recent) > _REMEMBERED:
            recent.popitem(last=False)

    def waiting(self) -> Action | None:
        action = self.action(self.last)
        return action if action.question else None

    def standing(self, number: int) -> int:
        """The action that a plain `undo` would have taken back after action `number`, or 0."""
        while number and (action := self.action(number)).is_lasting:
            if action.retraction:
                return action.retraction.standing
            number -= 1
        return number

    def _marked(self, kind: Marked) -> list[Mark]:
        """From the index, or if the file has none that is whole, from its rows."""
        learnt = self.learnt
        if learnt.marks_end != self.end:
            learnt.marks, learnt.marks_end = {}, self.end
        if kind not in learnt.marks:
            if (kept := self._ledger.marks(kind)) is not None:
                learnt.marks[kind] = [mark for mark in kept if mark.position <= self.end]
            else:
                found = list(find_marks(self._ledger.rows(1, self.end), codec_of(self.game)))
                learnt.marks = {each: [mark for mark in found if mark.kind == each] for each in Marked}
        return learnt.marks[kind]

    def following(self, after: int, *kinds: Marked, about: Container[int] | None = None) -> Iterator[Action]:
        """The actions after number `after` that have one of these marks, with a subject in `about` if it is given."""
        start = self._position(after + 1)
        marks = (mark for kind in kinds for mark in self._marked(kind) if about is None or mark.subject in about)
        return self._actions_at(sorted(mark.position for mark in marks if mark.position >= start))

    def preceding(self, before: int, kind: Marked) -> Iterator[Action]:
        """The actions before number `before` that have this mark, latest first."""
        stop = self._position(before)
        return self._actions_at(mark.position for mark in reversed(self._marked(kind)) if mark.position < stop)

    def _actions_at(self, positions: Iterable[int]) -> Iterator[Action]:
        rows = filter(self.sight.may_read, map(self._ledger.row, positions))
        return (self.action(number) for number, _ in groupby(row.action for row in rows if row.action))

    def taken_back(self) -> Mapping[int, int]:
        """The actions that no longer stand, each with the position of the row that took it back."""
        gone = {mark.subject: mark.position for mark in self._marked(Marked.TAKES_BACK)}
        back = {mark.subject: mark.position for mark in self._marked(Marked.PUTS_BACK)} if gone else {}
        return {number: position for number, position in gone.items() if position > back.get(number, 0)}

    def number_at(self, position: int) -> int:
        return self._ledger.row(position).action

    def current_scene(self) -> Action | None:
        """The latest public `scene` that stands."""
        taken_back, latest = self.taken_back(), None
        for scene in self.preceding(self.last + 1, Marked.SCENE):
            if latest and latest.place > scene.number:
                break
            if not (scene.declared.secret or scene.number in taken_back or (latest and latest.place > scene.place)):
                latest = scene
        return latest

    def state(self, at: int | None = None, *, use_snapshots: bool = True) -> State:
        """The sheets and the board after action `at`, as the table then believed them to be."""
        return self._fold(at, SHEET_EVENTS, use_snapshots).state

    def _fold(self, at: int | None, kinds: frozenset[str], use_snapshots: bool) -> Projection:
        at = self.last if at is None else at
        self.require(at)
        snapshot = snapshots.latest(self._ledger, at) if use_snapshots else None
        row, decode, whole_to = None, codec_of(self.game).decode, self.sight.whole_to
        try:
            projection = (
                Projection.from_snapshot(self.game, snapshot.body) if snapshot else Projection(self.game.new_state())
            )
            if snapshot and snapshot.action > whole_to:
                projection = Projection(projection.state.for_players(), projection.dice)
            apply = projection.state.apply if kinds is SHEET_EVENTS else projection.apply
            whole = None
            for row in self._ledger.rows(snapshot.position + 1 if snapshot else 1, self._position(at + 1) - 1):
                if row.action > at:
                    break
                if row.audience != PUBLIC:
                    whole = whole or (row.body if row.action <= whole_to else None)
                elif whole is None:
                    apply(decode(row.body or b"", kinds))
                else:
                    # In a commit with an open toss, each secret one says that it is.
                    secret = kinds is not SHEET_EVENTS and not decode(row.body or b"", frozenset({Tossed.wire}))
                    projection.apply(decode(whole, kinds), secret=secret)
                    whole = None
        except (Unreadable, Refused) as error:
            raise Damaged(self._ledger.path, row.action if row else None) from error
        return projection

    def state_before(self, number: int) -> State:
        self.require(number)
        return self.state(number - 1) if number else self.game.new_state()

    def walk(self, first: int = 0, last: int | None = None) -> Iterator[tuple[Action, State]]:
        """Each action with the state after it. The state is one object, changed as the walk goes on."""
        state = self.state_before(first)
        for action in self.actions(first, last):
            self.apply(action, state)
            yield action, state

    def walk_before(self) -> Iterator[tuple[Action, State]]:
        """Each action with the state before it, which is likewise one object."""
        state = self.game.new_state()
        for action in self.actions():
            yield action, state
            self.apply(action, state)

    def apply(self, action: Action, state: State) -> None:
        try:
            state.apply(action.effective)
        except Refused as error:
            raise Damaged(self._ledger.path, action.number) from error

    def point_in_time(self, number: int, place: int | None) -> tuple[State, Action]:
        """The state after an action, or after its first `place` events, with the action as far as that."""
        action, state = self.action(number), self.state(number)
        if place is None:
            return state, action
        if not 1 <= place <= len(action.events):
            raise Refused("no-such-event", action=number, place=place, last=len(action.events))
        rest = action.events[place:]
        if not action.is_whole:  # The state is the players', so it goes back by the effects that they had.
            shown = [(type(effect), effect.who) for effect in effects_in(action.public)]
            count = sum((type(effect), effect.who) in shown for effect in effects_in(rest))
            rest = list(effects_in(action.public)[max(len(shown) - count, 0) :])
        state.rewind(rest)
        so_far = action.events[:place]
        return state, Action(number, so_far, action.public if action.has_secret_rows else so_far)


def at_home_in(ledger: Ledger, viewer: Viewer) -> Viewer:
    """A copy made for one player is read as by them, unless someone else is named."""
    return Viewer(sees_secrets=False, player=ledger.reader()) if viewer == EVERYONE else viewer


def read_opened(ledger: Ledger) -> Opened:
    try:
        return opened_in(ledger.row(1).body or b"")
    except Unreadable as error:
        raise Damaged(ledger.path, 0) from error


def game_of(opened: Opened, path: Path) -> Game:
    if opened.rules not in GAMES:
        raise FileProblem("unknown-game", path=path, rules=opened.rules)
    return load_game(opened.rules)
