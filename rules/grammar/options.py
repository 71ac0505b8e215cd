"""The options that belong to the engine rather than to any one rule."""

import re
from functools import cache
from typing import Annotated

from rules.engine.commands import FLAG, SIGNATURES, Command, Context, Dialect, Kind, Param, Takes, option
from rules.engine.events import Args, Choice
from rules.engine.values import record
from rules.grammar.faces import read_faces
from rules.grammar.kinds import PLAIN, read_owner, read_player
from rules.grammar.line import Line
from rules.words.catalogue import Catalogue
from rules.words.spelling import is_near, split_list, split_pair, unknown
from rules.words.vocabulary import Vocabulary


def read_answer(key: str, word: str, context: Context) -> str:
    return str(context.dialect.questions[key].kind.read(word, context))


def offer_answers(context: Context) -> list[str]:
    questions = context.dialect.questions.items()
    return [f"{key}={value}" for key, answers in questions for value in answers.kind.offer(context)]


def _read_choice(word: str, context: Context) -> Choice:
    owned = re.fullmatch("(.+[:：][^:：=＝]+)[=＝](.*)", word)  # WHO may hold an = of its own.
    name, value = owned.groups() if owned else split_pair(word)
    who, name = read_owner(name, context)
    key = context.dialect.question_keys.read(name)
    return Choice(key, read_answer(key, value, context), who)


def _read_players(word: str, context: Context) -> tuple[str, ...]:
    return tuple(dict.fromkeys(read_player(name, context.state) for name in split_list(word) or [word]))


def _offer_players(context: Context) -> list[str]:
    return list(context.state.board.players)


@record
class Options(Args):
    faces: Annotated[str | None, option(Kind("LIST", lambda word, _: read_faces(word)))] = None
    choose: Annotated[
        tuple[Choice, ...], option(Kind("[WHO:]KEY=VALUE", _read_choice, offer_answers), Takes.SEVERAL)
    ] = ()
    ruled: Annotated[str | None, option(Kind("RESULT", PLAIN.read))] = None
    why: Annotated[str | None, option(PLAIN)] = None
    secret: Annotated[bool, FLAG] = False
    for_: Annotated[tuple[str, ...], option(Kind("PLAYER,...", _read_players, _offer_players))] = ()
    for_sheet: bool = False  # Whether it is secret only because it concerns a hidden sheet.
    secrecy_typed: bool = False


NO_OPTIONS = Options()
ENGINE_OPTIONS = SIGNATURES[Options].options
SECRECY = ("secret", "for")  # The options that say who sees an action.


@cache
def option_names(command: Command, catalogue: Catalogue) -> Vocabulary[str]:
    """Without their dashes."""
    return Vocabulary("option", tuple(name[2:] for name in (*command.signature.options, *ENGINE_OPTIONS)), catalogue)


def option_at(line: Line, index: int, command: Command, dialect: Dialect) -> tuple[Param, str | None] | None:
    """The option that this word names, in any language, with any value after its `=`."""
    spelt = line.option(index)
    if spelt is None:
        return None
    name, value = spelt
    options, names = {**ENGINE_OPTIONS, **command.signature.options}, option_names(command, dialect.catalogue)
    if option := options.get(name) or options.get(f"--{names.get(name[2:])}"):
        return option, value
    refusal = unknown("option", name, [f"--{spelling}" for spelling in names.spellings()])
    # In Japanese a pause is typed with the same keys, as in a title like ーー序章ーー.
    if name.isascii() or any(is_near(name[2:], known, 0.5) for known in names.spellings()):
        raise refusal
    return None
