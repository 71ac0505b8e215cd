from pathlib import Path

import click

from cli.table_verb import TableVerb, table_words
from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, gm_option, json_option, verb_named
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.analysis.odds.chances import odds_of_answers, odds_of_command
from sessions.reading.history import History
from sessions.telling.json_views import question_view
from sessions.telling.narration import Narrator
from sessions.telling.reports.odds import answers_report, odds_report, odds_view


@verb_named("odds", TableVerb)
@file_argument
@click.option("--at", type=ActionNumber())
@gm_option
@json_option
def verb(ui: Ui, file: Path, at: int | None, gm: bool, as_json: bool) -> int:
    history = ui.open(file)
    at = history.last if at is None else at
    history.require(at)
    try:
        show_odds(ui, history, at, table_words(), gm=gm, as_json=as_json)
    except Refused as refusal:
        ui.refuse(refusal, as_json=as_json)
        return 1
    return 0


def show_odds(ui: Ui, history: History, at: int, typed: list[str], *, gm: bool, as_json: bool = False) -> None:
    """Of a command, or with none, of each answer to the open question."""
    state = history.state(at)
    if typed:
        odds = odds_of_command(history, state, at, Line.from_shell(typed, state.sheets), gm=gm)
        if as_json:
            ui.json(odds_view(odds))
        else:
            ui.show(odds_report(ui.words, odds))
        return
    waiting = history.action(at).seen_by(gm=gm)
    answers = odds_of_answers(history, state, waiting)
    assert waiting.question
    if as_json:
        views = {answer: odds_view(odds) for answer, odds in answers.items()}
        ui.json({"question": question_view(waiting, waiting.question), "answers": views})
    else:
        ui.show(answers_report(ui.words, Narrator(ui.words).question(waiting.question), answers))
