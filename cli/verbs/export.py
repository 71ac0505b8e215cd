from importlib import import_module
from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import FILE, file_argument, json_option, verb_named, viewer_option
from ledger.files import new_file
from rules.refusal import Refused
from sessions.reading.viewers import Viewer
from sessions.recording.players_copy import may_be_recorded_to, write_players_copy
from sessions.telling.exports.walk import Walk

PLAYERS_COPY = ".tosslog"
# The module in sessions/telling/exports for each extension.
WRITERS = {".html": "page", ".md": "markdown", ".csv": "spreadsheet", ".jsonl": "event_lines"}


@verb_named("export")
@file_argument
@click.argument("out", type=FILE)
@click.option("--force", is_flag=True)
@viewer_option
@json_option
def verb(ui: Ui, file: Path, out: Path, force: bool, viewer: Viewer, as_json: bool) -> None:
    view, suffix = ui.open(file, viewer), out.suffix.lower()
    if suffix != PLAYERS_COPY and suffix not in WRITERS:
        raise Refused("export-format", path=out, formats=[*WRITERS, PLAYERS_COPY])
    if out.exists():
        if out.samefile(file):
            raise Refused("export-onto-itself", path=out)
        if may_be_recorded_to(out):
            raise Refused("export-onto-session", path=out)
        if not force:
            raise Refused("export-exists", path=out)
    if suffix == PLAYERS_COPY and viewer.sees_secrets:
        raise Refused("copy-with-secrets")

    with ui.progress() as progress:
        if suffix == PLAYERS_COPY:
            write_players_copy(view, out, overwrite=force, progress=progress)
        else:
            with new_file(out, overwrite=force) as draft, draft.open("w", encoding="utf-8", newline="") as text:
                import_module(f"sessions.telling.exports.{WRITERS[suffix]}").write(text, Walk(ui.words, view, progress))
    if as_json:
        ui.json({"receipt": str(view.receipt()), "secrets": viewer.sees_secrets})
    else:
        player = view.viewer.player
        ui.say(
            "export.with-secrets" if viewer.sees_secrets else "export.for-player" if player else "export.written",
            path=out,
            player=player,
        )
        ui.say("receipt", receipt=view.receipt())
