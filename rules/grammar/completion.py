"""What may come next in a command that is half typed."""

from rules.engine.commands import Command, Context, Takes
from rules.engine.state import State
from rules.grammar.line import Line
from rules.grammar.options import ENGINE_OPTIONS, option_at, option_names
from rules.grammar.parsing import Grammar, cut_words, store
from rules.refusal import Refused


def offers(grammar: Grammar, state: State, line: Line, start: int = 0) -> list[str]:
    """The words that may follow the whole words of `line`, whose command begins at word `start`."""
    if len(line.words) == start:
        return grammar.names.spellings()
    try:
        return _arguments(grammar.command(line, start), Context(grammar.game, state), line, start)
    except Refused:  # What is typed so far is wrong, or lacks a name that the next word depends on.
        return []


def _arguments(command: Command, context: Context, line: Line, start: int) -> list[str]:
    signature = command.signature
    options = {} if signature.takes_text else {**signature.options, **ENGINE_OPTIONS}
    last = option_at(line, len(line.words) - 1, command, context.dialect) if options else None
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
        return command.results.spellings() if command.results else []
    if open_option:
        return list(open_option.kind.offer(context))
    following = list(params[0].kind.offer(context)) if params else []
    names = option_names(command, context.dialect.catalogue).spellings() if options else []
    return following + [f"--{name}" for name in names] if len(words) >= signature.required else following
