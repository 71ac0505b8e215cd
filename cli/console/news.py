"""Showing what phones and other windows record, as it happens, even while a prompt is waiting."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import attrs
from prompt_toolkit import PromptSession

from cli.ui import Ui
from ledger.errors import FileProblem
from sessions.recording.recorder import Recorded, Recorder
from sessions.recording.seats import is_for
from sessions.telling.reports.recorded import recorded_report
from sessions.telling.text import Text

_GLANCE_SECONDS = 0.05
_MOST_TOLD = 30  # Actions. More than that were a script's.


class Interrupted(Exception):
    """There is news."""


@attrs.define(eq=False)
class News:
    _ui: Ui
    _recorder: Recorder
    has_other_news: Callable[[], bool] = lambda: False
    # The action that was last shown, and how many of its events.
    _shown: tuple[int, int] = attrs.Factory(lambda self: self._reached(), takes_self=True)

    def _reached(self) -> tuple[int, int]:
        view = self._recorder.view
        return view.last, len(view.action(view.last).events)

    def show(self, own: Recorded | None = None) -> bool:
        """All that has not been shown, which may include what was just recorded here. Whether there was any."""
        ui, view = self._ui, self._recorder.view
        self._recorder.await_shake()
        (first, start), self._shown = self._shown, self._reached()
        if (skipped := view.last - _MOST_TOLD - first) > 0:
            ui.show([Text("aside", ui.words("console.skipped", count=skipped))])
            first, start = first + skipped + 1, 0
        for action in map(view.action, range(first, view.last + 1)):
            is_own = own and own.action.number == action.number
            fresh = Recorded(
                view, action, start if action.number == first else 0, own.receipt if own and is_own else None
            )
            if fresh.start < len(action.events):
                ui.show(recorded_report(ui.words, fresh, with_question=False))
        return self._shown != (first, start)

    def answerers(self) -> list[str]:
        """The players who have the open question on their own device."""
        view, state = self._recorder.view, self._recorder.state()
        present = self._recorder.presence.among(state.board.players) if view.waiting() else []
        return [player for player in present if is_for(view, state, view.for_player(player).waiting(), player)]

    def prompt(self, session: PromptSession[str], default: str = "") -> str:
        """Raises Interrupted, with the prompt erased, as soon as there is something to show."""
        app, erases = session.app, session.app.erase_when_done

        async def watch() -> None:
            while not self._is_any():
                await asyncio.sleep(_GLANCE_SECONDS)
            if not app.is_done:
                app.erase_when_done = True
                app.exit(exception=Interrupted)

        def begin() -> None:
            app.create_background_task(watch())

        try:
            return session.prompt(default=default, pre_run=begin)
        finally:
            app.erase_when_done = erases

    def _is_any(self) -> bool:
        with suppress(FileProblem):  # It is reported when something is next recorded.
            return self.has_other_news() or (not self._recorder.open_shake() and self._reached() != self._shown)
        return False
