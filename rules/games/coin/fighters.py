"""What a character can do just now, and the changes that any check can make to them."""

from rules.engine.state import Sheet
from rules.engine.table import Table
from rules.refusal import Refused


def is_standing(sheet: Sheet) -> bool:
    return bool(sheet["toughness"] > 0 and sheet["mind"] > 0)


def is_abnormal(sheet: Sheet) -> bool:
    return bool(2 * sheet["mind"] < sheet["max_mind"])


def held_with(sheet: Sheet) -> str | None:
    """The other of the pair, if this character is in a hold."""
    other: str | None = sheet.get("holding") or sheet.get("held_by")
    return other


def can_react(sheet: Sheet) -> bool:
    return sheet["reaction"] and is_standing(sheet) and not held_with(sheet)


def may_attack(sheet: Sheet, target: str) -> bool:
    return sheet.get("fate") != f"enthralled:{target}"


def present(table: Table) -> list[str]:
    """In order of joining."""
    sheets = table.sheets
    return sorted([who for who in sheets if "absent" not in sheets[who]], key=lambda who: sheets[who]["joined"])


def allies(table: Table, who: str) -> list[str]:
    side = table.sheets[who]["side"]
    return [other for other in present(table) if other != who and table.sheets[other]["side"] == side]


def require_present(table: Table, who: str) -> Sheet:
    sheet = table.sheets[who]
    if "absent" in sheet:
        raise Refused("absent", who=who)
    return sheet


def require_standing(table: Table, who: str) -> Sheet:
    sheet = require_present(table, who)
    if not is_standing(sheet):
        raise Refused("down", who=who)
    return sheet


def require_no_hold(table: Table, who: str) -> None:
    if other := held_with(table.sheets[who]):
        raise Refused("in-hold", who=who, other=other)


def adjust(table: Table, who: str, key: str, amount: int, cause: str) -> None:
    """Adds to toughness or mind, between 0 and its maximum."""
    sheet = table.sheets[who]
    table.change(who, key, max(0, min(sheet[key] + amount, sheet[f"max_{key}"])), cause)
    if sheet[key] == 0:
        end_hold(table, who, "down")


def start_hold(table: Table, holder: str, held: str) -> None:
    table.change(holder, "holding", held, "restrain")
    table.change(held, "held_by", holder, "restrain")
    table.change(holder, "hold_turns", half_up(table.sheets[holder]["power"]), "restrain")


def end_hold(table: Table, who: str, cause: str) -> None:
    if other := held_with(table.sheets[who]):
        for name in (who, other):
            for key in ("holding", "held_by", "hold_turns"):
                table.change(name, key, None, cause)


def half_up(number: int) -> int:
    return (number + 1) // 2
