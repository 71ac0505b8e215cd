"""What every verb shares: help and usage errors in the user's language, and the common options."""

import re
from collections.abc import Callable
from glob import glob
from pathlib import Path
from typing import Any

import click

from cli.ui import Ui
from rules.grammar.line import read_option
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from rules.words.spelling import fold
from sessions.reading.viewers import EVERYONE, THE_GM

FILE = click.Path(path_type=Path, readable=False)  # Opening it gives a clearer cause than click's own check.


def _set_language(ctx: click.Context, _: click.Parameter, language: str | None) -> None:
    if language and ctx.obj:
        ctx.obj.use(language=language)


def _expand(ctx: click.Context, _: click.Parameter, paths: list[Path]) -> list[Path]:
    """Windows shells leave `*.tosslog` to the program."""
    return [
        found for path in paths for found in ([] if path.exists() else sorted(map(Path, glob(str(path))))) or [path]
    ]


language_option = click.option(
    "--lang", type=click.Choice(LANGUAGES, False), is_eager=True, expose_value=False, callback=_set_language
)
json_option = click.option("--json", "as_json", is_flag=True)
viewer_option = click.option("--gm", "viewer", is_flag=True, callback=lambda _, __, gm: THE_GM if gm else EVERYONE)
file_argument = click.argument("file", type=FILE)
files_argument = click.argument("files", type=FILE, nargs=-1, required=True, metavar="FILE", callback=_expand)


def plain_option(word: str) -> str:
    """`ーーａｔ＝3` as `--at=3`. Any other word is left alone."""
    spelt = None if word.isascii() else read_option(word)
    return word if spelt is None else spelt[0] if spelt[1] is None else f"{spelt[0]}={spelt[1]}"


def verb_named(name: str, cls: type["Verb"] | None = None) -> Callable[[Callable[..., int | None]], click.Command]:
    """The function is given the Ui first, and may return an exit status."""
    return lambda function: click.command(name, cls=cls or Verb)(language_option(click.pass_obj(function)))


class Verb(click.Command):
    """Its help is the wording's `verb.NAME`, `verb.NAME.example`, and `option.NAME.OPTION` or `option.OPTION`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.token_normalize_func = fold
        return super().parse_args(ctx, list(map(plain_option, args)))

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.is_eager = False  # So that --lang applies wherever it stands.
        return option

    def get_help(self, ctx: click.Context) -> str:
        from cli.help import verb_help

        return verb_help(ctx.obj.words, self, ctx)


class Point(click.ParamType):  # type: ignore[type-arg]
    """`N` or `N.K`: after action N, or after its Kth event."""

    name = "N[.K]"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[int, int | None]:
        match = re.fullmatch(r"#?([0-9]{1,12})(?:\.([0-9]{1,9}))?", fold(str(value)))
        if not match:
            self.fail("", param, ctx)
        return int(match[1]), None if match[2] is None else int(match[2])


class ActionNumber(click.ParamType):  # type: ignore[type-arg]
    name = "N"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number, place = Point().convert(value, param, ctx)
        if place is not None:
            self.fail("", param, ctx)
        return number


def usage_message(ui: Ui, error: click.UsageError) -> str:
    """click words its errors in English only, so they are worded again from their parts."""
    words, command = ui.words, error.ctx.command_path if error.ctx else "tosslog"
    if isinstance(error, click.BadParameter) and error.param:
        param = error.param
        name = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
        form = list(param.type.choices) if isinstance(param.type, click.Choice) else param.type.name
        cause = words(
            "usage.missing" if isinstance(error, click.MissingParameter) else "usage.bad", name=name, form=form
        )
    elif isinstance(error, click.NoSuchOption):
        cause = words.problem(Refused("unknown", what="option", word=error.option_name, near=error.possibilities))
    elif isinstance(error, click.BadOptionUsage):
        cause = words(
            "error.needs-value" if "requires" in error.message else "error.takes-no-value", option=error.option_name
        )
    else:
        cause = words("usage.extra", words=error.message.partition("(")[2].removesuffix(")") or error.message)
    return words("usage.hint", cause=cause, command=command)
