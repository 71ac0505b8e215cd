from contextlib import suppress
from pathlib import Path

import click

from cli.ui import Ui, require_player
from cli.verb import FILE, files_argument, json_option, verb_named, viewer_option
from ledger.errors import FileProblem
from rules.refusal import Refused
from sessions.audit.whole import audit_files
from sessions.audit.witness import read_witnesses
from sessions.reading.receipts import Receipt
from sessions.reading.viewers import Viewer
from sessions.telling.reports.audit import audit_report, audit_view


@verb_named("audit")
@files_argument
@click.option("--receipt", "receipts", multiple=True, metavar="R")
@click.option("--witness", "lists", multiple=True, type=FILE, metavar="PATH")
@viewer_option
@json_option
def verb(ui: Ui, files: list[Path], receipts: list[str], lists: list[Path], viewer: Viewer, as_json: bool) -> int:
    kept = [_read_receipt(text) for text in receipts]
    witness = read_witnesses(lists) if lists else None
    if viewer.player is not None:
        with suppress(FileProblem):  # That is for the audit to report.
            require_player([ui.open(file, viewer, among_others=True) for file in files], viewer)
    with ui.progress() as progress:
        reports = audit_files(files, kept, viewer, witness=witness, progress=progress)
    for report in reports:
        if as_json:
            ui.json(audit_view(ui.words, report))
        else:
            ui.show(audit_report(ui.words, report))
    return 0 if all(report.ok for report in reports) else 1


def _read_receipt(text: str) -> Receipt:
    receipt = Receipt.read(text)
    if receipt is None:
        raise Refused("not-a-receipt", word=text)
    return receipt
