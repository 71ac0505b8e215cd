"""The JSON that outside programs rely on: states, questions, replies and events."""

from rules.engine.events import Asked, Event, Facts, Resolved
from rules.engine.game import Game
from rules.engine.state import State
from sessions.events import CODEC
from sessions.reading.actions import Action


def question_view(action: Action, question: Asked) -> Facts:
    about = {"who": question.who, "key": question.key, "options": question.options, "default": question.default}
    return {"id": action.question_id, **about, **question.facts}


def state_view(game: Game, state: State, action: Action) -> Facts:
    shown = {
        "at": action.number,
        "characters": {who: game.show_sheet(sheet) for who, sheet in state.sheets.items()},
        **game.show_board(state),
        "house": state.entries("house"),
    }
    if action.question:
        shown["question"] = question_view(action, action.question)
    return shown


def reply_view(action: Action) -> Facts:
    if action.question:
        return {"status": "waiting", "action": action.number, "question": question_view(action, action.question)}
    last = action.events[-1]
    unused = {"unused": last.unused} if isinstance(last, Resolved) and last.unused else {}
    return {"status": "done", "action": action.number, **action.outcome, **unused}


def event_view(action: int, place: int, event: Event) -> Facts:
    return {"id": f"{action}.{place}", "action": action, "kind": event.wire, **CODEC.fields(event)}
