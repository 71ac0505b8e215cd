import sys
from pathlib import Path

import click

from cli.table_verb import TableVerb, table_words
from cli.terminal import at_terminal
from cli.ui import Ui
from cli.verb import FILE, file_argument, json_option, verb_named
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorded, Recorder
from sessions.recording.scripts import command_lines, read_script, record_script
from sessions.telling.json_lines import json_line
from sessions.telling.reports.recorded import recorded_report, recorded_view
from sessions.telling.reports.state import how_to_answer

REFUSED = 1
_LONGEST_TOLD_SCRIPT = 500


@verb_named("record", TableVerb)
@file_argument
@click.option("--script", type=FILE, metavar="PATH")
@click.option("--defaults", is_flag=True)
@json_option
def verb(ui: Ui, file: Path, script: Path | None, defaults: bool, as_json: bool) -> int:
    words = table_words()
    if script and words:
        raise Refused("script-and-command")
    recorder = Recorder(ui.open(file, THE_GM))
    if script:
        return _script(ui, recorder, script, as_json)
    interactive = at_terminal() and not as_json
    if words:
        status = _command(ui, recorder, words, defaults, as_json, asking=interactive)
        if interactive and status != REFUSED and recorder.view.waiting():
            return _converse(ui, recorder, defaults)
        return status
    if interactive:
        from cli.console.prompt import Console

        Console(ui, recorder, defaults=defaults).run()
        return 0
    lines = command_lines(sys.stdin.buffer) if sys.stdin else ()
    return max((_command(ui, recorder, line, defaults, as_json, number) for number, line in lines), default=0)


def _converse(ui: Ui, recorder: Recorder, defaults: bool) -> int:
    """Puts the questions of a command that was typed in the shell."""
    from cli.console.news import News
    from cli.console.questions import put_questions
    from cli.keyboard import holding_keys

    status = 0
    with holding_keys():
        while instead := put_questions(ui, recorder, news := News(ui, recorder)):
            status = _command(ui, recorder, instead, defaults, False, asking=True)
    news.show()
    return status


def _command(
    ui: Ui,
    recorder: Recorder,
    typed: str | list[str],
    defaults: bool,
    as_json: bool,
    line: int | None = None,
    *,
    asking: bool = False,
) -> int:
    try:
        recorded = recorder.record(_line(typed, recorder), defaults=defaults)
    except Refused as refusal:
        ui.refuse(refusal if as_json or not line else Refused("at-line", line=line, refusal=refusal), as_json=as_json)
        return REFUSED
    if as_json:
        ui.json(recorded_view(recorded))
    else:
        ui.show(recorded_report(ui.words, recorded, with_question=not asking))
        if recorded.action.question and not asking:
            ui.show(how_to_answer(ui.words, recorded.action.question))
    sys.stdout.flush()
    return 0


def _line(typed: str | list[str], recorder: Recorder) -> Line:
    return Line(typed) if isinstance(typed, str) else Line.from_shell(typed, recorder.state().sheets)


def _script(ui: Ui, recorder: Recorder, path: Path, as_json: bool) -> int:
    lines = read_script(path)
    told = not as_json and len(lines) <= _LONGEST_TOLD_SCRIPT
    kept: list[Recorded] = []
    replies: list[str] = []

    def keep(recorded: Recorded) -> None:
        if as_json:
            replies.append(json_line(recorded_view(recorded)))
        elif told:
            kept.append(recorded)
        progress(recorded.action.number - before, len(lines))

    before = recorder.view.last
    try:
        with ui.progress() as progress:
            record_script(recorder, lines, keep)
    except Refused as refusal:
        ui.refuse(Refused("in-script", path=path, **refusal.facts), as_json=as_json)
        return REFUSED
    sys.stdout.writelines(replies)
    for recorded in kept:
        ui.show(recorded_report(ui.words, recorded))
    if not as_json:
        ui.say("record.script", count=len(lines), last=recorder.view.last)
    return 0
