"""What `record` shows once a command is on disk."""

from collections.abc import Iterator

from rules.engine.events import Answered, Declared
from rules.engine.wire import fields_of
from sessions.events import Disclosed, Revealed, Sealed
from sessions.reading.differences import differences, in_the_end
from sessions.recording.recorder import Recorded
from sessions.telling.json_lines import JsonObject
from sessions.telling.json_views import reply_view
from sessions.telling.narration import Narrator
from sessions.telling.text import Text
from sessions.telling.wording import Wording


def _unplanned_seal(recorded: Recorded) -> str | None:
    """Why the commit started a seal, if it was not simply the one after a reveal."""
    fresh = recorded.action.events[recorded.start :]
    sealed = next((event for event in fresh if isinstance(event, Sealed)), None)
    if sealed and sealed.forked:
        return "forked"
    return "seed-lost" if sealed and not any(isinstance(event, Revealed) for event in fresh) else None


def recorded_report(words: Wording, recorded: Recorded, *, with_question: bool = True) -> Iterator[Text]:
    action = recorded.action
    for event, text in Narrator(words, recorded.view).told(action, recorded.start):
        # What a reveal prints is pasted into the group's chat, so the secret dice's seed is left out.
        hidden = isinstance(event, Revealed) and event.secret and not action.of(Disclosed)
        if not hidden and (with_question or event is not action.question):
            player = event.by if isinstance(event, (Declared, Answered)) else None
            yield text._replace(text=words("record.by", text=text.text, player=player)) if player else text
    if cause := _unplanned_seal(recorded):
        yield Text("notice", words(f"record.{cause}"))
    if recorded.receipt:
        yield Text("plain", words("receipt", receipt=recorded.receipt))
        yield Text("aside", words("record.cut-again"))


def recorded_view(recorded: Recorded) -> JsonObject:
    view = reply_view(recorded.action)
    action = recorded.action
    if action.retraction and action.retraction.later and not action.question:
        view["replayed"] = [
            {"action": now.number, "was": was.outcome, "now": now.outcome, "dropped": faces.dropped, "new": faces.new}
            for was, now, faces in differences(recorded.view, action)
        ]
        view["changes"] = [{"kind": effect.wire, **fields_of(effect)} for effect in in_the_end(action)]
    if recorded.receipt:
        view["receipt"] = str(recorded.receipt)
    if _unplanned_seal(recorded):
        view["new_seal"] = True
    return view
