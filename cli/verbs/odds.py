from pathlib import Path

import click

from cli.showing_odds import show_odds
from cli.table_verb import TableVerb, table_words
from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, json_option, verb_named, viewer_option
from rules.refusal import Refused
from sessions.reading.viewers import Viewer


@verb_named("odds", TableVerb)
@file_argument
@click.option("--at", type=ActionNumber())
@viewer_option
@json_option
def verb(ui: Ui, file: Path, at: int | None, viewer: Viewer, as_json: bool) -> int:
    view = ui.open(file, viewer)
    at = view.last if at is None else at
    view.require(at)
    try:
        show_odds(ui, view, at, table_words(), as_json=as_json)
    except Refused as refusal:
        ui.refuse(refusal, as_json=as_json)
        return 1
    return 0
