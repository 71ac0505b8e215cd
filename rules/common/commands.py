"""A game's whole list of commands."""

from collections.abc import Iterable

from rules.common.cast import CastRules
from rules.common.corrections import AMEND, ANSWER, REDO, UNDO
from rules.common.dice import CUT, REVEAL, roll_command
from rules.common.disclosure import DISCLOSE
from rules.common.names import RENAME
from rules.common.order import Order, next_turn, set_order
from rules.common.players import PLAYER
from rules.common.settings import ALWAYS, HOUSE
from rules.common.talk import NOTE, RULING, SAY, SCENE
from rules.engine.commands import Command
from rules.engine.events import Args
from rules.engine.state import B, S

# These concern the session rather than the game, so they have no odds and cannot be an amendment.
SESSION_COMMANDS: tuple[Command, ...] = (ANSWER, UNDO, REDO, AMEND, CUT, REVEAL, DISCLOSE)


def with_common(cast: CastRules[S, B], own: Iterable[Command] = ()) -> dict[str, Command]:
    """One of the game's own takes the place of a common one with the same name."""
    turns = Command("order", Order, set_order, public=True), Command("next", Args, next_turn)
    common = (*cast.commands(), RENAME, PLAYER, ALWAYS, SAY, NOTE, SCENE, *turns, roll_command(cast), RULING, HOUSE)
    return {command.name: command for command in (*common, *own, *SESSION_COMMANDS)}
