"""Effect rolls, and the GM's tables."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from rules.common.dice import lose
from rules.common.references import Loss, Reference, filled_in, read_references
from rules.engine.commands import Context, Kind, option, several
from rules.engine.events import Args, Outcome
from rules.engine.game import Teller
from rules.engine.values import record
from rules.games.three_d6.sheets import CAST, HeroContext, HeroTable, TableRow
from rules.games.three_d6.words import SPECIAL_TABLES
from rules.grammar.kinds import LABEL, Name
from rules.notation.rolls import parse_command
from rules.notation.sums import Sum, possible_totals, work_out
from rules.notation.syntax import Node, NotNotation, spell
from rules.refusal import Refused
from rules.words.spelling import find, fold, new_name, split_pair, unknown, whole_number


@lru_cache(maxsize=256)
def _sum(word: str) -> Node:
    try:
        parsed = parse_command(word)
    except NotNotation:
        parsed = None
    if not isinstance(parsed, Sum) or parsed.comparison:
        raise Refused("not-a-sum", word=word)
    return parsed.node


def _read_row(word: str, _: Context) -> TableRow:
    totals, text = split_pair(word)
    match = re.fullmatch(r"(-?[0-9]+)(?:[-ー~〜](-?[0-9]+))?", fold(totals))
    if not match or not text or whole_number(match[1]) > whole_number(match[2] or match[1]):
        raise Refused("bad-row", word=word)
    return TableRow(whole_number(match[1]), whole_number(match[2] or match[1]), text)


def _read_new_table(word: str, context: HeroContext) -> str:
    return SPECIAL_TABLES.get(word) or find(word, context.state.board.tables) or new_name(word)


def _read_table(word: str, context: HeroContext) -> str:
    name = _read_new_table(word, context)
    if name not in context.state.board.tables:
        raise unknown("table", word, context.state.board.tables)
    return name


def _offer_tables(context: HeroContext) -> list[str]:
    return list(context.state.board.tables)


def _read_dice(word: str, context: HeroContext) -> str:
    filled = read_references(word, context)
    node = _sum(filled)
    return spell(node) if filled == word else word


@record
class DefineTable(Args):
    name: Annotated[str, Kind("TABLE", _read_new_table, _offer_tables)]
    rows: Annotated[tuple[TableRow, ...], several(Kind("TOTALS=TEXT", _read_row))]


@record
class Effect(Args):
    who: Name
    label: Annotated[str, LABEL]
    dice: Annotated[str | None, Kind("DICE", _read_dice)] = None
    table_: Annotated[str | None, option(Kind("TABLE", _read_table, _offer_tables), for_players=True)] = None
    lose: Loss = None
    uses: tuple[Reference, ...] = ()

    @property
    def decides_for(self) -> tuple[str, ...]:
        return self.who, *(self.lose or ())[:1]

    @property
    def further_names(self) -> tuple[str, ...]:
        return tuple(use.who for use in self.uses)

    def veiled(self, hidden: Container[str]) -> Self:
        return self.but(dice=None, uses=()) if self.who in hidden else self


@record
class Totalled(Outcome):
    total: int
    text: str | None = None  # The table's row.

    @property
    def amount(self) -> int:
        return self.total

    @property
    def told_as(self) -> str:
        return "outcome.effect"


def tell_rows(words: Teller, rows: object) -> str | None:
    if not isinstance(rows, tuple):
        return None
    return words.listed(
        f"{row.lowest if row.lowest == row.highest else f'{row.lowest}-{row.highest}'} {words.form(row.text)}"
        for row in rows
        if isinstance(row, TableRow)
    )


def row_of(rows: Sequence[TableRow], total: int) -> str | None:
    return next((row.text for row in rows if row.lowest <= total <= row.highest), None)


def define_table(table: HeroTable, args: DefineTable) -> None:
    rows = tuple(sorted(args.rows))
    for row, following in pairwise(rows):
        if following.lowest <= row.highest:
            raise Refused("rows-overlap", total=following.lowest)
    if args.name in SPECIAL_TABLES.terms:
        _require_rows(args.name, rows, range(3, 19))
    table.change_board("table").tables[args.name] = rows


def require_label(_: HeroContext, args: Effect) -> None:
    """Dice typed where the label goes would be kept as its name, and 3D6 rolled instead."""
    try:
        _sum(re.sub("[{｛].*?[}｝]", "1D6", args.label))
    except Refused:
        return
    if args.dice is None:
        raise Refused("label-is-dice", word=args.label)


def effect(table: HeroTable, args: Effect) -> Totalled:
    dice = filled_in(args.dice or "3D6", args.uses, table.state)
    node, rows = _sum(dice), table.board.tables.get(args.table_ or "", ())
    if args.table_:
        _require_rows(args.table_, rows, sorted(possible_totals(node)))
    worked = work_out(table.faces, args.who, node)
    table.note("effect", dice=spell(node) if args.uses else dice, working=worked.text, total=worked.value)
    if args.lose:
        lose(table, CAST, args.lose, worked.value)
    return Totalled(total=worked.value, text=row_of(rows, worked.value))


def _require_rows(name: str, rows: Sequence[TableRow], totals: Iterable[int]) -> None:
    for total in totals:
        if row_of(rows, total) is None:
            raise Refused("row-missing", name=name, total=total)
