"""The commands that act on another command."""

from typing import Annotated

from rules.engine.commands import Command, option
from rules.engine.events import Args
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import ACTION, PLAIN, free_words, is_action_number
from rules.grammar.line import Line
from rules.refusal import Refused


@record
class Reply(Args):
    value: Annotated[str, free_words("VALUE")]
    to: Annotated[str | None, option(PLAIN)] = None


@record
class Amend(Args):
    command: Annotated[str, free_words("[N] COMMAND")]


@record
class Undo(Args):
    action: Annotated[int | None, ACTION] = None


def command_start(line: Line) -> int:
    """In a line that starts with `amend`, the place of the word after that and any N."""
    return 2 if len(line.words) > 1 and is_action_number(line.words[1]) else 1


def _not_an_action(table: Table, args: Args) -> None:
    """The recorder takes these apart before any rule runs."""
    raise Refused("not-an-action", command="answer" if isinstance(args, Reply) else "amend")


def _only_takes_back(table: Table, _: Args) -> None:
    """What is taken back depends on the session, whose table does it before any rule runs."""


ANSWER = Command("answer", Reply, _not_an_action)
AMEND = Command("amend", Amend, _not_an_action)
UNDO = Command("undo", Undo, _only_takes_back, public=True)
REDO = Command("redo", Args, _only_takes_back, public=True)
TAKING_BACK = (UNDO.name, REDO.name)
