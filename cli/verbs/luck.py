from pathlib import Path

from cli.ui import Ui, require_player
from cli.verb import files_argument, json_option, verb_named, viewer_option
from sessions.analysis.fairness import judge
from sessions.analysis.luck import Luck, distinct_sessions
from sessions.reading.viewers import Viewer
from sessions.telling.reports.luck import luck_report, luck_view


@verb_named("luck")
@files_argument
@viewer_option
@json_option
def verb(ui: Ui, files: list[Path], viewer: Viewer, as_json: bool) -> None:
    luck = Luck()
    views = [ui.open(file, viewer, among_others=True) for file in files]
    require_player(views, viewer)
    with ui.progress() as progress:
        for view in distinct_sessions(views):
            luck.count(view, progress=progress)
    tallies = judge(luck.faces)
    if as_json:
        ui.json(luck_view(luck, tallies))
    else:
        ui.show(luck_report(ui.words, luck, tallies))
