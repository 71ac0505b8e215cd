"""What later actions did to an earlier one, or said about it."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.common.talk import Ruling
from rules.engine.events import Changed
from sessions.reading.actions import Action
from sessions.reading.differences import differences
from sessions.reading.marks import Marked, subject_of
from sessions.reading.view import View


class Fate(StrEnum):
    REPLACED = "replaced"
    REPLACED_IN_SECRET = "replaced-in-secret"
    UNDONE = "undone"
    REPLAYED = "replayed"  # A correction of something before it made it come out otherwise.
    ADJUSTED = "adjusted"  # Such a correction left its result, but changed what it did to the sheets.
    RULED = "ruled"
    SET = "set"


class Sequel(NamedTuple):
    fate: Fate
    by: int
    text: str = ""  # A ruling's words, or a reason.

    @property
    def takes_back(self) -> bool:
        return self.fate in (Fate.REPLACED, Fate.REPLACED_IN_SECRET, Fate.UNDONE)


Sequels = Mapping[int, list[Sequel]]


class TakenBack(Sequels):
    """Only those sequels, each read when it is asked for, so that it is ready at once in a session of any length."""

    def __init__(self, view: View) -> None:
        self._view, self._positions = view, view.taken_back()

    def __getitem__(self, number: int) -> list[Sequel]:
        by = self._view.action(self._view.number_at(self._positions[number]))
        replaces = by.declared.amends and by.retraction is not None and by.retraction.taken == number
        fate = Fate.UNDONE if not replaces else Fate.REPLACED_IN_SECRET if by.withheld else Fate.REPLACED
        return [Sequel(fate, by.number, by.declared.why or "")]

    def __iter__(self) -> Iterator[int]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)


def sequels_from(view: View, first: int) -> Sequels:
    """For each action from `first` on, those that still stand."""
    taken_back = TakenBack(view)
    found = {number: taken_back[number] for number in taken_back if number >= first}
    for action in view.following(first, Marked.ABOUT, Marked.REPLAYS):
        if action.number in taken_back or (action.retraction and action.retraction.back):
            continue
        declared = action.declared
        if (subject := subject_of(declared)) is not None:
            fate, text = (
                (Fate.RULED, declared.args.text) if isinstance(declared.args, Ruling) else (Fate.SET, declared.why)
            )
            found.setdefault(subject, []).append(Sequel(fate, action.number, text or ""))
        for was, now, _ in differences(view, action) if action.retraction else ():
            if now.number not in taken_back and not now.question and (effect := _fate_of(was, now)):
                found.setdefault(now.number, []).append(Sequel(effect, action.number))
    return found


def _fate_of(was: Action, now: Action) -> Fate | None:
    before, after = (
        [(one.who, one.key, one.difference) for one in each.of(Changed) if one.difference] for each in (was, now)
    )
    return Fate.REPLAYED if was.outcome != now.outcome else Fate.ADJUSTED if before != after else None
