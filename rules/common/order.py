"""The turn order: setting it by hand, passing the turn, and keeping both as characters come and go."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated

from rules.common.whom import find_whom, members, offer_whom, read_whom
from rules.engine.commands import Context, Kind, several
from rules.engine.events import Args, Overt
from rules.engine.sheets import Place
from rules.engine.state import State
from rules.engine.table import Table
from rules.engine.values import record
from rules.refusal import Refused
from rules.words.spelling import split_list
from rules.words.vocabulary import NONE


def _read_places(word: str, context: Context) -> tuple[Place, ...]:
    """`A,B` is two places, as `A B` is. `A+B` is one."""
    if whom := find_whom(word, context):
        return ((whom,),)
    if NONE.get(word):
        return ()
    return tuple(tuple(read_whom(name, context) for name in re.split("[+＋]", place)) for place in split_list(word))


@record
class Order(Overt):
    words: Annotated[tuple[tuple[Place, ...], ...], several(Kind("NAME", _read_places, offer_whom, True))]

    def places(self, state: State) -> tuple[Place, ...]:
        """A side that stands alone gives a place to each of its members who is on the stage."""
        places: list[Place] = []
        for place in (place for word in self.words for place in word):
            named = [who for whom in place for who in members(state, whom, lambda who: not state.sheets[who].absent)]
            places += [tuple(named)] if len(place) > 1 else [(who,) for who in named]
        return tuple(places)


def require_on_stage(table: Table, who: str) -> None:
    if table.sheets[who].absent:
        raise Refused("absent", who=who)


def set_order(table: Table, args: Order) -> None:
    """A fight under way keeps its round, and its turn if whoever has that is still in the order."""
    order, board = args.places(table.state), table.board
    named = [who for place in order for who in place]
    for who in named:
        require_on_stage(table, who)
        if named.count(who) > 1:
            raise Refused("named-twice", who=who)
    changing = table.change_board("order")
    if not order:
        changing.order = changing.round = changing.turn = changing.cursor = None
    elif board.order is None:
        changing.order, changing.round, changing.turn, changing.cursor = order, 1, order[0], 0
    else:
        to_come = (who for place in board.order[board.cursor or 0 :] for who in place if who in named)
        following = next(to_come, None)
        cursor = next((index for index, place in enumerate(order) if following in place), len(order))
        changing.turn = order[cursor] if following in (board.turn or ()) else None
        changing.order, changing.cursor = order, cursor


def next_to_act(order: Sequence[Place], start: int, can_act: Callable[[str], bool]) -> int | None:
    """Counting on past the end of the order, so that the caller can see a new round."""
    for index in range(start, start + len(order)):
        if any(map(can_act, order[index % len(order)])):
            return index
    return None


def pass_turn(table: Table, can_act: Callable[[str], bool]) -> Place:
    board = table.board
    order = board.order or ()
    reached = next_to_act(order, (board.cursor or 0) + bool(board.turn), can_act)
    if reached is None:
        raise Refused("nobody-standing")
    laps, cursor = divmod(reached, len(order))
    changing = table.change_board("turn")
    changing.round, changing.turn, changing.cursor = (board.round or 0) + laps, order[cursor], cursor
    return order[cursor]


def next_turn(table: Table, _: Args) -> None:
    if table.board.order is None:
        raise Refused("no-order")
    pass_turn(table, lambda _: True)


def go_last(table: Table, who: str) -> None:
    if table.board.order is not None and not table.sheets[who].is_extra():
        table.change_board("enter").order = (*table.board.order, (who,))


def drop_out(table: Table, who: str) -> None:
    board = table.board
    if board.order is None:
        return
    changing, cursor = table.change_board("leave"), board.cursor or 0
    changing.turn = _without(who, board.turn or ()) or None
    order = [_without(who, place) for place in board.order]
    changing.order, changing.cursor = tuple(filter(None, order)), cursor - order[:cursor].count(())


def _without(who: str, place: Place) -> Place:
    return tuple(name for name in place if name != who)
