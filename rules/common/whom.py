"""The WHO of the cast's commands: characters, and whole sides."""

from collections.abc import Callable
from typing import Annotated

from rules.engine.commands import Context, Kind, several
from rules.engine.events import Args, Overt
from rules.engine.sheets import PARTY
from rules.engine.state import State
from rules.engine.values import record
from rules.grammar.kinds import offer_names, read_name
from rules.words.spelling import find, find_lookalike, fold, unknown
from rules.words.vocabulary import Vocabulary

SIDES = Vocabulary("side", (PARTY,))


def find_whom(word: str, context: Context) -> str | None:
    """A character's name, or failing that a side's."""
    state = context.state
    if word in state.sheets or fold(word) == "@" or find_lookalike(word, state.sheets):
        return read_name(word, context)
    return find(word, state.sides()) or SIDES.get(word)


def read_whom(word: str, context: Context) -> str:
    whom = find_whom(word, context)
    if whom is None:
        raise unknown("character", word, [*context.state.sheets, *context.state.sides()])
    return whom


def offer_whom(context: Context) -> list[str]:
    return [*offer_names(context), *context.state.sides()]


WHOM: Kind = Kind("WHO", read_whom, offer_whom, names_characters=True)


def members(state: State, whom: str, fits: Callable[[str], bool] = lambda _: True) -> list[str]:
    """The character, or those of the side who fit.

    A side leaves out its extras and those still waiting in secret, unless it has nobody else.
    """
    if whom in state.sheets:
        return [whom]
    side = [who for who, sheet in state.sheets.items() if sheet.allegiance() == whom]
    if not side:
        raise unknown("character", whom, [*state.sheets, *state.sides()])
    side = list(filter(fits, side)) or side[:1]  # The command's own refusal of that one says what is wrong.
    return [who for who in side if not (state.sheets[who].is_extra() or state.is_unknown(who))] or side


@record
class Named(Args):
    who: Annotated[str, WHOM]
    more: tuple[str, ...] = ()

    @property
    def further_names(self) -> tuple[str, ...]:
        return self.more

    def members(self, state: State, fits: Callable[[str], bool] = lambda _: True) -> list[str]:
        return list(dict.fromkeys(who for whom in (self.who, *self.more) for who in members(state, whom, fits)))


@record
class Several(Named, Overt):
    more: Annotated[tuple[str, ...], several(WHOM)] = ()


def everyone_named(state: State, args: Named) -> list[str]:
    return args.members(state)
