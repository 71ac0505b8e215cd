"""From a typed line to the event that it stands for: a declaration, or an answer."""

from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from attrs import evolve

from rules.common.cast import check_new_names
from rules.common.commands import SESSION_COMMANDS
from rules.common.corrections import AMEND, Reply, command_start
from rules.common.palette import FromFile
from rules.engine.commands import Context
from rules.engine.events import FACES, SHAKE, Answered, Asked, Declared, How
from rules.engine.game import Game
from rules.engine.state import State
from rules.engine.wire import fields_of
from rules.grammar.faces import looks_like_faces, read_faces
from rules.grammar.kinds import action_number
from rules.grammar.line import Line
from rules.grammar.options import Options, read_answer
from rules.grammar.parsing import Parsed, grammar_of, usage
from rules.refusal import Refused
from rules.words.spelling import fold
from sessions.playing.correcting import amending
from sessions.reading.actions import Action
from sessions.reading.parts import parts_back
from sessions.reading.view import View
from sessions.recording.shaking import shake_given

# What gets recorded after an action before anyone notices that it was wrong.
_ASIDES = frozenset({"say", "note", "ruling", "scene", "next"})
_LOOK_BACK = 50


def declaration(game: Game, parsed: Parsed, now: int | None) -> Declared:
    command, args, given = parsed
    declared = Declared(command.name, args, now, game.revision, given.faces, given.choose, given.ruled, given.why)
    return evolve(declared, secret=True, to=given.for_, for_sheet=given.for_sheet) if given.secret else declared


def with_any_file(game: Game, state: State, parsed: Parsed) -> Parsed:
    args = parsed.args
    if not (isinstance(args, FromFile) and args.from_ is not None):
        return parsed
    from sessions.recording.character_file import with_file  # Most commands start sooner without it.

    args, is_secret = with_file(args, Path(args.from_))
    check_new_names(Context(game, state), args)
    return parsed._replace(
        args=args, options=parsed.options.but(secret=True, for_sheet=True) if is_secret else parsed.options
    )


def amendment(view: View, state: State, line: Line, now: int) -> Declared:
    """The command after `amend`, read against the state before the action that it replaces."""
    grammar = grammar_of(view.game)
    start = command_start(line)
    if len(line.words) <= start:
        raise Refused("missing-argument", missing="COMMAND", usage=usage(AMEND))
    if (command := grammar.command(line, start)) in SESSION_COMMANDS:
        raise Refused("cannot-amend-to", command=command.name)
    target = action_number(line.words[1]) if start > 1 else None
    correction = amending(view, view.last + 1, target)
    assert correction.replaced
    taken = correction.replaced.action
    original = taken.declared
    if target is None and original.command in _ASIDES and command.name != original.command:
        raise Refused("amend-passes-over", latest=taken.number, likely=_likely_meant(view, command.name))
    before = state.copy()
    before.apply(correction.restorations())
    parsed = with_any_file(view.game, before, grammar.parse(line, before, start))
    declared = declaration(view.game, parsed, now)
    if _stays_secret(view, taken):
        if command.public and not declared.secret:
            raise Refused("always-public", command=command.name)
        for_sheet = command.makes_sheets or (command.public and declared.for_sheet and original.for_sheet)
        to = declared.to if parsed.options.secrecy_typed else original.to
        declared = evolve(declared, secret=True, to=to, for_sheet=for_sheet)
    # The program draws further faces only if it drew the original's.
    faces = "" if declared.faces is None and original.faces is not None else declared.faces
    return evolve(declared, faces=faces, amends=True, corrects=target)


def _stays_secret(view: View, taken: Action) -> bool:
    """Unless it was secret only for whom it named, or has been disclosed."""
    original = taken.declared
    command = view.game.commands.get(original.command)
    if not original.secret or (original.for_sheet and command and not command.makes_sheets):
        return False
    return view.for_everyone().action(taken.number).withheld


def _likely_meant(view: View, command: str) -> int | None:
    """The last action with this command, or else the last that was more than talk."""
    players = view.for_everyone()
    earlier = [part.action for part in islice(parts_back(players, players.standing(view.last)), 1, _LOOK_BACK)]
    same = (action for action in earlier if action.declared.command == command)
    others = (action for action in earlier if action.declared.command not in _ASIDES)
    return next((action.number for action in chain(same, others)), None)


def require_open(game: Game, state: State, waiting: Action | None, line: Line) -> tuple[Asked, Reply, Options]:
    """The question that an `answer` is for, with its arguments."""
    question = waiting and waiting.question
    if not waiting or not question:
        raise Refused("no-question")
    _, args, options = grammar_of(game).parse(line, state)
    assert isinstance(args, Reply)
    if args.to is not None and fold(args.to) != waiting.question_id:
        raise Refused("question-closed", given=args.to, open=waiting.question_id)
    return question, args, options


def reply(game: Game, state: State, waiting: Action | None, line: Line) -> Answered:
    question, args, options = require_open(game, state, waiting, line)
    assert waiting
    if misplaced := fields_of(options).keys() - {"faces"}:
        raise Refused("not-with-answer", option=f"--{min(misplaced - {'for_sheet', 'secrecy_typed'}).rstrip('_')}")
    if question.key == SHAKE:
        return shake_given(question, args.value)
    if question.key == FACES:
        typed = f"{args.value} {options.faces or ''}".strip()
        if not (faces := looks_like_faces(typed) and read_faces(typed)):
            raise Refused("not-for-secret-question" if waiting.playing.secret else "not-faces", word=args.value)
        return Answered(question.who, FACES, "", How.TYPED, faces)
    value = args.value
    if question.key in game.questions:
        with suppress(Refused):  # The table then refuses it, naming what is on offer.
            value = read_answer(question.key, value, Context(game, state))
    return Answered(question.who, question.key, value, How.TYPED, options.faces or "")
