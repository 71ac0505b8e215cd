"""Help for the table commands, from their descriptions and the wording.

They are not click's commands, and its formatter would count a Japanese name as half its width.
"""

from rules.common.commands import SESSION_COMMANDS
from rules.engine.commands import Command, Param, Takes
from rules.engine.game import Game
from rules.grammar.options import ENGINE_OPTIONS
from rules.grammar.parsing import grammar_of, usage
from rules.words.catalogue import ENGLISH, LANGUAGES
from sessions.telling.layout import columns
from sessions.telling.wording import Wording


def _section(title: str, rows: list[list[str]]) -> list[str]:
    return ["", f"{title}:", *(f"  {line}" for line in columns(rows))] if rows else []


def command_list(words: Wording, game: Game) -> str:
    names, others = grammar_of(game).names, LANGUAGES[1:] if words.language == ENGLISH else [words.language]
    rows = [
        [name, *(names.name(name, language) for language in others), words.raw(f"help.{name}").partition("\n")[0]]
        for name in game.commands
    ]
    return "\n".join(_section(words("help.commands"), rows))


def command_help(words: Wording, command: Command) -> str:
    def describe(option: Param) -> list[str]:
        spelling = ", ".join(dict.fromkeys((words.form(option.spelling, "option"), option.spelling)))
        if option.takes is not Takes.NOTHING:
            spelling += f" {words.form(option.kind.label, 'spelling')}"
        return [spelling, words.raw(words.first(f"flag.{command.name}.{option.spelling}", f"flag.{option.spelling}"))]

    shared = (
        ["--why"] if command.public else ["--secret", "--for"] if command.signature.takes_text else list(ENGINE_OPTIONS)
    )
    if command in SESSION_COMMANDS and not command.public:
        shared = []
    options = [
        *command.signature.options.values(),
        *(ENGINE_OPTIONS[name] for name in shared if name != "--ruled" or command.results),
    ]
    return "\n".join(
        [
            f"{words('help.usage')}: {words.form(usage(command), 'spelling')}",
            "",
            words.raw(f"help.{command.name}"),
            *_section(words("help.options"), [describe(option) for option in options]),
            *_section(
                words("help.example"), [[line] for line in words.raw(f"help.{command.name}.example").splitlines()]
            ),
        ]
    )
