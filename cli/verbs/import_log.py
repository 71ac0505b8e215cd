from pathlib import Path

import click

from cli.layout import columns
from cli.text import Text, safe_name
from cli.ui import Ui
from cli.verb import FILE, file_argument, json_option, verb_named
from ledger.errors import FileProblem
from rules.line import require_text
from rules.words import new_name, split_pair
from sessions.importing.formats import read_log
from sessions.importing.transcribe import transcribe


@verb_named("import")
@click.argument("log", type=FILE)
@file_argument
@click.option("--title", default="")
@click.option("--rename", "renames", multiple=True, metavar="OLD=NEW")
@click.option("--skip-tab", "leave_out", multiple=True, metavar="TAB")
@click.option("--secret-tab", "secret_tabs", multiple=True, metavar="TAB")
@json_option
def verb(
    ui: Ui,
    log: Path,
    file: Path,
    title: str,
    renames: list[str],
    leave_out: list[str],
    secret_tabs: list[str],
    as_json: bool,
) -> None:
    if file.exists():
        raise FileProblem("exists", path=file)
    require_text(" ".join([title, *renames]))
    new_names = {old: new_name(new) for old, new in map(split_pair, renames)}
    with ui.progress() as progress:
        summary = transcribe(
            read_log(log),
            file,
            title=title,
            renames=new_names,
            leave_out=leave_out,
            secret_tabs=secret_tabs,
            progress=progress,
        )
    counts = {key: getattr(summary, key) for key in ("messages", "rolls", "status_changes", "secrets")}
    kept = {
        tab: "left-out" if tab in summary.left_out else "secret" if tab in summary.secret_tabs else "open"
        for tab in summary.tabs
    }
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
    ui.say("import.hint")
    ui.say("receipt", receipt=summary.receipt)
