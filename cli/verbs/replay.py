from pathlib import Path

import click

from cli.terminal import at_terminal
from cli.ui import Ui
from cli.verb import file_argument, json_option, range_options, verb_named, viewer_option
from rules.refusal import Refused
from sessions.reading.sequels import sequels_from
from sessions.reading.viewers import Viewer
from sessions.telling.json_views import state_view
from sessions.telling.narration import Narrator


@verb_named("replay")
@file_argument
@range_options
@click.option("--follow", is_flag=True)
@click.option("--full", is_flag=True)
@click.option("--text", "as_text", is_flag=True)
@viewer_option
@json_option
def verb(
    ui: Ui,
    file: Path,
    first: int | None,
    last: int | None,
    follow: bool,
    full: bool,
    as_text: bool,
    viewer: Viewer,
    as_json: bool,
) -> None:
    view = ui.open(file, viewer)
    view.span(first, last)
    if at_terminal() and not (as_text or as_json):
        from cli.viewer.screen import Screen

        Screen(ui.words, view, first, last, follow=follow, colour=ui.colour, full=full).run()
    elif follow:
        raise Refused("follow-needs-terminal")
    elif as_json:
        for action, state in view.walk(first or 0, last):
            if action.number or first == 0:
                ui.json({"action": action.number, "state": state_view(state, action)})
    else:
        narrator = Narrator(ui.words, view, brief=not full, sequels=sequels_from(view, first or 0))
        for action in view.actions(first or 0, last):
            ui.show(narrator.action(action))
