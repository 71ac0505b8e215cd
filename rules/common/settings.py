"""Standing answers and house rules."""

from typing import Annotated

from rules.common.whom import SIDES
from rules.engine.commands import Command, Context, Kind, several
from rules.engine.events import Args
from rules.engine.sheets import standing_key
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import offer_names, read_name
from rules.grammar.options import offer_answers, read_answer
from rules.refusal import Refused
from rules.words.spelling import find, fold, split_pair, unknown
from rules.words.vocabulary import Vocabulary

_ASK = "ask"  # The answer that ends a standing one.
_ASK_WORDS = Vocabulary("answer", (_ASK,))

Pairs = tuple[tuple[str, str], ...]


def _read_whom(word: str, context: Context) -> tuple[str, str]:
    state = context.state
    if fold(word) == "@" or find(word, state.sheets):
        return "character", read_name(word, context)
    side = SIDES.get(word) or find(word, state.sides())
    if side is None:
        raise unknown("character-or-side", word, [*state.sheets, *state.sides()])
    return "side", side


def _read_standing(word: str, context: Context) -> tuple[str, str]:
    name, value = split_pair(word)
    key = context.dialect.question_keys.read(name)
    return key, _ASK_WORDS.get(value) or read_answer(key, value, context)


def _offer_house(context: Context) -> list[str]:
    return [f"{rule.key}={value}" for rule in context.dialect.house for value in rule.values.terms]


_WHOM: Kind = Kind("WHO", _read_whom, lambda context: [*offer_names(context), *context.state.sides()], True)
_HOUSE_RULE: Kind = Kind("KEY=VALUE", lambda word, context: context.dialect.house.read(word), _offer_house)


@record
class Always(Args):
    whom: Annotated[tuple[str, str], _WHOM]
    answers: Annotated[Pairs, several(Kind("KEY=VALUE", _read_standing, offer_answers))]

    @property
    def decides_for(self) -> tuple[str | None, ...]:
        scope, name = self.whom
        return (name if scope == "character" else None,)


@record
class House(Args):
    settings: Annotated[Pairs, several(_HOUSE_RULE)]


def _always(table: Table, args: Always) -> None:
    scope, name = args.whom
    is_hidden = table.state.is_hidden(name) and scope == "character"
    for question, value in args.answers:
        if table.state.is_unknown(value) and not is_hidden:
            raise Refused("not-entered", who=value)
        if scope == "character":
            del table.change(name, "always").standing[question]
        standing = table.change(name, "always").standing if is_hidden else table.change_board("always").standing
        key = question if is_hidden else standing_key(question, scope, name)
        if value == _ASK:
            del standing[key]
        else:
            standing[key] = value


def _house(table: Table, args: House) -> None:
    for key, value in args.settings:
        table.change_board("house").house[key] = value


ALWAYS = Command("always", Always, _always, public=True, for_players=True)
HOUSE = Command("house", House, _house, public=True)
