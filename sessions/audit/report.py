"""What the audit of one file found."""

from pathlib import Path

import attrs

from rules.engine.game import Game
from rules.engine.state import State
from sessions.audit.dice import FaceCounts
from sessions.audit.findings import Finding
from sessions.audit.imported import ImportCheck
from sessions.events import Opened
from sessions.reading.receipts import Receipt
from sessions.reading.viewers import EVERYTHING, Sight


@attrs.define(eq=False)
class Report:
    path: Path
    findings: list[Finding] = attrs.Factory(list)
    game: Game | None = None
    opened: Opened | None = None
    receipt: Receipt | None = None  # None if the chain is broken.
    first_receipt: Receipt | None = None  # Copies of one session share it.
    matched: dict[Receipt, int] = attrs.Factory(dict)  # The kept receipts that match, with the action each reaches.
    handed_on: set[Receipt] = attrs.Factory(set)  # Those that match among the receipts that other files go on from.
    follows: Path | None = None  # The file that this one was checked to go on from.
    sight: Sight = EVERYTHING  # What the reader has of it.
    first_state: State | None = None
    last_state: State | None = None
    actions: int = 0
    stopped_at: int | None = None  # Where damage left the rest uncheckable.
    faces: FaceCounts = attrs.Factory(FaceCounts)
    own_shakes: int | None = None  # With a device's list, how many of its shakes the file used.
    imported: ImportCheck | None = None

    @property
    def ok(self) -> bool:
        return not any(finding.is_fault for finding in self.findings)
