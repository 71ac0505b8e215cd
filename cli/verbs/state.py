from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import Point, file_argument, json_option, verb_named, viewer_option
from rules.engine.commands import Context
from rules.grammar.kinds import read_name
from sessions.reading.viewers import Viewer
from sessions.telling.json_views import state_view
from sessions.telling.reports.state import state_report


@verb_named("state")
@file_argument
@click.argument("name", required=False)
@click.option("--at", type=Point())
@viewer_option
@json_option
def verb(
    ui: Ui, file: Path, name: str | None, at: tuple[int, int | None] | None, viewer: Viewer, as_json: bool
) -> None:
    view = ui.open(file, viewer)
    state, action = view.point_in_time(*(at or (view.last, None)))
    names = list(state.sheets) if name is None else [read_name(name, Context(view.game, state, loose=True))]
    if as_json:
        ui.json(state_view(state, action, names))
    else:
        ui.show(state_report(ui.words, view, state, action, names))
