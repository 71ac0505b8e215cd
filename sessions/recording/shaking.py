"""Asking a player's device for random bytes before a toss, so that whoever has the seed cannot see it coming."""

import re
from collections.abc import Sequence
from itertools import takewhile
from types import MappingProxyType

from rules.engine.commands import names_in
from rules.engine.events import SHAKE, Answered, Asked, Declared, Event, How, Tossed, is_shake
from rules.engine.game import Game
from rules.engine.state import State
from rules.refusal import Refused
from sessions.reading.actions import Action
from sessions.reading.parts import takes_back

SHAKE_SECONDS = 2
_DEFAULTS = "defaults"  # Whoever records the shake plays on, and must know whether questions take their defaults.


def might_draw(game: Game, declared: Declared, first: Event) -> bool:
    """Among secrets, whether a commit draws could give one away. So it is shaken if the players think that it might."""
    if declared.secret:
        return True
    command = game.commands.get(declared.command)
    could_toss = type(first) is Answered or declared.amends or (command is not None and command.may_toss)
    return could_toss and declared.faces is None


def choose_witness(
    state: State, present: Sequence[str], declared: Declared, fresh: Sequence[Event], *, in_the_open: bool
) -> str | None:
    """The tosser's player, else a target's, else any. Among secrets it goes only by what the players were told."""
    names = [event.who for event in fresh if type(event) is Tossed and event.draw is not None] if in_the_open else []
    if not declared.secret:
        if type(first := fresh[0]) is Answered and not state.is_hidden(first.who):
            names.append(first.who)
        names += (who for who in names_in(declared.args) if not state.is_hidden(who))
    giver = fresh[0].by if isinstance(fresh[0], (Declared, Answered)) else None
    present = sorted(present, key=lambda player: player != giver)  # Of two who play one character, the one who acted.
    players = (player for who in names for player in present if who in state.board.players[player])
    return next(players, present[0] if present else None)


def asking(fresh: Sequence[Event], player: str, *, defaults: bool) -> list[Event]:
    """What was declared or answered, with what a correction takes back, and then the question."""
    facts = MappingProxyType({_DEFAULTS: True} if defaults else {})
    return [fresh[0], *takewhile(takes_back, fresh[1:]), Asked(player, SHAKE, (), None, facts)]


def takes_defaults(question: Asked) -> bool:
    return question.facts.get(_DEFAULTS) is True


def shake_given(question: Asked, typed: str) -> Answered:
    if not re.fullmatch("[0-9a-fA-F]{32,256}", typed):
        raise Refused("not-a-shake")
    return Answered(question.who, SHAKE, typed, How.TYPED)


def silence(question: Asked) -> Answered:
    return Answered(question.who, SHAKE, "", How.TYPED)


def played_on(action: Action) -> Action:
    """For one whose shake is over. If it got no further, its faces made it illegal and it was taken back."""
    if is_shake(action.question):
        raise Refused("illegal-once-shaken", action=action.number)
    return action
