"""A verb that ends in a table command, whose options and text are not click's to read."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import Verb, plain_option
from ledger.errors import FileProblem
from rules.common.corrections import AMEND
from rules.common.talk import NOTE, RULING, SAY
from rules.games import GAMES, load_game
from rules.grammar.kinds import is_action_number
from rules.grammar.parsing import grammar_of
from rules.words.vocabulary import Vocabulary
from sessions.reading.view import View
from sessions.reading.viewers import EVERYONE

_WORDS = "tosslog.words"
_TEXT_COMMANDS = Vocabulary("command", tuple(command.name for command in (SAY, NOTE, RULING)))
_AMEND = Vocabulary("command", (AMEND.name,))


class TableVerb(Verb):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {name: option for option in self.options(ctx) for name in option.opts}
        own: list[str] = []
        words: list[str] = []
        file = None
        remaining = iter(args)
        for word in remaining:
            if _in_text(words) and not (word == "--help" and len(words) == 1):
                words.append(word)
            elif option := options.get((spelt := plain_option(word)).partition("=")[0].lower()):
                own += [word] if option.is_flag or "=" in spelt else [word, *islice(remaining, 1)]
            elif word == "--" and not words:
                continue
            elif file is None or (not words and word.startswith("--")):
                own.append(word)
                file = file if word.startswith("--") else word
            else:
                words.append(word)
        ctx.meta[_WORDS] = file, words
        return super().parse_args(ctx, own)

    def get_help(self, ctx: click.Context) -> str:
        """For `record FILE attack --help`. With no session to name the game, every game that has the command."""
        from sessions.telling.help import command_help, command_list

        file, typed = ctx.meta.get(_WORDS, (None, []))
        ui: Ui = ctx.obj
        played = None
        with suppress(FileProblem), View.open(Path(file or ""), EVERYONE) as view:
            played = view.game
        pages = dict.fromkeys(
            command_help(ui.words.for_game(game), game.commands[name])
            for game in ([played] if played else map(load_game, GAMES))
            if (name := grammar_of(game).names.get(typed[0] if typed else file or ""))
        )
        if pages:
            return "\n\n".join(pages)
        general = super().get_help(ctx)
        return f"{general}\n{command_list(ui.words.for_game(played), played)}" if played else general


def _in_text(words: list[str]) -> bool:
    if len(words) == 1 and len(words[0].split()) > 1:  # The whole command came as one word.
        return False
    first, second, *_ = [*(word for word in " ".join(words[:3]).split() if not is_action_number(word)), "", ""]
    return bool(_TEXT_COMMANDS.get(second if _AMEND.get(first) else first))


def table_words() -> list[str]:
    """The table command after FILE, as the shell cut it."""
    words: list[str] = click.get_current_context().meta[_WORDS][1]
    return words
