"""Help for the verbs and the table commands, built from their descriptions and the wording."""

from contextlib import suppress
from pathlib import Path

import click

from ledger.errors import FileProblem
from rules.common.commands import SESSION_COMMANDS
from rules.engine.commands import Command, Param, Takes
from rules.engine.game import Game
from rules.games import GAMES, load_game
from rules.grammar.options import ENGINE_OPTIONS
from rules.grammar.parsing import grammar_of, usage
from rules.words.catalogue import ENGLISH, LANGUAGES
from sessions.reading.view import View
from sessions.reading.viewers import EVERYONE
from sessions.telling.layout import columns
from sessions.telling.wording import Wording


def _section(title: str, rows: list[list[str]]) -> list[str]:
    return ["", title, *(f"  {line}" for line in columns(rows))] if rows else []


def _examples(words: Wording, key: str) -> list[str]:
    return _section(words("help.example"), [[line] for line in words.raw(key).split("\n")])


def verb_help(words: Wording, verb: click.Command, ctx: click.Context) -> str:
    name = verb.name
    options = [
        [_spelling(param), words.raw(words.first(f"option.{name}.{param.opts[0]}", f"option.{param.opts[0]}"))]
        for param in verb.get_params(ctx)
        if isinstance(param, click.Option)
    ]
    verbs = verb.list_commands(ctx) if isinstance(verb, click.Group) else []
    return "\n".join(
        [
            words("help.usage", usage=words.raw(f"verb.{name}.usage")),
            "",
            words.raw(f"verb.{name}"),
            *_section(words("help.verbs"), [[one, words.raw(f"verb.{one}").partition("\n")[0]] for one in verbs]),
            *_section(words("help.options"), options),
            *_examples(words, f"verb.{name}.example"),
        ]
    )


def _spelling(option: click.Option) -> str:
    if option.is_flag:
        return option.opts[0]
    choices = "|".join(option.type.choices) if isinstance(option.type, click.Choice) else None
    return f"{option.opts[0]} {option.metavar or choices or option.type.name.upper()}"


def table_help(words: Wording, file: Path | None, typed: list[str], general: str) -> str:
    """For `record FILE attack --help`. With no session to name the game, every game that has the command."""
    games = [load_game(name) for name in GAMES]
    known = False
    with suppress(FileProblem), View.open(file or Path(), EVERYONE) as view:
        games, known = [view.game], True
    asked = typed[0] if typed else str(file or "")
    pages = dict.fromkeys(
        command_help(words.for_game(game), game.commands[name])
        for game in games
        if (name := grammar_of(game).names.get(asked))
    )
    if pages:
        return "\n\n".join(pages)
    return f"{general}\n{command_list(words.for_game(games[0]), games[0])}" if known else general


def command_list(words: Wording, game: Game) -> str:
    names, others = grammar_of(game).names, LANGUAGES[1:] if words.language == ENGLISH else [words.language]
    rows = [
        [name, *(names.name(name, language) for language in others), words.raw(f"help.{name}").partition("\n")[0]]
        for name in game.commands
    ]
    return "\n".join(_section(words("help.commands"), rows))


def command_help(words: Wording, command: Command) -> str:
    def describe(option: Param) -> list[str]:
        spelling = (
            option.spelling
            if option.takes is Takes.NOTHING
            else f"{option.spelling} {words.form(option.kind.label, 'spelling')}"
        )
        return [spelling, words.raw(words.first(f"flag.{command.name}.{option.spelling}", f"flag.{option.spelling}"))]

    shared = ["--why"] if command.public else ["--secret"] if command.signature.takes_text else list(ENGINE_OPTIONS)
    if command in SESSION_COMMANDS and not command.public:
        shared = []
    options = [
        *command.signature.options.values(),
        *(ENGINE_OPTIONS[name] for name in shared if name != "--ruled" or command.results),
    ]
    return "\n".join(
        [
            words("help.usage", usage=words.form(usage(command), "spelling")),
            "",
            words.raw(f"help.{command.name}"),
            *_section(words("help.options"), [describe(option) for option in options]),
            *_examples(words, f"help.{command.name}.example"),
        ]
    )
