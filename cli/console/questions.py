"""Putting the open question at a terminal: one key for an answer, or a short line of faces."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from cli.console.completion import LOCAL
from cli.console.news import Interrupted, News
from cli.keyboard import ESCAPE_SECONDS, STYLE, colour_depth
from cli.ui import Ui
from rules.engine.events import Asked
from rules.grammar.faces import looks_like_faces
from rules.grammar.line import Line
from rules.refusal import Refused
from rules.words.spelling import fold
from rules.words.vocabulary import YES_NO, Answer
from sessions.analysis.odds.chances import odds_of_answers
from sessions.reading.actions import Action
from sessions.recording.recorder import Recorder
from sessions.telling.layout import columns
from sessions.telling.narration import INDENT, Narrator
from sessions.telling.reports.odds import comparison
from sessions.telling.text import Text

_MOST_KEYS = 9
Toolbar = Callable[[], str] | None


def put_questions(
    ui: Ui, recorder: Recorder, news: News, status: Callable[[], Toolbar] = lambda: None, *, insist: bool = True
) -> str | None:
    """Until the action is done or is left waiting. No lock is held while a person thinks.

    If they type a command instead of an answer, such as `undo`, it is returned for the caller to obey.
    Unless it is told to insist, it leaves a question to the player who has it on their own device.
    """
    while True:
        news.show()
        waiting = recorder.view.waiting()
        if not waiting or not (question := waiting.question):
            return None
        ui.show([Text("question", Narrator(ui.words).question(question), INDENT)])
        if not insist and (players := news.answerers()):
            ui.show([Text("aside", ui.words("console.on-their-device", players=players), INDENT)])
            return None
        try:
            if not question.options:
                prompt = ui.words("console.dice-prompt" if question.facts.get("sides") else "console.coin-prompt")
                answer = _ask(ui, prompt, {}, None, status(), news)
            else:
                keys = _show_options(ui, recorder, waiting, question)
                answer = _ask(ui, ui.words("console.question-keys"), keys, question.default, status(), news)
        except Interrupted:  # It has been answered elsewhere. A key that was meant for it must not answer the next.
            return None
        if answer is None:
            ui.show([Text("notice", ui.words("console.left-open"), INDENT)])
            return None
        first = answer.split()[0]
        is_answer = answer in question.options or looks_like_faces(answer)
        if not is_answer and (recorder.grammar.names.get(first) or LOCAL.get(first)):
            return answer
        try:
            recorded = recorder.record(Line(["answer", answer, "--to", waiting.question_id]))
        except Refused as refusal:
            ui.refuse(refusal)
        else:
            news.show(recorded)
            insist = False


def _show_options(ui: Ui, recorder: Recorder, waiting: Action, question: Asked) -> dict[str, str]:
    """Lists the answers with their odds, and gives the answer for each key."""
    options = question.options[:_MOST_KEYS]
    # Where the answers are amounts, number keys would mislead. The least that helps is nearly always the one wanted.
    keys = {"+": options[1]} if options[0].isdecimal() else dict(zip("123456789", options, strict=False))
    labels = {option: f"[{key}]" for key, option in keys.items()}
    labels[options[0]] = f"{labels.get(options[0], '')}[Enter]"
    odds: dict[str, list[str]] = {}
    with suppress(Refused):
        odds = comparison(ui.words, odds_of_answers(recorder.view, recorder.state(), waiting), question.who)
    rows = [[labels.get(option, ""), ui.words.form(option, "answer"), *odds.get(option, ())] for option in options]
    if len(question.options) > len(options):
        rows.append(["", "…"])
    ui.show(Text("plain", line, INDENT) for line in columns(rows))
    return keys


def confirm(ui: Ui, prompt: str) -> bool:
    return YES_NO.get(_ask(ui, prompt, {"y": "yes", "n": "no"}, "yes", None) or "no") is Answer.YES


def _ask(
    ui: Ui, prompt: str, keys: Mapping[str, str], default: str | None, toolbar: Toolbar, news: News | None = None
) -> str | None:
    """One of `keys` answers at once, if it is the first typed. Anything else is a line, ended by Enter.

    None for Escape, Ctrl-C or Ctrl-D.
    """
    bindings = KeyBindings()

    @bindings.add("<any>", filter=Condition(lambda: not session.default_buffer.text))
    def _first_key(event: KeyPressEvent) -> None:
        if fold(event.data) in keys:  # Folded, so that a key works with the IME on.
            event.app.exit(result=keys[fold(event.data)])
        elif event.data.isprintable():
            event.current_buffer.insert_text(event.data)

    @bindings.add("escape", eager=True)
    def _leave(event: KeyPressEvent) -> None:
        event.app.exit(exception=KeyboardInterrupt)

    session = PromptSession[str](
        f"{' ' * INDENT}{prompt} ",
        key_bindings=bindings,
        bottom_toolbar=toolbar,
        style=STYLE,
        color_depth=colour_depth(ui.colour),
        erase_when_done=True,
        refresh_interval=1,
    )
    session.app.ttimeoutlen = ESCAPE_SECONDS
    try:
        while not (typed := (news.prompt(session) if news else session.prompt()).strip() or default):
            pass
    except (KeyboardInterrupt, EOFError):
        return None
    return typed
