"""The options that belong to the engine rather than to any one rule."""

import re
from typing import Annotated

from rules.engine.commands import FLAG, SIGNATURES, Context, Kind, Takes, option
from rules.engine.events import Args, Choice
from rules.engine.values import record
from rules.grammar.faces import read_faces
from rules.grammar.kinds import PLAIN, read_owner
from rules.words.spelling import split_pair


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


@record
class Options(Args):
    faces: Annotated[str | None, option(Kind("LIST", lambda word, _: read_faces(word)))] = None
    choose: Annotated[
        tuple[Choice, ...], option(Kind("[WHO:]KEY=VALUE", _read_choice, offer_answers), Takes.SEVERAL)
    ] = ()
    ruled: Annotated[str | None, option(Kind("RESULT", PLAIN.read))] = None
    why: Annotated[str | None, option(PLAIN)] = None
    secret: Annotated[bool, FLAG] = False


NO_OPTIONS = Options()
ENGINE_OPTIONS = SIGNATURES[Options].options
