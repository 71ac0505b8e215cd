"""The commands that act on another command."""

from typing import Annotated

from rules.engine.commands import Command, option
from rules.engine.events import Args
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import PLAIN, free_words
from rules.refusal import Refused


@record
class Reply(Args):
    value: Annotated[str, free_words("VALUE")]
    to: Annotated[str | None, option(PLAIN)] = None


@record
class Amend(Args):
    command: Annotated[str, free_words("COMMAND")]


def _not_an_action(table: Table, args: Args) -> None:
    """The recorder takes these apart before any rule runs."""
    raise Refused("not-an-action", command="answer" if isinstance(args, Reply) else "amend")


def _undo(table: Table, _: Args) -> None:
    table.take_back()


ANSWER = Command("answer", Reply, _not_an_action)
AMEND = Command("amend", Amend, _not_an_action)
UNDO = Command("undo", Args, _undo, public=True)
