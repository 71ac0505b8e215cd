from importlib import import_module
from pathlib import Path

import click

from cli.ui import Ui, require_player
from cli.verb import FILE, files_argument, json_option, range_options, verb_named, viewer_option
from ledger.files import new_file
from rules.refusal import Refused
from sessions.reading.viewers import Viewer
from sessions.recording.players_copy import may_be_recorded_to, write_players_copy
from sessions.telling.exports.walk import Walk

PLAYERS_COPY = ".tosslog"
# The module in sessions/telling/exports for each extension.
REPLAYS = {".html": "page", ".md": "markdown"}
WRITERS = {**REPLAYS, ".csv": "spreadsheet", ".jsonl": "event_lines"}


@verb_named("export")
@files_argument
@click.argument("out", type=FILE)
@range_options
@click.option("--full", is_flag=True)
@click.option("--force", is_flag=True)
@viewer_option
@json_option
def verb(
    ui: Ui,
    files: list[Path],
    out: Path,
    first: int | None,
    last: int | None,
    full: bool,
    force: bool,
    viewer: Viewer,
    as_json: bool,
) -> None:
    views, suffix = [ui.open(file, viewer, among_others=True) for file in files], out.suffix.lower()
    require_player(views, viewer)
    _require_a_place(files, out, force)
    if views[1:] and suffix not in REPLAYS:
        raise Refused("export-joins", formats=list(REPLAYS))
    if (first, last) != (None, None) and (views[1:] or suffix == PLAYERS_COPY):
        raise Refused("export-range")
    if suffix == PLAYERS_COPY and viewer.sees_secrets:
        raise Refused("copy-with-secrets")

    with ui.progress() as progress:
        if suffix == PLAYERS_COPY:
            write_players_copy(views[0], out, overwrite=force, progress=progress)
        else:
            walks = [
                Walk(ui.words.for_game(view.game), view, viewer, *view.span(first, last), full, progress)
                for view in views
            ]
            with new_file(out, overwrite=force) as draft, draft.open("w", encoding="utf-8", newline="") as text:
                import_module(f"sessions.telling.exports.{WRITERS[suffix]}").write(text, walks)
    receipts = [str(view.receipt()) for view in views]
    if as_json:
        ui.json({"receipt": receipts[-1], "receipts": receipts, "secrets": viewer.sees_secrets})
        return
    player = next(filter(None, (view.viewer.player for view in views)), None)
    key = "export.with-secrets" if viewer.sees_secrets else "export.for-player" if player else "export.written"
    ui.say(key, path=out, player=player)
    for receipt in receipts:
        ui.say("receipt", receipt=receipt)


def _require_a_place(files: list[Path], out: Path, force: bool) -> None:
    if out.suffix.lower() not in (PLAYERS_COPY, *WRITERS):
        raise Refused("export-format", path=out, formats=[*WRITERS, PLAYERS_COPY])
    if out.exists():
        if any(map(out.samefile, files)):
            raise Refused("export-onto-itself", path=out)
        if may_be_recorded_to(out):
            raise Refused("export-onto-session", path=out)
        if not force:
            raise Refused("export-exists", path=out)
