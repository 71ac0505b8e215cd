"""Putting the open question at a terminal: one key for an answer, or a short line of faces."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from string import ascii_lowercase

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from cli.forms import put_in_form
from cli.keyboard import ESCAPE_SECONDS, STYLE, colour_depth
from cli.layout import columns
from cli.narration import INDENT, Narrator
from cli.reports.odds import comparison
from cli.reports.recorded import recorded_report
from cli.text import Text
from cli.ui import Ui
from rules.events import Asked
from rules.faces import list_faces, looks_like_faces, read_faces
from rules.line import Line
from rules.refusal import Refused
from rules.words import YES_NO, fold
from sessions.actions import Action
from sessions.odds.chances import odds_of_answers
from sessions.playing import FACES
from sessions.recorder import Recorder

_MOST_KEYS = 9
Toolbar = Callable[[], str] | None


def put_questions(ui: Ui, recorder: Recorder, status: Callable[[], Toolbar] = lambda: None) -> None:
    """Until the action is done, or the user leaves it waiting. No lock is held while they think."""
    while True:
        recorder.state()
        waiting = recorder.history.waiting()
        if not waiting or not waiting.question:
            return
        ui.show([Text("question", Narrator(ui.words).question(waiting.question), INDENT)])
        if waiting.question.key == FACES:
            answer = _ask_faces(ui, waiting.question, status())
        else:
            answer = _ask_option(ui, recorder, waiting, waiting.question, status())
        if answer is None:
            ui.show([Text("notice", ui.words("console.left-open"), INDENT)])
            return
        try:
            recorded = recorder.record(Line(["answer", answer, "--to", waiting.question_id]))
        except Refused as refusal:
            ui.refuse(refusal)
        else:
            ui.show(recorded_report(ui.words, recorded, with_question=False))


def _ask_option(ui: Ui, recorder: Recorder, waiting: Action, question: Asked, toolbar: Toolbar) -> str | None:
    options = question.options[:_MOST_KEYS]
    # Where the answers are themselves numbers, number keys would mislead.
    keys = dict(zip(ascii_lowercase if options[0].isdecimal() else "123456789", options, strict=False))
    odds: dict[str, list[str]] = {}
    with suppress(Refused):
        odds = comparison(ui.words, odds_of_answers(recorder.history, recorder.state(), waiting))
    rows = [
        [
            f"[{key}]" + (f" [{ui.words('console.default')}]" if option == question.default else ""),
            put_in_form(ui.words, option, "answer"),
            *odds.get(option, ()),
        ]
        for key, option in keys.items()
    ]
    ui.show(Text("plain", line, INDENT + 2) for line in columns(rows))
    if len(question.options) > len(options):
        ui.show([Text("aside", ui.words("console.more-answers"), INDENT + 2)])
    initials = [option[0] for option in options]
    spelt = {option[0]: option for option in options if option.isalpha() and initials.count(option[0]) == 1}
    return one_key(ui, ui.words("console.question-keys"), spelt | keys, options[0], toolbar)


def one_key(ui: Ui, prompt: str, keys: Mapping[str, str], default: str, toolbar: Toolbar = None) -> str | None:
    """None for Escape, Ctrl-C or Ctrl-D."""
    bindings = KeyBindings()

    @bindings.add("<any>")
    def _pressed(event: KeyPressEvent) -> None:
        if fold(event.data) in keys:  # Folded, so that a key works with the IME on.
            event.app.exit(result=keys[fold(event.data)])

    @bindings.add("enter")
    def _default(event: KeyPressEvent) -> None:
        event.app.exit(result=default)

    return _prompt(_session(ui, f"{' ' * INDENT}{prompt} ", bindings, toolbar))


def confirm(ui: Ui, prompt: str) -> bool:
    return one_key(ui, prompt, {"y": "yes", "n": "no"}, YES_NO.default) == "yes"


def _ask_faces(ui: Ui, question: Asked, toolbar: Toolbar) -> str | None:
    facts = question.facts
    prompt = ui.words("console.dice-prompt" if facts["sides"] else "console.coin-prompt")
    session = _session(ui, " " * INDENT + prompt, KeyBindings(), toolbar)

    def enter_when_whole(buffer: Buffer) -> None:
        """Coins need no Enter: it is plain when the last has been typed."""
        faces = list_faces(read_faces(buffer.text)) if looks_like_faces(buffer.text) else []
        whole = faces.count(facts["until"]) == facts["times"] if "until" in facts else len(faces) == facts["count"]
        if whole and not session.app.is_done:
            buffer.validate_and_handle()

    if not facts["sides"]:
        session.default_buffer.on_text_insert += enter_when_whole
    while (typed := _prompt(session)) is not None and not typed.strip():
        pass
    return typed


def _session(ui: Ui, prompt: str, bindings: KeyBindings, toolbar: Toolbar) -> PromptSession[str]:
    @bindings.add("escape", eager=True)
    def _leave(event: KeyPressEvent) -> None:
        event.app.exit(exception=KeyboardInterrupt)

    session = PromptSession[str](
        prompt,
        key_bindings=bindings,
        bottom_toolbar=toolbar,
        style=STYLE,
        color_depth=colour_depth(ui.colour),
        erase_when_done=True,
        refresh_interval=1,
    )
    session.app.ttimeoutlen = ESCAPE_SECONDS
    return session


def _prompt(session: PromptSession[str]) -> str | None:
    try:
        return session.prompt()
    except (KeyboardInterrupt, EOFError):
        return None
