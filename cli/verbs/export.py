from importlib import import_module
from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import FILE, file_argument, gm_option, json_option, verb_named
from ledger.files import new_file
from ledger.store import may_be_recorded_to
from rules.refusal import Refused
from sessions.recording.players_copy import write_players_copy
from sessions.telling.exports.walk import Walk

PLAYERS_COPY = ".tosslog"
# The module in cli/exports for each extension.
WRITERS = {".html": "page", ".md": "markdown", ".csv": "spreadsheet", ".jsonl": "event_lines"}


@verb_named("export")
@file_argument
@click.argument("out", type=FILE)
@click.option("--force", is_flag=True)
@gm_option
@json_option
def verb(ui: Ui, file: Path, out: Path, force: bool, gm: bool, as_json: bool) -> None:
    history, suffix = ui.open(file), out.suffix.lower()
    if suffix != PLAYERS_COPY and suffix not in WRITERS:
        raise Refused("export-format", path=out, formats=[*WRITERS, PLAYERS_COPY])
    if out.exists():
        if out.samefile(file):
            raise Refused("export-onto-itself", path=out)
        if may_be_recorded_to(out):
            raise Refused("export-onto-session", path=out)
        if not force:
            raise Refused("export-exists", path=out)
    if suffix == PLAYERS_COPY and gm:
        raise Refused("copy-with-secrets")

    with ui.progress() as progress:
        if suffix == PLAYERS_COPY:
            write_players_copy(history, out, overwrite=force, progress=progress)
        else:
            with new_file(out, overwrite=force) as draft, draft.open("w", encoding="utf-8", newline="") as text:
                import_module(f"sessions.telling.exports.{WRITERS[suffix]}").write(
                    text, Walk(ui.words, history, progress, gm=gm)
                )
    if as_json:
        ui.json({"receipt": str(history.receipt()), "secrets": gm})
    else:
        ui.say("export.with-secrets" if gm else "export.written", path=out)
        ui.say("receipt", receipt=history.receipt())
