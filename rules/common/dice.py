"""Free rolls, and cutting and revealing the sealed dice."""

from typing import Annotated

from rules.engine.commands import Command, Context, Kind, Param, Takes
from rules.engine.events import Args, Cut
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import NameOrGm
from rules.notation.outcome import Rolled
from rules.refusal import Refused
from rules.words.visible import as_seen, require_visible


def _read_expression(word: str, context: Context) -> str:
    from rules.notation import rolls  # Most commands never need it, and start sooner without it.

    rolls.require_no_spaces(word)
    if rolls.parse_roll(word).secret:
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
    expression: Annotated[str, Param(Kind("EXPRESSION", _read_expression), Takes.WORDS)]


@record
class CutDice(Args):
    who: NameOrGm
    phrase: Annotated[str, Param(Kind("PHRASE", _read_phrase), Takes.WORDS)]
    normalised: bool = False


def _roll(table: Table, args: Roll) -> Rolled:
    from rules.notation import rolls

    return rolls.parse_roll(args.expression).roll(table.faces, args.who)


def _cut(table: Table, args: CutDice) -> None:
    _require_sealed(table, args)
    table.events.append(Cut(as_seen(args.phrase) if args.normalised else args.phrase))


def _require_sealed(table: Table, _: Args) -> None:
    if not table.has_sealed_dice():
        raise Refused("not-sealed")


ROLL = Command("roll", Roll, _roll, Rolled)
CUT = Command("cut", CutDice, _cut, public=True)
REVEAL = Command("reveal", Args, _require_sealed, public=True)  # The seeds are the recorder's to add.
