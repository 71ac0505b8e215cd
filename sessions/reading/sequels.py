"""What later actions did to an earlier one, or said about it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.common.talk import Ruling
from sessions.reading.differences import differences
from sessions.reading.marks import Marked, subject_of
from sessions.reading.view import View


class Fate(StrEnum):
    REPLACED = "replaced"
    UNDONE = "undone"
    REPLAYED = "replayed"  # A correction of something before it made it come out otherwise.
    RULED = "ruled"
    SET = "set"


class Sequel(NamedTuple):
    fate: Fate
    by: int
    text: str = ""  # A ruling's words, or a reason.

    @property
    def takes_back(self) -> bool:
        return self.fate in (Fate.REPLACED, Fate.UNDONE)


Sequels = Mapping[int, list[Sequel]]


def taking_back(view: View, number: int, position: int) -> Sequel:
    """`position` is the one that `View.taken_back` gives for that action."""
    by = view.action(view.number_at(position))
    replaces = by.declared.amends and by.retraction is not None and by.retraction.taken == number
    return Sequel(Fate.REPLACED if replaces else Fate.UNDONE, by.number, by.declared.why or "")


def sequels_from(view: View, first: int) -> Sequels:
    """For each action from `first` on, those that still stand."""
    taken_back = view.taken_back()
    found = {number: [taking_back(view, number, at)] for number, at in taken_back.items() if number >= first}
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
            if was.outcome != now.outcome and now.number not in taken_back and not now.question:
                found.setdefault(now.number, []).append(Sequel(Fate.REPLAYED, action.number))
    return found
