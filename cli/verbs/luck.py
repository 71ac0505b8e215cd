from pathlib import Path

from cli.ui import Ui
from cli.verb import files_argument, gm_option, json_option, verb_named
from sessions.analysis.fairness import judge
from sessions.analysis.luck import Luck, distinct_sessions
from sessions.telling.reports.luck import luck_report, luck_view


@verb_named("luck")
@files_argument
@gm_option
@json_option
def verb(ui: Ui, files: list[Path], gm: bool, as_json: bool) -> None:
    luck = Luck()
    with ui.progress() as progress:
        for history in distinct_sessions([ui.open(file) for file in files]):
            luck.count(history, gm=gm, progress=progress)
    tallies = judge(luck.faces)
    if as_json:
        ui.json(luck_view(luck, tallies))
    else:
        ui.show(luck_report(ui.words, luck, tallies))
