"""A character from a file, and the rolls that a sheet has by name, as in a chat palette."""

from collections.abc import Mapping
from typing import Annotated

from rules.common.cast import CastRules, Character, FirstEntries, check_new_names, read_new_name
from rules.common.entries import Entry, Sign
from rules.engine.commands import Command, Context, Kind, option
from rules.engine.entries import Group
from rules.engine.sheets import Sheet
from rules.engine.state import B, S
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import GM
from rules.notation.labels import label_in
from rules.refusal import Refused
from rules.words.spelling import find

ROLLS = Group("=roll:")


@record
class FromFile(Character):
    """The recorder reads the file into the other arguments, and leaves its path out of the record."""

    who: Annotated[str, Kind("NAME", read_new_name)] = ""
    entries: FirstEntries = ()  # Again, to come after the name.
    from_: Annotated[str | None, option(Kind("PATH", lambda word, _: word))] = None
    left_out: tuple[str, ...] = ()  # What the file had that a sheet cannot take.


def _check(context: Context, args: FromFile) -> None:
    if args.from_ is None:
        if not args.who:
            raise Refused("missing-argument", missing="NAME", usage="character NAME KEY=VALUE...")
        check_new_names(context, args)


def character_command(cast: CastRules[S, B]) -> Command:
    """`character`, with --from."""
    plain = next(command for command in cast.commands() if command.args is Character)

    def add(table: Table[S, B], args: FromFile) -> None:
        if not args.who:
            raise Refused("no-odds-for", command=plain.name)  # Only `odds` gets here with the file unread.
        plain.rule(table, args)
        if args.left_out:
            table.note("left-out", lines=args.left_out)

    return Command(plain.name, FromFile, add, check=_check, concerns=lambda *_: (), makes_sheets=True)


def for_the_palette(entry: Entry, sheet: Sheet, palette: Mapping[str, str]) -> Entry:
    """An entry with a roll's name replaces that roll. A new number of that name would only seem to."""
    name = find(entry.key, palette)
    if name is None or (entry.key in sheet.shown() and not isinstance(entry.value, str)):
        return entry
    if entry.sign is not Sign.SET or not (entry.value is None or isinstance(entry.value, str)):
        raise Refused("is-a-roll", key=name, roll=palette[name].split()[0])
    return Entry(ROLLS.prefix + name, Sign.SET, entry.value and f"{entry.value} 【{name}】")


def rolls_of(context: Context) -> Mapping[str, str]:
    who = context.name()
    return {} if who == GM else context.state.sheets[who].named_rolls()


def roll_named(word: str, context: Context) -> str | None:
    """The roller's roll of this name, with any further words as more comment."""
    rolls = rolls_of(context)
    first, *comment = word.split() or [""]
    if name := find(word, rolls) or find(label_in(word), rolls):
        return rolls[name]
    return " ".join([rolls[name], *comment]) if (name := find(first, rolls)) else None
