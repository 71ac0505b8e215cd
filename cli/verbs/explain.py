from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, gm_option, json_option, verb_named
from sessions.analysis.explaining import explain
from sessions.telling.reports.explain import explain_report, explain_view


@verb_named("explain")
@file_argument
@click.argument("number", type=ActionNumber(), metavar="N")
@click.option("--house", multiple=True, metavar="KEY=VALUE")
@gm_option
@json_option
def verb(ui: Ui, file: Path, number: int, house: list[str], gm: bool, as_json: bool) -> None:
    explanation = explain(ui.open(file), number, house=house, gm=gm)
    if as_json:
        ui.json(explain_view(ui.words, explanation))
    else:
        ui.show(explain_report(ui.words, explanation))
