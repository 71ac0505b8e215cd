"""One grammar for the shell, the console, scripts and standard input."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

import attrs

from rules.engine.commands import Command, Context, Param, Takes
from rules.engine.events import Args
from rules.engine.game import Game
from rules.engine.state import State
from rules.engine.values import Value
from rules.grammar.faces import looks_like_faces
from rules.grammar.line import Line
from rules.grammar.options import ENGINE_OPTIONS, NO_OPTIONS, SECRECY, Options, option_at, option_names
from rules.grammar.slips import find_slip, has_dash, opening_option
from rules.refusal import Refused
from rules.words.spelling import find
from rules.words.vocabulary import Vocabulary

A = TypeVar("A", bound=Args)
Given = list[tuple[Param, str]]
_ONE_WORD = (Takes.ONE, Takes.TEXT)


class Parsed(NamedTuple):
    command: Command
    args: Args
    options: Options


@attrs.frozen(eq=False, repr=False)
class Grammar:
    game: Game
    names: Vocabulary[str]

    def command(self, line: Line, index: int = 0) -> Command:
        if index >= len(line.words):
            raise Refused("no-command")
        return self.game.commands[self.names.read(line.word(index))]

    def parse(self, line: Line, state: State, start: int = 0, *, loose: bool = False) -> Parsed:
        """Reads the command that begins at word `start`, with every name and term in its one true form."""
        return self.parse_as(self.command(line, start), line, state, start, loose=loose)

    def parse_as(self, command: Command, line: Line, state: State, start: int = 0, *, loose: bool = False) -> Parsed:
        signature = command.signature
        context = Context(self.game, state, loose)
        words, given = (_cut_text if signature.takes_text else cut_words)(command, line, start + 1, context)
        if given or any(map(has_dash, words)):
            _require_no_slip(command, words, given)
        _read_params(command, words, context)
        for option, word in given:
            store(context.args if option.spelling in signature.options else context.options, option, word, context)
        args = _build(command.args, context.args)
        if command.check:
            command.check(context, args)
        concealed = command.must_be_secret(state, args)
        return Parsed(
            command, args, _options(command, context.options, concealed) if context.options or concealed else NO_OPTIONS
        )


@cache
def grammar_of(game: Game) -> Grammar:
    return Grammar(game, Vocabulary("command", tuple(game.commands), game.catalogue))


def _build(kind: Callable[..., A], fields: dict[str, Value]) -> A:
    """Each field's own Kind has read its value."""
    return kind(**fields)


def cut_words(command: Command, line: Line, index: int, context: Context) -> tuple[list[str], Given]:
    """Separates the plain words from the options."""
    words: list[str] = []
    given: Given = []
    end, sheets = len(line.words), context.state.sheets
    if line.is_plain():
        return line.words[index:], given
    while index < end:
        found = option_at(line, index, command, context.dialect)
        if found is None:
            words.append(line.word(index))
            index += 1
            continue
        value, index = _value_of(line, index, *found, command, context)
        if found[0].key == "faces" and len(words) >= command.signature.required:
            # People leave out the quotes in `--faces H HHT`.
            while index < end and looks_like_faces(line.words[index]) and not find(line.words[index], sheets):
                value, index = f"{value} {line.words[index]}", index + 1
        given.append((found[0], value))
    return words, given


def _value_of(
    line: Line, index: int, option: Param, value: str | None, command: Command, context: Context
) -> tuple[str, int]:
    """For the option at this word, with the place of the word after it."""
    if option.takes is Takes.NOTHING and value is not None:
        raise Refused("takes-no-value", option=option.spelling)
    if option.takes is Takes.NOTHING or value is not None:
        return value or "", index + 1
    if index + 1 == len(line.words) or option_at(line, index + 1, command, context.dialect):
        raise Refused("needs-value", option=option.spelling)
    return line.word(index + 1), index + 2


def _cut_text(command: Command, line: Line, index: int, context: Context) -> tuple[list[str], Given]:
    """For commands that end in text, whose only options say who sees it, and come right after the verb."""
    given: Given = []
    while index < len(line.words) and (spelt := line.option(index)):
        name = option_names(command, context.dialect.catalogue).get(spelt[0][2:])
        if name not in SECRECY or (name == "secret" and spelt[1] is not None):
            break
        option = ENGINE_OPTIONS[f"--{name}"]
        value, index = _value_of(line, index, option, spelt[1], command, context)
        given.append((option, value))
    text_start = min(index + len(command.signature.params) - 1, len(line.words))
    words = [line.word(place) for place in range(index, text_start)]
    if text := line.rest(text_start):
        words.append(text)
    return words, given


def _require_no_slip(command: Command, words: list[str], given: Given) -> None:
    """Whoever wrote something like the flag wanted the command hidden, and publishing cannot be undone."""
    if any(option.spelling[2:] in SECRECY for option, _ in given):
        return
    plain = words[-1] if command.signature.takes_text and words else " ".join(words)
    for text in (plain, *(value for _, value in given)):
        if slip := find_slip(text) or (command.signature.takes_text and opening_option(text)):
            raise Refused("always-public" if command.public else "misplaced-secret", command=command.name, word=slip)


def _read_params(command: Command, words: list[str], context: Context) -> None:
    params = command.signature.params
    if len(words) < command.signature.required:
        raise Refused("missing-argument", missing=params[len(words)].kind.label, usage=usage(command))
    used = 0
    for param in params:
        if param.takes not in _ONE_WORD:
            for word in [" ".join(words[used:])] if param.takes is Takes.WORDS else words[used:]:
                store(context.args, param, word, context)
            used = len(words)
        elif used < len(words):
            store(context.args, param, words[used], context)
            used += 1
    if used < len(words):
        raise Refused("extra-argument", word=words[used], usage=usage(command))


def store(into: dict[str, Value], param: Param, word: str, context: Context) -> None:
    """A word that reads as None leaves no argument."""
    value = param.kind.read(word, context)
    if value is None:
        return
    if param.takes is Takes.SEVERAL:
        earlier = into.get(param.key)
        into[param.key] = (*earlier, value) if isinstance(earlier, tuple) else (value,)
    elif into.setdefault(param.key, value) is not value:
        raise Refused("given-twice", option=param.spelling)


def _options(command: Command, fields: dict[str, Value], concealed: bool) -> Options:
    asked_for = "secret" in fields or "for_" in fields
    if asked_for and command.public and not concealed:
        raise Refused("always-public", command=command.name)
    if asked_for or concealed:
        only_a_sheet = command.makes_sheets or (command.public and not fields.keys() & {"why", "for_"})
        fields |= {"secret": True, "for_sheet": only_a_sheet or not asked_for, "secrecy_typed": asked_for}
    options = _build(Options, fields)
    if options.ruled is None:
        return options
    if command.results is None:
        raise Refused("no-result-to-rule", command=command.name)
    ruled = command.results.read(options.ruled)
    if not (options.why or "").strip():
        raise Refused("ruled-needs-why")
    return _build(Options, fields | {"ruled": ruled})


def usage(command: Command) -> str:
    def spelt(param: Param) -> str:
        label = param.kind.label if param.required else f"[{param.kind.label}]"
        return f"{label}..." if param.takes is Takes.SEVERAL else label

    return " ".join([command.name, *map(spelt, command.signature.params)])
