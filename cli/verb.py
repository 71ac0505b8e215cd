"""What every verb shares: help and usage errors in the user's language, and the common options."""

import re
import sys
from collections.abc import Callable
from glob import glob
from pathlib import Path
from typing import Any, TypeVar

import click

from rules.grammar.line import read_option
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from rules.words.spelling import fold
from sessions.reading.viewers import THE_GM, Viewer
from sessions.telling.wording import Wording

F = TypeVar("F", bound=Callable[..., int | None])
_PLAYER = "tosslog.player"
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
file_argument = click.argument("file", type=FILE)
files_argument = click.argument("files", type=FILE, nargs=-1, required=True, metavar="FILE", callback=_expand)


def _note_player(ctx: click.Context, _: click.Parameter, player: str | None) -> None:
    ctx.meta[_PLAYER] = player


def _viewer(ctx: click.Context, _: click.Parameter, gm: bool) -> Viewer:
    player: str | None = ctx.meta.get(_PLAYER)
    if gm and player is not None:
        raise Refused("gm-and-for")
    return THE_GM if gm else Viewer(sees_secrets=False, player=player)


def viewer_option(function: F) -> F:
    """Gives the verb a `viewer`, from --gm or --for."""
    player = click.option("--for", metavar="PLAYER", is_eager=True, expose_value=False, callback=_note_player)
    return click.option("--gm", "viewer", is_flag=True, callback=_viewer)(player(function))


def plain_option(word: str) -> str:
    """`ーーａｔ＝3` as `--at=3`. Any other word is left alone."""
    spelt = None if word.isascii() else read_option(word)
    return (
        word if spelt is None or not spelt[0].isascii() else spelt[0] if spelt[1] is None else f"{spelt[0]}={spelt[1]}"
    )


def verb_named(name: str, cls: type["Verb"] | None = None) -> Callable[[Callable[..., int | None]], click.Command]:
    """The function is given the Ui first, and may return an exit status."""
    return lambda function: click.command(name, cls=cls or Verb)(language_option(click.pass_obj(function)))


class Verb(click.Command):
    """Its help is the wording's `verb.NAME`, `.usage` and `.example`, and `option.NAME.OPTION` or `option.OPTION`."""

    allow_extra_args = True  # So that they come back to be named, rather than inside an English sentence.

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.token_normalize_func = fold
        try:
            extra = super().parse_args(ctx, list(map(plain_option, args)))
        except (click.BadParameter, click.NoSuchOption, click.BadOptionUsage) as error:
            raise Refused("usage", cause=self._cause(ctx, error), command=ctx.command_path) from None
        if extra and not (isinstance(self, click.Group) or ctx.resilient_parsing):
            raise Refused("usage", cause=Refused("usage-extra", words=" ".join(extra)), command=ctx.command_path)
        return extra

    def _cause(
        self, ctx: click.Context, error: click.BadParameter | click.NoSuchOption | click.BadOptionUsage
    ) -> Refused:
        if isinstance(error, click.NoSuchOption):
            return Refused("unknown", what="option", word=error.option_name, near=error.possibilities)
        if isinstance(error, click.BadOptionUsage):
            is_flag = any(option.is_flag and error.option_name in option.opts for option in self.options(ctx))
            return Refused("usage-flag" if is_flag else "usage-no-value", option=error.option_name)
        param = error.param
        assert param
        name = param.opts[0] if isinstance(param, click.Option) else param.human_readable_name
        form = list(param.type.choices) if isinstance(param.type, click.Choice) else param.type.name
        return Refused(
            "usage-missing" if isinstance(error, click.MissingParameter) else "usage-bad", name=name, form=form
        )

    def options(self, ctx: click.Context) -> list[click.Option]:
        return [param for param in self.get_params(ctx) if isinstance(param, click.Option)]

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.is_eager = False  # So that --lang applies wherever it stands.
        return option

    def get_help(self, ctx: click.Context) -> str:
        ctx.terminal_width = sys.maxsize  # click wraps by counting characters, and a Japanese one is two columns.
        return super().get_help(ctx)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words: Wording = ctx.obj.words
        formatter.write_usage(ctx.command_path, words.raw(f"verb.{self.name}.usage"), f"{words('help.usage')}: ")

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        _write_lines(formatter, ctx.obj.words.raw(f"verb.{self.name}"))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words: Wording = ctx.obj.words
        if isinstance(self, click.Group):
            with formatter.section(words("help.verbs")):
                formatter.write_dl(
                    [(verb, words.raw(f"verb.{verb}").partition("\n")[0]) for verb in self.list_commands(ctx)]
                )
        with formatter.section(words("help.options")):
            formatter.write_dl(
                (record[0], words.raw(words.first(f"option.{self.name}.{option.opts[0]}", f"option.{option.opts[0]}")))
                for option in self.options(ctx)
                if (record := option.get_help_record(ctx))
            )

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(ctx.obj.words("help.example")):
            _write_lines(formatter, ctx.obj.words.raw(f"verb.{self.name}.example"))


def _write_lines(formatter: click.HelpFormatter, text: str) -> None:
    for line in text.split("\n"):
        formatter.write_text(line)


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


def range_options(function: F) -> F:
    """Gives the verb `first` and `last`."""
    last = click.option("--to", "last", type=ActionNumber())
    return click.option("--from", "first", type=ActionNumber())(last(function))
