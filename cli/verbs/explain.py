from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, json_option, verb_named, viewer_option
from sessions.analysis.explaining import explain
from sessions.reading.viewers import Viewer
from sessions.telling.reports.explain import explain_report, explain_view


@verb_named("explain")
@file_argument
@click.argument("number", type=ActionNumber(), metavar="N")
@click.option("--house", multiple=True, metavar="KEY=VALUE")
@viewer_option
@json_option
def verb(ui: Ui, file: Path, number: int, house: list[str], viewer: Viewer, as_json: bool) -> None:
    explanation = explain(ui.open(file, viewer), number, house=house)
    if as_json:
        ui.json(explain_view(ui.words, explanation))
    else:
        ui.show(explain_report(ui.words, explanation))
