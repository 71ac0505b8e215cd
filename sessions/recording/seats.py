"""What a player may record from their own device: their characters' actions, talk and answers.

Their line is read against the sheets that they can see, so that no refusal tells them of any other.
"""

from collections.abc import Iterable

from attrs import evolve

from rules.engine.events import FACES, SHAKE, Answered, Declared
from rules.engine.state import State
from rules.grammar.line import Line
from rules.grammar.parsing import Parsed, grammar_of
from rules.refusal import Refused
from sessions.events import Dice
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.recording import declaring


class NotTheirs(Refused):
    """It may be a good command, but is not this player's to give."""


def characters_of(state: State, player: str) -> list[str]:
    """A hidden sheet is the GM's to play, whoever it was given to."""
    plays = state.board.players.get(player, ())
    return [who for who in plays if who in state.sheets and not (state.is_hidden(who) or state.sheets[who].masked)]


def is_for(view: View, state: State, waiting: Action | None, player: str) -> bool:
    """Whether the open question is theirs to answer. The action is as they see it."""
    if not (waiting and (question := waiting.question)):
        return False
    if question.key == SHAKE:
        return question.who == player
    is_for_the_gm = question.key == FACES and view.opened.dice is not Dice.TABLE
    return question.who in characters_of(state, player) and not is_for_the_gm


def read_for(view: View, seen: State, line: Line, player: str) -> Parsed:
    grammar = grammar_of(view.game)
    if not (command := grammar.command(line)).for_players:
        raise NotTheirs("gms-command", command=command.name)
    try:
        parsed = _, args, options = grammar.parse_as(command, line, seen)
    except Refused as refusal:
        if refusal.key == "odds-on-secret":
            raise NotTheirs("rests-on-hidden") from None
        raise
    given = {f"--{key}": getattr(options, key) for key in ("ruled", "secret")}
    given |= {
        spelling: getattr(args, one.key) for spelling, one in command.signature.options.items() if not one.for_players
    }
    given["--faces"] = options.faces is not None and view.opened.dice is not Dice.TABLE
    if option := next((spelling for spelling, value in given.items() if value), None):
        raise NotTheirs("gms-option", option="--for" if options.for_ else option)
    own = characters_of(seen, player)
    choosers = (
        choice.who or (None if view.game.questions[choice.key].anyone else args.actor) for choice in options.choose
    )
    for who in (*args.decides_for, *choosers):
        if who not in own:
            raise NotTheirs("not-their-character", who=who, own=own)
    return parsed


def declaration(view: View, state: State, line: Line, player: str, now: int) -> Declared:
    parsed = read_for(view, state.for_players(), line, player)
    if parsed.command.must_be_secret(state, parsed.args):
        raise NotTheirs("rests-on-hidden")
    return evolve(declaring.declaration(view.game, parsed, now), by=player)


def reply(view: View, state: State, waiting: Action | None, line: Line, player: str) -> Answered:
    seen = state.for_players()
    if waiting and waiting.has_secret_rows:
        waiting = view.for_player(player).action(waiting.number)
    question, _, _ = declaring.require_open(view.game, seen, waiting, line)
    if not is_for(view, seen, waiting, player):
        raise NotTheirs("not-their-question")
    answer = declaring.reply(view.game, seen, waiting, line)
    if answer.faces and view.opened.dice is not Dice.TABLE:
        raise NotTheirs("gms-option", option="--faces")
    if question.options and answer.value not in question.options:
        raise Refused("not-on-offer", value=answer.value, question=question.key, options=list(question.options))
    return evolve(answer, by=player)


def require_no_other_players(state: State, player: str, tossers: Iterable[str]) -> None:
    """A player may type in what the GM tossed in the open, but another player gives their own faces."""
    own = characters_of(state, player)
    for who in tossers:
        if who not in own and any(who in plays for plays in state.board.players.values()):
            raise NotTheirs("not-their-character", who=who, own=own)
