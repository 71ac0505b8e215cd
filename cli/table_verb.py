"""A verb that ends in a table command, whose options and text are not click's to read."""

from itertools import islice
from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import Verb, plain_option
from rules.common.corrections import AMEND
from rules.common.talk import NOTE, RULING, SAY
from rules.words.vocabulary import Vocabulary

_WORDS = "tosslog.words"
_TEXT_COMMANDS = Vocabulary("command", tuple(command.name for command in (SAY, NOTE, RULING)))
_AMEND = Vocabulary("command", (AMEND.name,))


class TableVerb(Verb):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {
            name: param for param in self.get_params(ctx) if isinstance(param, click.Option) for name in param.opts
        }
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
        from cli.help import table_help

        file, words = ctx.meta.get(_WORDS, (None, []))
        ui: Ui = ctx.obj
        return table_help(ui.words, file and Path(file), words, super().get_help(ctx))


def _in_text(words: list[str]) -> bool:
    if len(words) == 1 and len(words[0].split()) > 1:  # The whole command came as one word.
        return False
    first, second, *_ = [*" ".join(words[:2]).split(), "", ""]
    return bool(_TEXT_COMMANDS.get(second if _AMEND.get(first) else first))


def table_words() -> list[str]:
    """The table command after FILE, as the shell cut it."""
    words: list[str] = click.get_current_context().meta[_WORDS][1]
    return words
