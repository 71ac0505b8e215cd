from pathlib import Path

import click

from cli.ui import Ui
from cli.verb import FILE, file_argument, json_option, verb_named
from ledger.errors import FileProblem
from rules.grammar.line import require_text
from rules.words.spelling import new_name, split_pair
from sessions.importing.formats import read_log
from sessions.importing.tabs import Kept, sort_tabs
from sessions.importing.transcribe import transcribe
from sessions.telling.layout import columns
from sessions.telling.text import Text, safe_name


@verb_named("import")
@click.argument("log", type=FILE)
@file_argument
@click.option("--title", default="")
@click.option("--rename", "renames", multiple=True, metavar="OLD=NEW")
@click.option("--skip-tab", "leave_out", multiple=True, metavar="TAB")
@click.option("--secret-tab", "secret_tabs", multiple=True, metavar="TAB")
@click.option("--open-tab", "open_tabs", multiple=True, metavar="TAB")
@json_option
def verb(
    ui: Ui,
    log: Path,
    file: Path,
    title: str,
    renames: list[str],
    leave_out: list[str],
    secret_tabs: list[str],
    open_tabs: list[str],
    as_json: bool,
) -> None:
    if file.exists():
        raise FileProblem("exists", path=file)
    require_text(" ".join([title, *renames]))
    new_names = {old: new_name(new) for old, new in map(split_pair, renames)}
    messages = read_log(log)
    kept = sort_tabs(messages, opened=open_tabs, secret=secret_tabs, left_out=leave_out)
    with ui.progress() as progress:
        summary = transcribe(messages, file, kept, title=title, renames=new_names, progress=progress)
    counts = {key: getattr(summary, key) for key in ("messages", "rolls", "status_changes", "secrets")}
    if as_json:
        tabs = [{"name": tab, "messages": count, "kept": kept[tab]} for tab, count in summary.tabs.items()]
        ui.json(counts | {"tabs": tabs, "speakers": dict(summary.speakers), "receipt": str(summary.receipt)})
        return
    ui.say("import.done", path=file, **counts)
    rows = [[safe_name(tab), str(count), ui.words(f"import.{kept[tab]}")] for tab, count in summary.tabs.items() if tab]
    if rows:
        ui.say("import.tabs")
        ui.show(Text("plain", line, 2) for line in columns(rows, right=(1,)))
    ui.say("import.speakers", speakers=[f"{who} ({count})" for who, count in summary.speakers.most_common(30) if who])
    if secret := [tab for tab in kept if kept[tab] is Kept.SECRET]:
        ui.show([Text("notice", ui.words("import.secret-tabs", tabs=secret))])
    ui.say("import.hint")
    ui.say("receipt", receipt=summary.receipt)
