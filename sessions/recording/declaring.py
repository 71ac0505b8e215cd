"""From a typed line to the event that it stands for: a declaration, or an answer."""

from contextlib import suppress
from itertools import chain, islice

from attrs import evolve

from rules.common.commands import SESSION_COMMANDS
from rules.common.corrections import Reply
from rules.engine.commands import Context
from rules.engine.events import FACES, Answered, Declared, How
from rules.engine.game import Game
from rules.engine.state import State, own_effects
from rules.engine.wire import fields_of
from rules.grammar.faces import looks_like_faces, read_faces
from rules.grammar.line import Line
from rules.grammar.options import read_answer
from rules.grammar.parsing import Parsed, grammar_of
from rules.refusal import Refused
from rules.words.spelling import fold
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.reading.viewers import EVERYONE

# What gets recorded after an action before anyone notices that it was wrong.
_ASIDES = frozenset({"say", "note", "ruling", "scene", "next"})
_LOOK_BACK = 50


def declaration(game: Game, parsed: Parsed, now: int | None) -> Declared:
    command, args, given = parsed
    return Declared(
        command.name, args, now, game.revision, given.faces, given.choose, given.ruled, given.why, given.secret
    )


def amendment(view: View, state: State, line: Line, now: int) -> Declared:
    """The command after `amend`, read against the state before the action that it replaces."""
    grammar = grammar_of(view.game)
    if len(line.words) < 2:
        grammar.parse(line, state)
    if (command := grammar.command(line, 1)) in SESSION_COMMANDS:
        raise Refused("cannot-amend-to", command=command.name)
    taken = view.latest_standing(view.last + 1)
    original = taken.declared
    if original.command in _ASIDES and command.name != original.command:
        raise Refused("amend-passes-over", latest=taken.number, likely=_likely_meant(view, taken, command.name))
    if original.secret and command.public:
        raise Refused("always-public", command=command.name)
    declared = declaration(view.game, grammar.parse(line, state.before(own_effects(taken.events)), 1), now)
    # The program draws further faces only if it drew the original's.
    faces = "" if declared.faces is None and original.faces is not None else declared.faces
    return evolve(declared, faces=faces, secret=declared.secret or original.secret, amends=True)


def _likely_meant(view: View, latest: Action, command: str) -> int | None:
    """The last action with this command, or else the last that was more than talk."""
    earlier = [action.seen_by(EVERYONE) for action in islice(view.standing_back(latest.number), 1, _LOOK_BACK)]
    same = (action for action in earlier if action.declared.command == command)
    others = (action for action in earlier if action.declared.command not in _ASIDES)
    return next((action.number for action in chain(same, others)), None)


def reply(game: Game, state: State, waiting: Action | None, line: Line) -> Answered:
    question = waiting and waiting.question
    if not waiting or not question:
        raise Refused("no-question")
    _, args, options = grammar_of(game).parse(line, state)
    assert isinstance(args, Reply)
    if misplaced := fields_of(options).keys() - {"faces"}:
        raise Refused("not-with-answer", option=f"--{min(misplaced)}")
    if args.to is not None and fold(args.to) != waiting.question_id:
        raise Refused("question-closed", given=args.to, open=waiting.question_id)
    if question.key == FACES:
        typed = f"{args.value} {options.faces or ''}".strip()
        if not (faces := looks_like_faces(typed) and read_faces(typed)):
            raise Refused("not-for-secret-question" if waiting.declared.secret else "not-faces", word=args.value)
        return Answered(question.who, FACES, "", How.TYPED, faces)
    value = args.value
    if question.key in game.questions:
        with suppress(Refused):  # The table then refuses it, naming what is on offer.
            value = read_answer(question.key, value, Context(game, state))
    return Answered(question.who, question.key, value, How.TYPED, options.faces or "")
