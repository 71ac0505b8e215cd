"""The `tosslog` command: it finds the verb, and turns whatever goes wrong into one message and an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from cli.ui import Ui, default_language
from cli.verb import Verb, language_option
from ledger.errors import FileProblem
from rules.refusal import Refused
from rules.words.spelling import unknown
from sessions.telling.wording import Wording

VERBS = (
    "demo",
    "new",
    "record",
    "serve",
    "state",
    "log",
    "replay",
    "audit",
    "explain",
    "odds",
    "luck",
    "export",
    "import",
)
WRONG_USAGE, INTERRUPTED = 2, 130


class _Verbs(Verb, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(VERBS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in VERBS:
            if ctx.resilient_parsing:
                return None
            raise unknown("verb", cmd_name, VERBS)
        command: click.Command = import_module(f"cli.verbs.{'import_log' if cmd_name == 'import' else cmd_name}").verb
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:
            if not _is_closed_pipe(error):
                raise
            # The reader has seen enough. Only a recording or an audit that was cut short must not claim success.
            return int(ctx.invoked_subcommand in ("record", "audit"))


@click.group("tosslog", cls=_Verbs, invoke_without_command=True)
@language_option
@click.version_option(None, "--version", package_name="tosslog", message="%(prog)s %(version)s")
@click.pass_context
def tosslog(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def run(arguments: Sequence[str]) -> int:
    ui, status = Ui(Wording(default_language())), WRONG_USAGE
    try:
        status = _run_verb(ui, arguments)
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            click.echo(f"tosslog: {ui.words('error.system', reason=error.strerror)}", err=True)
            return WRONG_USAGE
    return status


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL)


def _run_verb(ui: Ui, arguments: Sequence[str]) -> int:
    try:
        # Windows would otherwise expand `*` and `~` in what a player said.
        status = tosslog.main(list(arguments), "tosslog", obj=ui, standalone_mode=False, windows_expand_args=False)
    except (FileProblem, Refused) as problem:
        ui.complain(ui.words.problem(problem))
    except click.Abort:
        return INTERRUPTED
    else:
        return int(status or 0)
    return WRONG_USAGE
