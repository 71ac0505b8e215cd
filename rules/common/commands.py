"""A game's whole list of commands."""

from collections.abc import Iterable

from rules.common.corrections import AMEND, ANSWER, UNDO
from rules.common.dice import CUT, REVEAL, ROLL
from rules.common.settings import ALWAYS, HOUSE
from rules.common.talk import NOTE, RULING, SAY, SCENE
from rules.engine.commands import Command

COMMON: tuple[Command, ...] = (ALWAYS, SAY, NOTE, SCENE, ROLL, RULING, HOUSE)
# These concern the session rather than the game, so they have no odds and cannot be an amendment.
SESSION_COMMANDS: tuple[Command, ...] = (ANSWER, UNDO, AMEND, CUT, REVEAL)


def with_common(cast: Iterable[Command], own: Iterable[Command] = ()) -> dict[str, Command]:
    """One of the game's own takes the place of a common one with the same name."""
    return {command.name: command for command in (*cast, *COMMON, *own, *SESSION_COMMANDS)}
