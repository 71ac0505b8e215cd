"""The JSON that outside programs rely on: states, questions, replies and events."""

from collections.abc import Iterable

from rules.engine.events import Asked, Event, Resolved
from rules.engine.state import State
from rules.engine.values import Facts
from rules.engine.wire import fields_of
from sessions.reading.actions import Action
from sessions.telling.json_lines import JsonObject


def question_view(action: Action, question: Asked) -> JsonObject:
    about = {"who": question.who, "key": question.key, "options": question.options, "default": question.default}
    return {"id": action.question_id, **about, **question.facts}


def sheet_view(state: State, who: str) -> Facts:
    shown = {**state.sheets[who].shown(), **state.sheets[who].private}
    return {**shown, "secret": True} if state.is_hidden(who) else shown


def state_view(state: State, action: Action, names: Iterable[str] | None = None) -> JsonObject:
    shown: JsonObject = {
        "at": action.number,
        "characters": {who: sheet_view(state, who) for who in names or state.sheets},
        **state.board.shown(state.sheets),
        "house": dict(state.board.house),
        "players": dict(state.board.players),
    }
    if action.question:
        shown["question"] = question_view(action, action.question)
    return shown


def reply_view(action: Action) -> JsonObject:
    if action.question:
        return {"status": "waiting", "action": action.number, "question": question_view(action, action.question)}
    last = action.events[-1]
    unused = {"unused": last.unused} if isinstance(last, Resolved) and last.unused else {}
    return {"status": "done", "action": action.number, **fields_of(action.outcome), **unused}


def event_view(action: int, place: int, event: Event) -> JsonObject:
    return {"id": f"{action}.{place}", "action": action, "kind": event.wire, **fields_of(event)}
