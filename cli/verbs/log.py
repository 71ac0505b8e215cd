from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import ActionNumber, file_argument, json_option, verb_named, viewer_option
from rules.grammar.kinds import GM
from rules.grammar.parsing import grammar_of
from rules.words.spelling import find, find_begun, fold, holds, unknown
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
@click.option("--search", "sought", metavar="TEXT")
@viewer_option
@json_option
def verb(
    ui: Ui,
    file: Path,
    who: str | None,
    first: int,
    last: int | None,
    kinds: list[str],
    sought: str | None,
    viewer: Viewer,
    as_json: bool,
) -> None:
    view = ui.open(file, viewer)
    view.span(first, last)
    narrator, wanted = Narrator(ui.words), {_read_kind(view, kind) for kind in kinds}
    names = None if who is None else set(map(fold, _names_of(view, who)))
    for action in view.actions(first, last):
        command = action.declared.command if action.number else ""
        for place, event in enumerate(action.events, 1):
            if names is not None and names.isdisjoint(map(fold, names_in(view.game, event))):
                continue
            if wanted and event.wire not in wanted and _IMPORTED_AS.get(command, command) not in wanted:
                continue
            if sought and not ((told := narrator.event(event)) and holds(told.text, sought)):
                continue
            if as_json:
                ui.json(event_view(action.number, place, event))
            else:
                text = narrator.any_event(event)
                ui.show([Text(text.role, f"{f'{action.number}.{place}':<8} {event.wire:<9} {text.text}")])


def _names_of(view: View, word: str) -> tuple[str, ...]:
    """All that one character has been called. A speaker in an imported log may have no sheet."""
    names = {name: (who, *sheet.former) for who, sheet in view.state().sheets.items() for name in (*sheet.former, who)}
    found = find(word, (*names, GM))
    if found is None:
        named = (name for action in view.actions() for event in action.events for name in names_in(view.game, event))
        everyone = dict.fromkeys((*names, *named))
        begun = {names.get(name, (name,))[0] for name in everyone if fold(name).startswith(fold(word))}
        found = find(word, everyone) or (begun.pop() if len(begun) == 1 else find_begun(word, everyone))
        if found is None:
            raise unknown("character", word, names or everyone)
    return names.get(found, (found,))


def _read_kind(view: View, word: str) -> str:
    """A kind of event, or a command, which stands for all the events of its actions."""
    commands = grammar_of(view.game).names
    kind = fold(word) if fold(word) in EVENTS else commands.get(word)
    if kind is None:
        raise unknown("kind", word, [*EVENTS, *commands.terms])
    return kind
