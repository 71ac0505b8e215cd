"""Odds, for both the verb and the console."""

from cli.ui import Ui
from rules.grammar.line import Line
from sessions.analysis.odds.chances import odds_of_answers, odds_of_command
from sessions.reading.view import View
from sessions.telling.json_views import question_view
from sessions.telling.reports.odds import answers_report, odds_report, odds_view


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
        ui.show(answers_report(ui.words, waiting.question, answers))
