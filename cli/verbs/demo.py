from pathlib import Path
from tempfile import TemporaryDirectory

import click

from cli.ui import Ui
from cli.verb import FILE, json_option, verb_named
from sessions.audit.whole import audit_files
from sessions.demo import EXAMPLE_GAMES, copy_with_one_face_edited, record_example
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.telling.json_views import state_view
from sessions.telling.narration import Narrator
from sessions.telling.reports.audit import audit_report, audit_view
from sessions.telling.reports.state import state_report
from sessions.telling.text import BLANK, Text


@verb_named("demo")
@click.option("--rules", type=click.Choice(EXAMPLE_GAMES, False), default=EXAMPLE_GAMES[0])
@click.option("--keep", type=FILE, metavar="FILE")
@json_option
def verb(ui: Ui, rules: str, keep: Path | None, as_json: bool) -> None:
    with TemporaryDirectory() as folder:
        file, edited = keep or Path(folder, "demo.tosslog"), Path(folder, "edited.tosslog")
        record_example(file, rules, ui.words.language)
        action = copy_with_one_face_edited(file, edited)
        sound, caught = audit_files([file, edited])
        sound.path, caught.path = Path(file.name), Path(edited.name)
        with View.open(file, THE_GM) as view:
            ui.use(game=view.game)
            words, state, last = ui.words, view.state(), view.action(view.last)
            if as_json:
                views = {"audit": audit_view(words, sound), "edited": audit_view(words, caught)}
                ui.json({"state": state_view(state, last), **views})
                return
            narrator = Narrator(words, view, brief=True)
            for told in view.actions():
                ui.show(narrator.action(told))
            ui.show([BLANK, *state_report(words, view, state, last, list(state.sheets))])
    ui.show([BLANK, Text("title", words("demo.audit")), *audit_report(words, sound)])
    ui.show([BLANK, Text("title", words("demo.edited", action=action)), *audit_report(words, caught), BLANK])
    ui.say("demo.kept" if keep else "demo.next", path=keep, rules=rules)
