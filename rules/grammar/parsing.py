"""One grammar for the shell, the console, scripts and standard input."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.common.commands import CHOICE
from rules.engine.commands import ANY, FLAG, MANY, ONE, OPTIONAL, TEXT, WORDS, Command, Context, Kind, Param
from rules.engine.events import Facts
from rules.engine.game import Game
from rules.engine.state import State
from rules.grammar.faces import looks_like_faces, read_faces
from rules.grammar.kinds import PLAIN
from rules.grammar.line import Line
from rules.grammar.slips import find_slip
from rules.refusal import Refused
from rules.words.spelling import Vocabulary, find, unknown

# Options that belong to the engine rather than to any one rule.
ENGINE_OPTIONS = {
    param.option: param
    for param in (
        Param("faces", Kind("LIST", lambda word, _: read_faces(word))),
        Param("choose", CHOICE, ANY),
        Param("ruled", Kind("RESULT", PLAIN.read)),
        Param("why", PLAIN),
        Param("secret"),
    )
}

Given = list[tuple[Param, str]]


class Parsed(NamedTuple):
    command: Command
    args: Facts
    engine: Facts  # The values of ENGINE_OPTIONS, by key.


class Grammar:
    def __init__(self, game: Game, commands: Iterable[Command]) -> None:
        self.game = game
        self.commands = {command.name: command for command in commands}
        self.names = Vocabulary("command", {name: command.japanese for name, command in self.commands.items()})

    def command(self, line: Line, index: int = 0) -> Command:
        if index >= len(line.words):
            raise Refused("no-command")
        return self.commands[self.names.read(line.word(index))]

    def parse(self, line: Line, state: State, start: int = 0) -> Parsed:
        """Reads the command that begins at word `start`, with every name and term in its one true form."""
        command = self.command(line, start)
        words, given = (_cut_text if command.takes_text else cut_words)(command, line, start + 1, state)
        _require_no_slip(command, words, given)
        context = Context(self.game, state)
        engine = context.engine
        _read_params(command, words, context)
        for option, word in given:
            store(context.args if option.option in command.options else engine, option, word, context)
        if command.check:
            command.check(context)
        if engine:
            _check_engine_options(command, engine)
        return Parsed(command, context.args, engine)


def cut_words(command: Command, line: Line, index: int, state: State) -> tuple[list[str], Given]:
    """Separates the plain words from the options."""
    words: list[str] = []
    given: Given = []
    end = len(line.words)
    while index < end:
        spelt = line.option(index)
        index += 1
        if spelt is None:
            words.append(line.word(index - 1))
            continue
        name, value = spelt
        option = command.options.get(name) or ENGINE_OPTIONS.get(name)
        if option is None:
            raise unknown("option", name, [*command.options, *ENGINE_OPTIONS])
        if option.takes == FLAG:
            if value is not None:
                raise Refused("takes-no-value", option=name)
        elif value is None:
            if index == end or line.option(index):
                raise Refused("needs-value", option=name)
            value, index = line.word(index), index + 1
        if name == "--faces" and len(words) >= command.required:
            # People leave out the quotes in `--faces H HHT`.
            while index < end and looks_like_faces(line.words[index]) and not find(line.words[index], state.sheets):
                value, index = f"{value} {line.words[index]}", index + 1
        given.append((option, value or ""))
    return words, given


def _cut_text(command: Command, line: Line, index: int, state: State) -> tuple[list[str], Given]:
    """For commands that end in text, where only a --secret right after the verb is an option."""
    given: Given = []
    if index < len(line.words) and line.option(index) == ("--secret", None):
        given.append((ENGINE_OPTIONS["--secret"], ""))
        index += 1
    text_start = min(index + len(command.params) - 1, len(line.words))
    words = [line.word(place) for place in range(index, text_start)]
    if text := line.rest(text_start):
        words.append(text)
    return words, given


def _require_no_slip(command: Command, words: list[str], given: Given) -> None:
    """Whoever wrote something like the flag wanted the command hidden, and publishing cannot be undone."""
    if any(option.key == "secret" for option, _ in given):
        return
    for text in (words[-1] if command.takes_text and words else " ".join(words), *(value for _, value in given)):
        if slip := find_slip(text):
            raise Refused("always-public" if command.public else "misplaced-secret", command=command.name, word=slip)


def _read_params(command: Command, words: list[str], context: Context) -> None:
    if len(words) < command.required:
        raise Refused("missing-argument", missing=command.params[len(words)].kind.label, usage=usage(command))
    used = 0
    for param in command.params:
        left = words[used:]
        if param.takes in (ONE, OPTIONAL, TEXT):
            left = left[:1]
        used += len(left)
        for word in [" ".join(left)] if param.takes == WORDS else left:
            store(context.args, param, word, context)
    if used < len(words):
        raise Refused("extra-argument", word=words[used], usage=usage(command))


def store(into: Facts, param: Param, word: str, context: Context) -> None:
    """A word that reads as None leaves no argument."""
    value = True if param.takes == FLAG else param.kind.read(word, context)
    if value is None:
        return
    if param.takes in (MANY, ANY):
        into.setdefault(param.key, []).append(value)
    elif into.setdefault(param.key, value) is not value:
        raise Refused("given-twice", option=param.option)


def _check_engine_options(command: Command, engine: Facts) -> None:
    if command.public and engine.get("secret"):
        raise Refused("always-public", command=command.name)
    if "ruled" in engine:
        if command.results is None:
            raise Refused("no-result-to-rule", command=command.name)
        engine["ruled"] = command.results.read(engine["ruled"])
        if not engine.get("why", "").strip():
            raise Refused("ruled-needs-why")


def usage(command: Command) -> str:
    forms = {OPTIONAL: "[{}]", MANY: "{}...", ANY: "[{}]..."}
    return " ".join(
        [command.name, *(forms.get(param.takes, "{}").format(param.kind.label) for param in command.params)]
    )
