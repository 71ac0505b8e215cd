"""What `record` shows once a command is on disk."""

from collections.abc import Iterator

from cli.narration import Narrator
from cli.text import Text
from cli.wording import Wording
from rules.events import Facts
from sessions.events import Revealed, Sealed
from sessions.recorder import Recorded
from sessions.views import reply_view


def _seed_was_lost(recorded: Recorded) -> bool:
    kinds = {type(event) for event in recorded.action.events[recorded.start :]}
    return Sealed in kinds and Revealed not in kinds


def recorded_report(words: Wording, recorded: Recorded, *, with_question: bool = True) -> Iterator[Text]:
    action = recorded.action
    for event, text in Narrator(words).told(action, recorded.start):
        # What a reveal prints is pasted into the group's chat, so the secret dice's seed is left out.
        hidden = isinstance(event, Revealed) and event.secret
        if not hidden and (with_question or event is not action.question):
            yield text
    if _seed_was_lost(recorded):
        yield Text("notice", words("record.seed-lost"))
    if recorded.receipt:
        yield Text("plain", words("receipt", receipt=recorded.receipt))


def recorded_view(recorded: Recorded) -> Facts:
    view = reply_view(recorded.action)
    if recorded.receipt:
        view["receipt"] = str(recorded.receipt)
    if _seed_was_lost(recorded):
        view["new_seal"] = True
    return view
