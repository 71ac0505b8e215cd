from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, json_option, verb_named, viewer_option
from rules.grammar.kinds import GM
from rules.grammar.parsing import grammar_of
from rules.words.spelling import fold, unknown
from sessions.codec import EVENTS
from sessions.reading.actions import names_in
from sessions.reading.view import View
from sessions.reading.viewers import Viewer
from sessions.telling.json_views import event_view
from sessions.telling.narration import Narrator
from sessions.telling.text import Text

_IMPORTED_AS = {"chat": "say", "chat-roll": "roll", "chat-status": "set"}


@verb_named("log")
@file_argument
@click.option("--who", metavar="NAME")
@click.option("--from", "first", type=ActionNumber(), default=0)
@click.option("--to", "last", type=ActionNumber())
@click.option("--kind", "kinds", multiple=True, metavar="KIND")
@viewer_option
@json_option
def verb(
    ui: Ui, file: Path, who: str | None, first: int, last: int | None, kinds: list[str], viewer: Viewer, as_json: bool
) -> None:
    view = ui.open(file, viewer)
    view.require(first)
    narrator, wanted = Narrator(ui.words), {_read_kind(view, kind) for kind in kinds}
    names: set[str] = set()
    for action in view.actions(first, last):
        command = action.declared.command if action.number else ""
        for place, event in enumerate(action.events, 1):
            if who is not None:
                names.update(named := names_in(view.game, event))
                if fold(who) not in map(fold, named):
                    continue
            if wanted and event.wire not in wanted and _IMPORTED_AS.get(command, command) not in wanted:
                continue
            if as_json:
                ui.json(event_view(action.number, place, event))
            else:
                text = narrator.any_event(event)
                ui.show([Text(text.role, f"{f'{action.number}.{place}':<8} {event.wire:<9} {text.text}")])
    if who is not None:
        sheets = view.state().sheets
        if fold(who) not in map(fold, known := {*names, *sheets, GM}):
            raise unknown("character", who, sheets or sorted(known))


def _read_kind(view: View, word: str) -> str:
    """A kind of event, or a command, which stands for all the events of its actions."""
    commands = grammar_of(view.game).names
    kind = fold(word) if fold(word) in EVENTS else commands.get(word)
    if kind is None:
        raise unknown("kind", word, [*EVENTS, *commands.terms])
    return kind
