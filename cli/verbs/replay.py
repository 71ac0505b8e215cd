from pathlib import Path

import click

from cli.terminal import at_terminal
from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, gm_option, json_option, verb_named
from rules.refusal import Refused
from sessions.telling.json_views import state_view
from sessions.telling.narration import Narrator


@verb_named("replay")
@file_argument
@click.option("--from", "first", type=ActionNumber())
@click.option("--to", "last", type=ActionNumber())
@click.option("--follow", is_flag=True)
@click.option("--text", "as_text", is_flag=True)
@gm_option
@json_option
def verb(
    ui: Ui, file: Path, first: int | None, last: int | None, follow: bool, as_text: bool, gm: bool, as_json: bool
) -> None:
    history = ui.open(file)
    history.require(first or 0)
    if last is not None and last < (first or 0):
        raise Refused("backwards-range")
    if at_terminal() and not (as_text or as_json):
        from cli.viewer.screen import Viewer

        Viewer(ui.words, history, first, last, follow=follow, gm=gm, colour=ui.colour).run()
    elif follow:
        raise Refused("follow-needs-terminal")
    elif as_json:
        for action, state in history.walk(first or 0, last):
            if action.number or first == 0:
                ui.json({"action": action.number, "state": state_view(history.game, state, action.seen_by(gm=gm))})
    else:
        narrator = Narrator(ui.words, brief=True, rulings=history.rulings(first or 0, gm=gm))
        for action in history.actions(first or 0, last):
            ui.show(narrator.action(action.seen_by(gm=gm)))
