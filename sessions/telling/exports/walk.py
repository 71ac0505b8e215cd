"""What every export is given: one of these for each session."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import attrs

from sessions.events import Imported
from sessions.reading.actions import Action
from sessions.reading.marks import Marked
from sessions.reading.sequels import sequels_from
from sessions.reading.view import View
from sessions.reading.viewers import Viewer
from sessions.telling.narration import Narrator
from sessions.telling.pages.cards import Card, Frames
from sessions.telling.story import Storyteller
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

_SAMPLE = 500


@attrs.frozen(eq=False, slots=False)
class Walk:
    """The actions from `first` to `last`, as the reader may see them."""

    words: Wording
    view: View
    asked_for: Viewer  # A copy that was made for one player has its own.
    first: int
    last: int
    full: bool = False
    progress: Callable[[int, int], None] = lambda *_: None

    def actions(self) -> Iterator[Action]:
        for action in self.view.actions(self.first, self.last):
            self.progress(action.number - self.first, self.last - self.first)
            yield action

    @cached_property
    def final_cards(self) -> list[Card]:
        return Frames(self.words, self.view.viewer, self.view.state(self.last)).cards()

    def excerpt(self) -> str:
        """Empty if it is the whole session."""
        is_whole = self.first <= 1 and self.last == self.view.last
        return "" if is_whole else self.words("story.excerpt", first=self.first, last=self.last)

    @cached_property
    def teller(self) -> Storyteller:
        return Storyteller(Narrator(self.words, self.view, not self.full, sequels_from(self.view, self.first)))

    @cached_property
    def main_tab(self) -> str:
        """Of an imported log: the one with the most messages at the start, which a replay has no need to name."""
        start = self.view.actions(1, min(self.view.opened.imported, _SAMPLE)) if self.view.opened.imported else ()
        tabs = Counter(action.declared.args.tab for action in start if isinstance(action.declared.args, Imported))
        return max(tabs, key=tabs.__getitem__, default="")

    @cached_property
    def scenes(self) -> list[tuple[int, str]]:
        """The numbers and headings of those that stand."""
        marked = self.view.following(max(self.first - 1, 0), Marked.SCENE)
        beats = (self.teller.beat(action) for action in marked if action.number <= self.last)
        return [
            (beat.number, beat.text.replace("\n", " ")) for beat in beats if not (beat.is_taken_back or beat.is_routine)
        ]


def title_of(walks: Sequence[Walk]) -> str:
    words = walks[0].words
    return words("story.campaign") if walks[1:] else safe_name(walks[0].view.opened.title) or words("export.untitled")


def session_titles(walks: Sequence[Walk]) -> list[str]:
    return [
        walk.words("story.session", count=count, title=safe_name(walk.view.opened.title))
        for count, walk in enumerate(walks, 1)
    ]


def whose_copy(walks: Sequence[Walk]) -> str:
    """Empty if it holds nothing that is kept from anyone."""
    for walk in walks:
        if (viewer := walk.view.viewer).sees_secrets or viewer.player:
            return walk.words("story.for-gm" if viewer.sees_secrets else "story.for-player", player=viewer.player)
    return ""
