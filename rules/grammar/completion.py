"""What may come next in a command that is half typed."""

from typing import NamedTuple

from rules.engine.commands import Command, Context, Param, Takes
from rules.engine.state import State
from rules.grammar.line import Line
from rules.grammar.options import ENGINE_OPTIONS, option_at, option_names
from rules.grammar.parsing import Grammar, cut_words, store
from rules.refusal import Refused


class Next(NamedTuple):
    param: Param | None  # None once the command has all its plain words.
    values: list[str]
    may_take_options: bool = False


def offers(grammar: Grammar, state: State, line: Line, start: int = 0) -> list[str]:
    """The words that may follow the whole words of `line`, whose command begins at word `start`."""
    if len(line.words) == start:
        return grammar.names.spellings()
    try:
        command = grammar.command(line, start)
        _, values, may_take_options = next_argument(command, Context(grammar.game, state), line, start)
    except Refused:  # What is typed so far is wrong, or lacks a name that the next word depends on.
        return []
    names = option_names(command, grammar.game.catalogue).spellings() if may_take_options else []
    return values + [f"--{name}" for name in names]


def next_argument(command: Command, context: Context, line: Line, start: int = 0) -> Next:
    signature = command.signature
    last = None if signature.takes_text else option_at(line, len(line.words) - 1, command, context.dialect)
    open_option = last[0] if last and last[1] is None else None
    if open_option and open_option.takes is Takes.NOTHING:
        open_option = None
    whole = Line([line.word(index) for index in range(len(line.words) - bool(open_option))])
    words, _ = cut_words(command, whole, start + 1, context)
    params = list(signature.params)
    for word in words:
        if not params or params[0].takes not in (Takes.ONE, Takes.SEVERAL):
            break
        store(context.args, params[0], word, context)
        if params[0].takes is Takes.ONE:
            params.pop(0)
    if open_option is ENGINE_OPTIONS["--ruled"]:
        return Next(open_option, command.results.spellings() if command.results else [])
    param = open_option or next(iter(params), None)
    may_take_options = not (open_option or signature.takes_text) and len(words) >= signature.required
    return Next(param, list(param.kind.offer(context)) if param else [], may_take_options)
