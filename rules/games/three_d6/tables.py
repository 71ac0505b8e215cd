"""Effect rolls, and the GM's tables."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from rules.engine.commands import Context, Outcome
from rules.engine.events import Json
from rules.engine.table import Table
from rules.games.three_d6.traits import find_trait, traits
from rules.games.three_d6.vocabulary import SPECIAL_TABLES
from rules.grammar.kinds import read_name
from rules.notation.rolls import parse_command
from rules.notation.sums import Sum, possible_totals, work_out
from rules.notation.syntax import Node, NotNotation, spell
from rules.refusal import Refused
from rules.words.spelling import find, fold, new_name, split_colon, split_pair, unknown, whole_number, within

Row = list[Json]  # The lowest total, the highest, and the text.


def row_of(rows: list[Row], total: int) -> str | None:
    return next((text for low, high, text in rows if low <= total <= high), None)


def define_table(table: Table, name: str, rows: list[Row]) -> None:
    rows = sorted(rows)
    for (_, high, _), (low, _, _) in pairwise(rows):
        if low <= high:
            raise Refused("rows-overlap", total=low)
    if name in SPECIAL_TABLES.names:
        _require_rows(name, rows, range(3, 19))
    table.change(None, f"table:{name}", rows, "table")


def effect(
    table: Table, who: str, label: str, dice: str = "3D6", table_: str | None = None, lose: list[str] | None = None
) -> Outcome:
    node = _sum(dice)
    rows = table.board[f"table:{table_}"] if table_ else None
    if table_ and rows:
        _require_rows(table_, rows, sorted(possible_totals(node)))
    worked = work_out(table.faces, who, node)
    table.note("effect", dice=dice, working=worked.text, total=worked.value)
    if lose:
        loser, trait = lose
        table.change(loser, trait, within(table.sheets[loser][trait] - max(worked.value, 0)), "effect")
    return {"total": worked.value, "text": row_of(rows, worked.value)} if rows else {"total": worked.value}


def _require_rows(name: str, rows: list[Row], totals: Iterable[int]) -> None:
    for total in totals:
        if row_of(rows, total) is None:
            raise Refused("row-missing", name=name, total=total)


@lru_cache(maxsize=256)
def _sum(word: str) -> Node:
    try:
        parsed = parse_command(word)
    except NotNotation:
        parsed = None
    if not isinstance(parsed, Sum) or parsed.comparison:
        raise Refused("not-a-sum", word=word)
    return parsed.node


def require_label(context: Context) -> None:
    """Dice typed where the label goes would be kept as its name, and 3D6 rolled instead."""
    try:
        _sum(context.args["label"])
    except Refused:
        return
    if "dice" not in context.args:
        raise Refused("label-is-dice", word=context.args["label"])


def read_dice(word: str, _: Context) -> str:
    return spell(_sum(word))


def read_row(word: str, _: Context) -> Row:
    totals, text = split_pair(word)
    match = re.fullmatch(r"(-?[0-9]+)(?:[-ー~〜](-?[0-9]+))?", fold(totals))
    if not match or not text or whole_number(match[1]) > whole_number(match[2] or match[1]):
        raise Refused("bad-row", word=word)
    return [whole_number(match[1]), whole_number(match[2] or match[1]), text]


def read_new_table(word: str, context: Context) -> str:
    return SPECIAL_TABLES.get(word) or find(word, context.state.entries("table")) or new_name(word)


def read_table(word: str, context: Context) -> str:
    name, known = read_new_table(word, context), context.state.entries("table")
    if name not in known:
        raise unknown("table", word, known)
    return name


def read_loss(word: str, context: Context) -> list[str]:
    name, named = split_colon(word)
    if name is None:
        raise Refused("bad-loss", word=word)
    who = read_name(name, context)
    trait = find_trait(named, context.state.sheets[who])
    if trait is None:
        raise unknown("trait", named, traits(context.state.sheets[who]))
    return [who, trait]


def offer_losses(context: Context) -> list[str]:
    return [f"{who}:{trait}" for who, sheet in context.state.sheets.items() for trait in traits(sheet)]
