"""The `tosslog` command: it finds the verb, and turns whatever goes wrong into one message and an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from cli.ui import Ui, default_language
from cli.verb import Verb, language_option, usage_message
from ledger.codec import Unreadable
from ledger.errors import FileProblem
from rules.refusal import Refused
from rules.words import unknown

VERBS = ("demo", "new", "record", "state", "log", "replay", "audit", "explain", "odds", "luck", "export", "import")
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


@click.group("tosslog", cls=_Verbs, invoke_without_command=True)
@language_option
@click.version_option(None, "--version", package_name="tosslog", message="%(prog)s %(version)s")
@click.pass_context
def tosslog(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def run(arguments: Sequence[str]) -> int:
    ui = Ui(default_language())
    try:
        status = _run_verb(ui, arguments)
        sys.stdout.flush()
    except OSError as error:
        # The reader has gone, or the output's disk is full. Python must not try to write the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL.
            return 0
        ui.complain(ui.words("error.system", reason=error.strerror))
        return WRONG_USAGE
    return status


def _run_verb(ui: Ui, arguments: Sequence[str]) -> int:
    try:
        # Windows would otherwise expand `*` and `~` in what a player said.
        status = tosslog.main(list(arguments), "tosslog", obj=ui, standalone_mode=False, windows_expand_args=False)
    except click.UsageError as error:
        ui.complain(usage_message(ui, error))
    except (FileProblem, Refused) as problem:
        ui.complain(ui.words.problem(problem))
    except Unreadable:
        ui.complain(ui.words("error.unreadable"))
    except click.Abort:
        return INTERRUPTED
    else:
        return int(status or 0)
    return WRONG_USAGE
