"""Changing tags: one's own, another's by Re-Tag, and the table's own definitions."""

from typing import Annotated

from rules.common.cast import require_another
from rules.engine.commands import Kind, one_of, option
from rules.engine.events import Args
from rules.engine.values import record
from rules.games.coin import slots
from rules.games.coin.do import Calls, Check, begin_check
from rules.games.coin.fighters import add_mind, require_present, require_standing
from rules.games.coin.sheets import Checked, CoinContext, CoinTable, Definition
from rules.games.coin.tags import TAG_NAMES, HeldTag
from rules.games.coin.words import FIELDS, SLOTS, SUCCESSES, SYSTEM_TAGS, YES_FIRST, Field, Question, Result, Slot
from rules.grammar.kinds import GM, LABEL, Name, NameOrGm, name_kind
from rules.refusal import Refused
from rules.words.spelling import find, fold, split_list, whole_number
from rules.words.vocabulary import NONE, Answer, Nothing

_MOST_COINS = 100
_FIELD_LIST: Kind = Kind(
    "FIELD,FIELD", lambda word, _: tuple(map(FIELDS.read, split_list(word))), lambda _: FIELDS.spellings()
)


@record
class ChangeTag(Args):
    who: Name
    tag: Annotated[HeldTag | Nothing, slots.VARIABLE_TAG]


@record
class Retag(Calls):
    who: NameOrGm
    owner: Annotated[str, name_kind("OWNER")]
    tag: Annotated[HeldTag | Nothing, slots.VARIABLE_TAG]


@record
class Define(Args):
    name: Annotated[str, Kind("TAG", LABEL.read)]
    slot: Annotated[Slot | None, option(one_of("SLOT", SLOTS))] = None
    selects: Annotated[tuple[Field, ...], option(_FIELD_LIST)] = ()
    need: Annotated[int, option(Kind("N", lambda word, _: whole_number(word, -_MOST_COINS, _MOST_COINS)))] = 0
    spare: Annotated[int, option(Kind("N", lambda word, _: whole_number(word, 0, _MOST_COINS)))] = 0
    in_: Annotated[tuple[Field, ...], option(_FIELD_LIST)] = ()


def change_tag(table: CoinTable, args: ChangeTag) -> Checked:
    new = None if args.tag is Nothing.NONE else args.tag
    slots.require_fit(table.state, args.who, require_standing(table, args.who), Slot.VARIABLE, new)
    return _put(table, args.who, new, _comes_off(table, args.who), "tag")


def retag(table: CoinTable, args: Retag) -> Checked:
    who, owner = args.who, args.owner
    check = begin_check(table, who, args)
    new = None if args.tag is Nothing.NONE else args.tag
    require_another(who, owner)
    slots.require_fit(table.state, owner, require_present(table, owner), Slot.VARIABLE, new)
    if who != GM:
        if not check.passes_gate(who):
            return Checked(result=Result.SKIPPED)
        add_mind(table, who, -1, "retag")
    owner_first = _shows_will(check, owner) and not (who != GM and _shows_will(check, who))
    first, second = (owner, who) if owner_first else (who, owner)
    winner = first if table.faces.race(first, second, "retag") else second
    table.note("retag-won", first=first, winner=winner)
    return _put(table, owner, new, winner == who and _comes_off(table, owner), "retag")


def _shows_will(check: Check, who: str) -> bool:
    table = check.table
    strong = (
        table.sheets[who].is_standing
        and table.ask(who, Question.WILL, YES_FIRST) is Answer.YES
        and check.passes_gate(who)
        and check.do(who, [Field.PSYCHOLOGY]) in SUCCESSES
    )
    if strong:
        table.note("strong-will", who=who)
    return strong


def _comes_off(table: CoinTable, owner: str) -> bool:
    held = table.sheets[owner].variable
    if held is None or not slots.effect_of(table.board.defined, held).sticky:
        return True
    table.note("sticky", tag=held)
    return table.faces.heads(owner, "sticky", 2) == 2


def _put(table: CoinTable, owner: str, tag: HeldTag | None, went_in: bool, cause: str) -> Checked:
    result = table.ruled(Result.SUCCESS if went_in else Result.FAIL)
    if result is Result.SUCCESS:
        had = table.sheets[owner].variable
        table.change(owner, cause).variable = tag
        slots.renew_trust(table, owner, had)
    return Checked(result=result)


def require_new_name(_: CoinContext, args: Define) -> None:
    """Not part of the rule, since a new language brings new names that old sessions may have used."""
    if TAG_NAMES.get(args.name) or SYSTEM_TAGS.get(args.name) or NONE.get(args.name):
        raise Refused("tag-taken", name=args.name)


def define(table: CoinTable, args: Define) -> None:
    if args.slot is None:
        raise Refused("define-needs-slot")
    if args.selects and args.slot is not Slot.FIXED:
        raise Refused("only-fixed-selects")
    if args.in_ and not (args.need or args.spare):
        raise Refused("in-needs-effect")
    if any(mark in fold(args.name) for mark in ",:"):
        raise Refused("tag-punctuation")
    if find(args.name, table.board.defined):
        raise Refused("tag-taken", name=args.name)
    table.change_board("define").defined[args.name] = Definition(
        slot=args.slot, selects=args.selects, need=args.need, spare=args.spare, within=args.in_
    )
