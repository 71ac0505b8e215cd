from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import Point, file_argument, gm_option, json_option, verb_named
from rules.engine.commands import Context
from rules.grammar.kinds import read_name
from sessions.telling.json_views import point_in_time, state_view
from sessions.telling.reports.state import state_report


@verb_named("state")
@file_argument
@click.argument("name", required=False)
@click.option("--at", type=Point())
@gm_option
@json_option
def verb(ui: Ui, file: Path, name: str | None, at: tuple[int, int | None] | None, gm: bool, as_json: bool) -> None:
    history = ui.open(file)
    state, action = point_in_time(history, *(at or (history.last, None)), gm=gm)
    names = list(state.sheets) if name is None else [read_name(name, Context(history.game, state))]
    if as_json:
        view = state_view(history.game, state, action)
        ui.json(view | {"characters": {who: view["characters"][who] for who in names}})
    else:
        ui.show(state_report(ui.words, history, state, action, names))
