"""Free rolls, and cutting and revealing the sealed dice."""

from collections.abc import Container
from typing import TYPE_CHECKING, Annotated, Self

from rules.common.cast import CastRules
from rules.common.entries import Entry, Sign
from rules.common.palette import roll_named, rolls_of
from rules.common.references import Loss, Reference, filled_in, read_references
from rules.engine.commands import Command, Context, Kind, Param, Takes
from rules.engine.events import Args, Cut, Overt
from rules.engine.state import B, S, State
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import GM, NameOrGm
from rules.notation.labels import label_in
from rules.notation.outcome import Rolled
from rules.notation.systems import BCDICE
from rules.refusal import Refused
from rules.words.visible import as_seen, require_visible

if TYPE_CHECKING:
    from rules.notation.rolls import Request

_MOST_LISTED = 12


def _read_expression(word: str, context: Context) -> str:
    try:
        return _read_dice(word, context)
    except Refused as refusal:
        if refusal.key != "not-a-roll":
            raise
        if not (named := roll_named(word.strip(), context)):
            raise Refused(refusal.key, word=word.strip(), rolls=list(rolls_of(context))[:_MOST_LISTED]) from None
    return _read_dice(named, context)


def _read_dice(word: str, context: Context) -> str:
    from rules.notation import rolls  # Most commands never need it, and start sooner without it.

    filled = read_references(word, context)
    system = BCDICE.value_in(context.state.board.house)
    rolls.require_no_spaces(filled, system)
    if rolls.parse_roll(filled, system).secret:
        context.options["secret"] = True
    return word.strip()


def _read_phrase(word: str, context: Context) -> str:
    """Spellings that look alike must cut alike, or the GM could try each and keep the best."""
    if as_seen(require_visible(word)) != word:
        context.args["normalised"] = True
    return word


@record
class Roll(Args):
    who: NameOrGm
    expression: Annotated[str, Param(Kind("EXPRESSION", _read_expression, rolls_of), Takes.WORDS)]
    lose: Loss = None
    uses: tuple[Reference, ...] = ()

    @property
    def further_names(self) -> tuple[str, ...]:
        return tuple(use.who for use in self.uses)

    @property
    def decides_for(self) -> tuple[str, ...]:
        return self.who, *(self.lose or ())[:1]

    @property
    def skill(self) -> str:
        return label_in(" ".join(self.expression.split()[1:]))

    def veiled(self, hidden: Container[str]) -> Self:
        """A hidden character's dice are part of its sheet, even when they are typed out."""
        return self.but(expression="", uses=()) if self.who in hidden or self.who == GM else self


@record
class CutDice(Overt):
    who: NameOrGm
    phrase: Annotated[str, Param(Kind("PHRASE", _read_phrase), Takes.WORDS)]
    normalised: bool = False


def request_in(state: State, args: Roll) -> "Request":
    from rules.notation import rolls

    return rolls.parse_roll(filled_in(args.expression, args.uses, state), BCDICE.value_in(state.board.house))


def roll_command(cast: CastRules[S, B]) -> Command:
    def roll(table: Table[S, B], args: Roll) -> Rolled:
        rolled = request_in(table.state, args).roll(table.faces, args.who)
        if args.lose:
            if rolled.total is None:
                raise Refused("no-total-to-lose")
            lose(table, cast, args.lose, rolled.total)
        return rolled

    return Command("roll", Roll, roll, Rolled, for_players=True)


def lose(table: Table[S, B], cast: CastRules[S, B], loss: tuple[str, str], total: int) -> None:
    """It stops at the number's floor, since a refusal that hung on the faces would be a free reroll."""
    who, name = loss
    sheet = table.sheets[who]
    key = sheet.number_key(name)
    value = sheet.get(key) if name in sheet.free_numbers() or name in sheet.of_the_game() else None
    if type(value) is not int:
        raise Refused("not-on-sheet", who=who, word=name)
    amount = max(min(total, value - sheet.least(key)), 0)
    if name in sheet.free_numbers() and not sheet.private:  # No game has rules about its free numbers.
        table.put(who, key, value - amount, "effect")
    else:
        cast.change(table, who, [Entry(key, Sign.TAKE, amount)], "effect")


def _cut(table: Table, args: CutDice) -> None:
    _require_sealed(table, args)
    table.events.append(Cut(as_seen(args.phrase) if args.normalised else args.phrase))


def _require_sealed(table: Table, _: Args) -> None:
    if not table.has_sealed_dice():
        raise Refused("not-sealed")


CUT = Command("cut", CutDice, _cut, public=True, for_players=True)
REVEAL = Command("reveal", Args, _require_sealed, public=True)  # The seeds are the recorder's to add.
