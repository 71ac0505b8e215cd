"""Scenes, the system tag, passing the turn, and coming and going."""

import re
from collections.abc import Sequence
from typing import Annotated

from rules.engine.commands import Context, Kind, Takes, one_of, option, several
from rules.engine.events import Args
from rules.engine.sheets import Place
from rules.engine.table import Table
from rules.engine.values import record
from rules.games.coin.checks import Alone
from rules.games.coin.fighters import end_hold, present, require_present
from rules.games.coin.order import settle_order, speed_of
from rules.games.coin.sheets import CoinTable, TimeLimit
from rules.games.coin.words import SCENES, SYSTEM_TAGS, SceneKind, System
from rules.grammar.kinds import NAMES, PLAIN
from rules.refusal import Refused
from rules.words.spelling import fold, whole_number


def _read_system_tag(word: str, _: Context) -> System | TimeLimit:
    timed = re.fullmatch(r"(.*?):?(-?[0-9]+)分?", fold(word))
    tag = SYSTEM_TAGS.read(timed[1] if timed else word)
    if (tag is System.TIME_LIMIT) != bool(timed):
        raise Refused("minutes-for-time-limit")
    return TimeLimit(f"{tag}:{whole_number(timed[2], 1)}") if timed else tag


@record
class Ordering(Args):
    group: Annotated[tuple[Place, ...], option(NAMES, Takes.SEVERAL)] = ()
    first: Annotated[tuple[Place, ...], option(NAMES, Takes.SEVERAL)] = ()


@record
class Scene(Ordering):
    kind: Annotated[SceneKind, one_of("KIND", SCENES)]
    title: Annotated[tuple[str, ...], several(Kind("TITLE", PLAIN.read))] = ()


@record
class SetSystem(Ordering):
    tag: Annotated[System | TimeLimit, Kind("TAG", _read_system_tag, lambda _: SYSTEM_TAGS.spellings())]


def note_overtime(table: Table) -> None:
    deadline = table.board.time_is_up_at()
    if deadline is not None and (table.now or 0) > deadline:
        table.note("overtime")


def scene(table: CoinTable, args: Scene) -> None:
    _start(table, System.TURN_ORDER if args.kind is SceneKind.BATTLE else System.FREE_PLAY, args)


def system(table: CoinTable, args: SetSystem) -> None:
    _start(table, args.tag, args)


def _start(table: CoinTable, tag: System | TimeLimit, ordering: Ordering) -> None:
    if (ordering.group or ordering.first) and tag is not System.TURN_ORDER:
        raise Refused("order-without-turns")
    stage = table.change_board("scene")
    stage.system = tag
    stage.deadline = (table.now or 0) + 60 * tag.minutes if isinstance(tag, TimeLimit) else None
    for who in table.sheets:
        table.change(who, "scene").reaction = True
        _end_work(table, who, "scene")
    if tag is not System.TURN_ORDER:
        stage.order = stage.round = stage.turn = stage.cursor = stage.vacated = None
        return
    order = tuple(settle_order(table, ordering.group, ordering.first))
    cursor = _next_standing(table, order, 0)
    stage.order, stage.round = order, 1
    stage.turn, stage.cursor, stage.vacated = None if cursor is None else order[cursor], cursor or 0, None


def next_turn(table: CoinTable, _: Args) -> None:
    board = table.board
    if not board.has_turn_order:
        table.note("minute")
        for who in present(table):
            _start_turn(table, who)
            _end_work(table, who, "turn")
        return
    order = board.order or ()
    reached = _next_standing(table, order, (board.cursor or 0) + bool(board.turn))
    if reached is None:
        raise Refused("nobody-standing")
    for who, sheet in table.sheets.items():
        if sheet.last_busy_turn:
            _end_work(table, who, "turn")
    laps, cursor = divmod(reached, len(order))
    stage = table.change_board("turn")
    stage.round, stage.turn, stage.cursor, stage.vacated = (board.round or 0) + laps, order[cursor], cursor, None
    for who in order[cursor]:
        _start_turn(table, who)
        if table.sheets[who].busy:
            table.change(who, "turn").last_busy_turn = True


def leave(table: CoinTable, args: Alone) -> None:
    who, board = args.who, table.board
    require_present(table, who)
    end_hold(table, who, "leave")
    table.change(who, "leave").absent = True
    if not board.has_turn_order:
        return
    stage, cursor = table.change_board("leave"), board.cursor or 0
    if board.turn and who in board.turn:
        stage.turn = _without(who, board.turn) or None
        stage.vacated = None if board.turn else table.sheets[who].speed
    order = [_without(who, place) for place in board.order or ()]
    stage.order, stage.cursor = tuple(filter(None, order)), cursor - order[:cursor].count(())


def _without(who: str, place: Place) -> Place:
    return tuple(name for name in place if name != who)


def enter(table: CoinTable, args: Alone) -> None:
    if not table.sheets[args.who].absent:
        raise Refused("already-present", who=args.who)
    sheet = table.change(args.who, "enter")
    sheet.absent, sheet.joined = False, next_to_join(table)
    take_place(table, args.who)


def next_to_join(table: CoinTable) -> int:
    return max((sheet.joined for sheet in table.sheets.values()), default=0) + 1


def take_place(table: CoinTable, who: str) -> None:
    """A newcomer goes behind those of their speed."""
    board = table.board
    if not board.has_turn_order:
        return
    order, cursor, speed = board.order or (), board.cursor or 0, table.sheets[who].speed
    index = next((index for index, place in enumerate(order) if speed_of(table, place) < speed), len(order))
    passed_here = bool(board.turn) or (board.vacated is not None and speed > board.vacated)
    stage = table.change_board("enter")
    stage.order = (*order[:index], (who,), *order[index:])
    stage.cursor = cursor + (index < cursor or (index == cursor and passed_here))


def _next_standing(table: CoinTable, order: Sequence[Place], start: int) -> int | None:
    """Counting on past the end of the order, so that the caller can see a new round."""
    for index in range(start, start + len(order)):
        if any(table.sheets[who].is_standing for who in order[index % len(order)]):
            return index
    return None


def _start_turn(table: CoinTable, who: str) -> None:
    table.change(who, "turn").reaction = True
    turns_left = table.sheets[who].hold_turns
    if turns_left == 1:
        end_hold(table, who, "hold-over")
    elif turns_left:
        table.change(who, "turn").hold_turns = turns_left - 1


def _end_work(table: CoinTable, who: str, cause: str) -> None:
    if table.sheets[who].busy or table.sheets[who].last_busy_turn:
        sheet = table.change(who, cause)
        sheet.busy = sheet.last_busy_turn = False
