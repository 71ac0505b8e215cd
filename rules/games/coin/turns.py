"""Scenes, the system tag, passing the turn, and coming and going.

The board's `cursor` is the index of the acting place. While `turn` is empty it is that of the following place,
and `vacated` is the speed of the place that was left.
"""

from collections.abc import Sequence

from rules.engine.events import Json
from rules.engine.table import Table
from rules.games.coin.fighters import end_hold, is_standing, present, require_present
from rules.games.coin.order import Place, settle_order, speed_of
from rules.games.coin.vocabulary import FREE_PLAY, TIME_LIMIT, TURN_ORDER
from rules.refusal import Refused


def scene(table: Table, kind: str, title: Sequence[str] = (), **order: Sequence[Place]) -> None:
    system(table, TURN_ORDER if kind == "battle" else FREE_PLAY, **order)


def system(table: Table, tag: str, group: Sequence[Place] = (), first: Sequence[Place] = ()) -> None:
    if (group or first) and tag != TURN_ORDER:
        raise Refused("order-without-turns")
    name, _, minutes = tag.partition(":")
    deadline = (table.now or 0) + 60 * int(minutes) if name == TIME_LIMIT else None
    _set_board(table, "scene", system=tag, deadline=deadline)
    for who in table.sheets:
        table.change(who, "reaction", True, "scene")
        _end_work(table, who, "scene")
    if tag != TURN_ORDER:
        _set_board(table, "scene", order=None, round=None, turn=None, cursor=None, vacated=None)
        return
    order = settle_order(table, group, first)
    cursor = _next_standing(table, order, 0)
    turn = None if cursor is None else order[cursor]
    _set_board(table, "scene", order=order, round=1, turn=turn, cursor=cursor or 0, vacated=None)


def next_turn(table: Table) -> None:
    board = table.board
    if board.get("system") != TURN_ORDER:
        table.note("minute")
        for who in present(table):
            _start_turn(table, who)
            _end_work(table, who, "turn")
        return
    order: list[Place] = board["order"]
    reached = _next_standing(table, order, board["cursor"] + ("turn" in board))
    if reached is None:
        raise Refused("nobody-standing")
    for who, sheet in table.sheets.items():
        if "last_busy_turn" in sheet:
            _end_work(table, who, "turn")
    laps, cursor = divmod(reached, len(order))
    _set_board(table, "turn", round=board["round"] + laps, turn=order[cursor], cursor=cursor, vacated=None)
    for who in order[cursor]:
        _start_turn(table, who)
        if "busy" in table.sheets[who]:
            table.change(who, "last_busy_turn", True, "turn")


def leave(table: Table, who: str) -> None:
    require_present(table, who)
    end_hold(table, who, "leave")
    table.change(who, "absent", True, "leave")
    board = table.board
    if board.get("system") != TURN_ORDER:
        return
    order = [[name for name in place if name != who] for place in board["order"]]
    if who in board.get("turn", ()):
        turn = order[board["cursor"]]
        _set_board(table, "leave", turn=turn or None, vacated=None if turn else table.sheets[who]["speed"])
    cursor = board["cursor"] - order[: board["cursor"]].count([])
    _set_board(table, "leave", order=[place for place in order if place], cursor=cursor)


def enter(table: Table, who: str) -> None:
    if "absent" not in table.sheets[who]:
        raise Refused("already-present", who=who)
    table.change(who, "absent", None, "enter")
    table.change(who, "joined", next_to_join(table), "enter")
    take_place(table, who)


def next_to_join(table: Table) -> int:
    return int(max((sheet["joined"] for sheet in table.sheets.values()), default=0)) + 1


def take_place(table: Table, who: str) -> None:
    """A newcomer goes behind those of their speed."""
    board = table.board
    if board.get("system") != TURN_ORDER:
        return
    order, cursor, speed = board["order"], board["cursor"], table.sheets[who]["speed"]
    index = next((index for index, place in enumerate(order) if speed_of(table, place) < speed), len(order))
    already_passed = index < cursor or (index == cursor and ("turn" in board or speed > board.get("vacated", speed)))
    _set_board(table, "enter", order=[*order[:index], [who], *order[index:]], cursor=cursor + already_passed)


def _next_standing(table: Table, order: list[Place], start: int) -> int | None:
    """Counting on past the end of the order, so that the caller can see a new round."""
    for index in range(start, start + len(order)):
        if any(is_standing(table.sheets[who]) for who in order[index % len(order)]):
            return index
    return None


def _start_turn(table: Table, who: str) -> None:
    table.change(who, "reaction", True, "turn")
    turns_left = table.sheets[who].get("hold_turns")
    if turns_left == 1:
        end_hold(table, who, "hold-over")
    elif turns_left:
        table.change(who, "hold_turns", turns_left - 1, "turn")


def _end_work(table: Table, who: str, cause: str) -> None:
    table.change(who, "busy", None, cause)
    table.change(who, "last_busy_turn", None, cause)


def _set_board(table: Table, cause: str, **values: Json) -> None:
    for key, value in values.items():
        table.change(None, key, value, cause)
