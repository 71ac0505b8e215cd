"""Scenes, the system tag, passing the turn, and coming and going."""

import re
from typing import Annotated

from rules.common import order as turns
from rules.engine.commands import Kind, Takes, one_of, option, several
from rules.engine.events import Args, Overt
from rules.engine.sheets import Place
from rules.engine.table import Table
from rules.engine.values import record
from rules.games.coin import slots
from rules.games.coin.fighters import end_hold, present, require_present
from rules.games.coin.order import settle_order, speed_of
from rules.games.coin.sheets import CoinContext, CoinTable, TimeLimit
from rules.games.coin.tags import OwnTag
from rules.games.coin.words import SCENES, SYSTEM_TAGS, SceneKind, Slot, System
from rules.grammar.kinds import NAMES, PLAIN
from rules.refusal import Refused
from rules.words.spelling import find, fold, unknown, whole_number
from rules.words.vocabulary import NONE


def _read_system_tag(word: str, context: CoinContext) -> System | TimeLimit | None:
    """The surroundings are an argument of their own, since a table may call them anything."""
    if NONE.get(word) or find(word, context.state.board.defined):
        context.args["environment"] = slots.read_tag(word, Slot.SYSTEM, context) or ""
        return None
    timed = re.fullmatch(r"(.*?):?(-?[0-9]+)分?", fold(word))
    tag = SYSTEM_TAGS.read(timed[1] if timed else word)
    if (tag is System.TIME_LIMIT) != bool(timed):
        raise Refused("minutes-for-time-limit")
    return TimeLimit(f"{tag}:{whole_number(timed[2], 1)}") if timed else tag


def _offer_system_tags(context: CoinContext) -> list[str]:
    return [*SYSTEM_TAGS.spellings(), *slots.offer_tags(Slot.SYSTEM, context)]


@record
class Ordering(Overt):
    group: Annotated[tuple[Place, ...], option(NAMES, Takes.SEVERAL)] = ()
    first: Annotated[tuple[Place, ...], option(NAMES, Takes.SEVERAL)] = ()


@record
class Scene(Ordering):
    kind: Annotated[SceneKind, one_of("KIND", SCENES)]
    title: Annotated[tuple[str, ...], several(Kind("TITLE", PLAIN.read))] = ()


@record
class SetSystem(Ordering):
    tag: Annotated[System | TimeLimit | None, Kind("TAG", _read_system_tag, _offer_system_tags)] = None
    environment: str | None = None  # Empty to clear it.


def note_overtime(table: Table) -> None:
    deadline = table.board.time_is_up_at()
    if deadline is not None and (table.now or 0) > deadline:
        table.note("overtime")


def scene(table: CoinTable, args: Scene) -> None:
    _start(table, System.TURN_ORDER if args.kind is SceneKind.BATTLE else System.FREE_PLAY, args)


def system(table: CoinTable, args: SetSystem) -> None:
    if args.tag is not None:
        _start(table, args.tag, args)
    elif args.environment is None:
        raise Refused("missing-argument", missing="TAG", usage="system TAG")
    elif args.group or args.first:
        raise Refused("order-without-turns")
    else:
        known = find(args.environment, table.board.defined)
        if args.environment and not known:
            raise unknown("tag", args.environment, table.board.defined)
        table.change_board("system").environment = OwnTag(known) if known else None


def set_order(table: CoinTable, args: turns.Order) -> None:
    places, stage = args.places(table.state), table.change_board("order")
    for who in (who for place in places for who in place):
        require_present(table, who)
    if bool(places) != table.board.has_turn_order:
        _set_system(table, System.TURN_ORDER if places else System.FREE_PLAY)
    turns.set_order(table, args)
    stage.vacated = None


def _set_system(table: CoinTable, tag: System | TimeLimit) -> None:
    stage = table.change_board("scene")
    stage.system = tag
    stage.deadline = (table.now or 0) + 60 * tag.minutes if isinstance(tag, TimeLimit) else None
    for who in table.sheets:
        table.change(who, "scene").reaction = True
        _end_work(table, who, "scene")


def _start(table: CoinTable, tag: System | TimeLimit, ordering: Ordering) -> None:
    if (ordering.group or ordering.first) and tag is not System.TURN_ORDER:
        raise Refused("order-without-turns")
    _set_system(table, tag)
    stage = table.change_board("scene")
    if tag is not System.TURN_ORDER:
        stage.order = stage.round = stage.turn = stage.cursor = stage.vacated = None
        return
    order = tuple(settle_order(table, ordering.group, ordering.first))
    cursor = turns.next_to_act(order, 0, lambda who: table.sheets[who].is_standing)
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
    for who, sheet in table.sheets.items():
        if sheet.last_busy_turn:
            _end_work(table, who, "turn")
    acting = turns.pass_turn(table, lambda who: table.sheets[who].is_standing)
    table.change_board("turn").vacated = None
    for who in acting:
        _start_turn(table, who)
        if table.sheets[who].busy:
            table.change(who, "turn").last_busy_turn = True


def go_off(table: CoinTable, who: str) -> None:
    end_hold(table, who, "leave")
    was_acting = table.board.turn == (who,)
    turns.drop_out(table, who)
    if was_acting and not table.state.is_hidden(who):  # The board is public, and a hidden character's speed is not.
        table.change_board("leave").vacated = table.sheets[who].speed


def come_back(table: CoinTable, who: str) -> None:
    table.change(who, "enter").joined = next_to_join(table)
    take_place(table, who)


def next_to_join(table: CoinTable) -> int:
    return max((sheet.joined for sheet in table.sheets.values()), default=0) + 1


def take_place(table: CoinTable, who: str) -> None:
    """A newcomer goes behind those of their speed."""
    board = table.board
    if not board.has_turn_order or table.sheets[who].extra:
        return
    order, cursor, speed = board.order or (), board.cursor or 0, table.sheets[who].speed
    index = next((index for index, place in enumerate(order) if speed_of(table, place) < speed), len(order))
    passed_here = bool(board.turn) or (board.vacated is not None and speed > board.vacated)
    stage = table.change_board("enter")
    stage.order = (*order[:index], (who,), *order[index:])
    stage.cursor = cursor + (index < cursor or (index == cursor and passed_here))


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
