"""`.csv`: one row for each toss."""

import csv
from collections.abc import Sequence
from typing import TextIO

from rules.engine.events import HEADS, Tossed
from rules.words.spelling import fold
from sessions.reading.shakes import witnesses
from sessions.telling.exports.walk import Walk
from sessions.telling.reports.explain import source_of
from sessions.telling.text import safe_name

_BOM = "\ufeff"  # Without it, Japanese Excel reads the file as Shift_JIS.


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if fold(cell).startswith(("=", "+", "-", "@")) else cell


def write(out: TextIO, walks: Sequence[Walk]) -> None:
    [walk] = walks
    words, view = walk.words, walk.view
    out.write(_BOM)
    rows = csv.writer(out)
    rows.writerow(words("export.csv-columns").split("|"))
    for action in walk.actions():
        shaken = witnesses(action.events)
        for toss in action.of(Tossed) if action.number else ():
            declared, imported = action.declared, action.number <= view.opened.imported
            rows.writerow(
                [
                    action.number,
                    words.form(declared.at, "time") if declared.at else "",
                    _as_text(safe_name(toss.who)),
                    _as_text(words.form(toss.why, "why")),
                    words.form(toss.sides, "die"),
                    len(toss.faces),
                    words.form(toss.faces, "faces"),
                    toss.faces.count(HEADS) if isinstance(toss.faces, str) else sum(toss.faces),
                    words("export.csv-imported") if imported else source_of(words, toss, shaken.get(id(toss))),
                    words.form(toss not in action.public, "term"),
                ]
            )
