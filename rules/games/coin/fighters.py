"""Who is there and able to act, and the changes that any check can make to them."""

from rules.games.coin.sheets import CoinTable, Fighter
from rules.refusal import Refused


def present(table: CoinTable) -> list[str]:
    """In order of joining."""
    sheets = table.sheets
    return sorted(
        [who for who in sheets if not (sheets[who].absent or sheets[who].extra)], key=lambda who: sheets[who].joined
    )


def allies(table: CoinTable, who: str) -> list[str]:
    side = table.sheets[who].side
    return [other for other in present(table) if other != who and table.sheets[other].side == side]


def require_present(table: CoinTable, who: str) -> Fighter:
    sheet = table.sheets[who]
    if sheet.absent:
        raise Refused("absent", who=who)
    if sheet.extra:
        raise Refused("extra", who=who)
    return sheet


def require_standing(table: CoinTable, who: str) -> Fighter:
    sheet = require_present(table, who)
    if not sheet.is_standing:
        raise Refused("down", who=who)
    return sheet


def require_no_hold(table: CoinTable, who: str) -> None:
    if other := table.sheets[who].held_with:
        raise Refused("in-hold", who=who, other=other)


def add_toughness(table: CoinTable, who: str, amount: int, cause: str) -> None:
    sheet = table.sheets[who]
    table.change(who, cause).toughness = clamped(sheet.toughness + amount, sheet.max_toughness)
    if sheet.toughness == 0:
        end_hold(table, who, "down")


def add_mind(table: CoinTable, who: str, amount: int, cause: str) -> None:
    sheet = table.sheets[who]
    table.change(who, cause).mind = clamped(sheet.mind + amount, sheet.max_mind)
    if sheet.mind == 0:
        end_hold(table, who, "down")


def start_hold(table: CoinTable, holder: str, held: str) -> None:
    table.change(holder, "restrain").holding = held
    table.change(held, "restrain").held_by = holder
    table.change(holder, "restrain").hold_turns = half_up(table.sheets[holder].power)


def end_hold(table: CoinTable, who: str, cause: str) -> None:
    if other := table.sheets[who].held_with:
        for name in (who, other):
            sheet = table.change(name, cause)
            sheet.holding = sheet.held_by = sheet.hold_turns = None


def clamped(number: int, most: int) -> int:
    return 0 if number < 0 else most if number > most else number


def half_up(number: int) -> int:
    return (number + 1) // 2
