from pathlib import Path

import click

from cli.ui import Ui, require_player
from cli.verb import files_argument, json_option, verb_named, viewer_option
from sessions.analysis.fairness import judge
from sessions.analysis.luck import Luck, distinct_sessions
from sessions.reading.viewers import Viewer
from sessions.telling.reports.luck import luck_report, luck_view


@verb_named("luck")
@files_argument
@click.option("--who", "names", multiple=True, metavar="NAME")
@click.option("--tab", "tabs", multiple=True, metavar="TAB")
@click.option("--histograms", is_flag=True)
@viewer_option
@json_option
def verb(
    ui: Ui, files: list[Path], names: list[str], tabs: list[str], histograms: bool, viewer: Viewer, as_json: bool
) -> None:
    luck = Luck(tabs)
    views = [ui.open(file, viewer, among_others=True) for file in files]
    require_player(views, viewer)
    with ui.progress() as progress:
        for view in distinct_sessions(views):
            luck.count(view, progress=progress)
    luck.require_tabs_met()
    if names:
        luck.narrow_to(names)
    tallies = judge(luck.faces)
    if as_json:
        ui.json(luck_view(luck, tallies))
    else:
        ui.show(luck_report(ui.words.for_game(views[0].game), luck, tallies, histograms=histograms))
