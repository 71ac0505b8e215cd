"""What the audit of one file found."""

from pathlib import Path

from rules.engine.game import Game
from rules.engine.state import State
from sessions.audit.dice import FaceCounts
from sessions.audit.findings import Finding
from sessions.audit.imported import ImportCheck
from sessions.events import Opened
from sessions.reading.receipts import Receipt


class Report:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.findings: list[Finding] = []
        self.game: Game | None = None
        self.opened: Opened | None = None
        self.receipt: Receipt | None = None  # None if the chain is broken.
        self.first_receipt: Receipt | None = None  # Copies of one session share it.
        self.matched: dict[Receipt, int] = {}  # The kept receipts that match, each with the action that it reaches.
        self.handed_on: set[Receipt] = set()  # Those that match among the receipts that other files go on from.
        self.follows: Path | None = None  # The file that this one was checked to go on from.
        self.first_state, self.last_state = State(), State()
        self.actions = 0
        self.stopped_at: int | None = None  # Where damage left the rest uncheckable.
        self.faces = FaceCounts()
        self.imported: ImportCheck | None = None

    @property
    def ok(self) -> bool:
        return not any(finding.is_fault for finding in self.findings)
