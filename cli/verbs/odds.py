from pathlib import Path

import click

from cli.table_verb import TableVerb, table_words
from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, json_option, verb_named, viewer_option
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.analysis.odds.chances import odds_of_answers, odds_of_command
from sessions.reading.view import View
from sessions.reading.viewers import Viewer
from sessions.telling.json_views import question_view
from sessions.telling.narration import Narrator
from sessions.telling.reports.odds import answers_report, odds_report, odds_view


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


def show_odds(ui: Ui, view: View, at: int, typed: list[str], *, as_json: bool = False) -> None:
    """Of a command, or with none, of each answer to the open question."""
    state = view.state(at)
    if typed:
        odds = odds_of_command(view, state, at, Line.from_shell(typed, state.sheets))
        if as_json:
            ui.json(odds_view(odds))
        else:
            ui.show(odds_report(ui.words, odds))
        return
    waiting = view.action(at)
    answers = odds_of_answers(view, state, waiting)
    assert waiting.question
    if as_json:
        views = {answer: odds_view(odds) for answer, odds in answers.items()}
        ui.json({"question": question_view(waiting, waiting.question), "answers": views})
    else:
        ui.show(answers_report(ui.words, Narrator(ui.words).question(waiting.question), answers))
