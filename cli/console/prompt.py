"""The console's loop. Each command is on disk before it is shown, so leaving in any way loses nothing."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import attrs
from prompt_toolkit import PromptSession

from cli.console.completion import LOCAL, TableCompleter, editing_keys
from cli.console.news import Interrupted, News
from cli.console.questions import confirm, put_questions
from cli.console.status import StatusBar
from cli.keyboard import ESCAPE_SECONDS, STYLE, colour_depth, holding_keys
from cli.showing_odds import show_odds
from cli.ui import Ui
from cli.web.wishes import wishes_in
from ledger.errors import FileProblem
from rules.engine.commands import Context
from rules.grammar.kinds import action_number, read_name
from rules.grammar.line import Line
from rules.grammar.shorthand import spelt_out
from rules.refusal import Refused
from rules.words.spelling import fold, whole_number
from sessions.analysis.explaining import explain
from sessions.reading.view import View
from sessions.recording.recorder import Recorded, Recorder
from sessions.telling.help import command_help, command_list
from sessions.telling.narration import INDENT, Narrator
from sessions.telling.reports.explain import explain_report
from sessions.telling.reports.recent import recent_actions
from sessions.telling.reports.recorded import recorded_report
from sessions.telling.reports.state import state_report
from sessions.telling.text import Text

if TYPE_CHECKING:
    from cli.web.hosting import Hosting

_RECENT = 15


@attrs.define(eq=False)
class Console:
    _ui: Ui
    _recorder: Recorder
    _defaults: bool = attrs.field(kw_only=True)
    _view: View = attrs.field(init=False)
    _completer: TableCompleter = attrs.field(init=False)
    _session: PromptSession[str] = attrs.field(init=False)
    _news: News = attrs.field(init=False)
    _hosting: "Hosting | None" = None

    def __attrs_post_init__(self) -> None:
        ui, recorder = self._ui, self._recorder
        self._view, self._news = recorder.view, News(ui, recorder)
        self._completer = TableCompleter(ui.words, recorder.grammar, recorder.state())
        # Its history stays in memory, since a line may hold a secret.
        self._session = PromptSession[str](
            "> ",
            completer=self._completer,
            key_bindings=editing_keys(),
            style=STYLE,
            color_depth=colour_depth(ui.colour),
            refresh_interval=1,
            reserve_space_for_menu=5,
        )
        self._session.app.ttimeoutlen = ESCAPE_SECONDS

    def run(self) -> None:
        try:
            with holding_keys():
                self._converse()
                self._leave()
        finally:
            if self._hosting:
                self._hosting.stop()

    def _converse(self) -> None:
        ui = self._ui
        with self._recorder.all_or_nothing():  # Finds out now, not after a line is typed, if nothing can be recorded.
            pass
        ui.show([Text("aside", ui.words("console.welcome", title=self._view.opened.title))])
        if waiting := self._view.waiting():
            ui.show(recorded_report(ui.words, Recorded(self._view, waiting, 0), with_question=False))
        typed: str | None = ""
        while typed is not None and self._run_lines(typed):
            typed = self._read()

    def _toolbar(self, *, asking: bool = True) -> Callable[[], str]:
        bar = StatusBar.of(self._ui.words, self._view, self._recorder.state(), asking=asking)
        return lambda: bar.text(shutil.get_terminal_size().columns)

    def _read(self) -> str | None:
        """None to leave. Ctrl-C drops a half-typed line, and leaves from an empty one."""
        half_typed = ""
        while True:
            with suppress(FileProblem):  # A locked file is reported when something is next recorded.
                self._completer.state, self._completer.waiting = self._recorder.state(), self._view.waiting()
                self._session.bottom_toolbar = self._toolbar(asking=False)
            try:
                return self._news.prompt(self._session, half_typed)
            except Interrupted:
                half_typed = self._session.default_buffer.text
                self._catch_up()
            except KeyboardInterrupt:
                return "#" if self._session.default_buffer.text else None
            except EOFError:
                return None

    def _catch_up(self) -> None:
        """A new question is only shown, since the next key may be the start of a command."""
        ui = self._ui
        if self._hosting:
            self._hosting.show_news()
        with suppress(FileProblem):
            if self._news.show() and (waiting := self._view.waiting()) and waiting.question:
                ui.show([Text("question", Narrator(ui.words).question(waiting.question), INDENT)])
                players = self._news.answerers()
                advice = ui.words("console.on-their-device" if players else "console.enter-asks", players=players)
                ui.show([Text("aside", advice, INDENT)])

    def _run_lines(self, typed: str) -> bool:
        """One line, or several that were pasted, as far as the first refusal. False to leave."""
        lines = [line for line in re.split("[\r\n]", typed) if line.strip()] or [""]
        try:
            while lines:
                line = Line(lines.pop(0))
                if line.words and LOCAL.get(line.words[0]) == "quit":
                    return False
                if instead := self.run_line(line):
                    lines[:0] = [instead, ""]
        except (Refused, FileProblem) as problem:
            self._ui.complain(self._ui.words.problem(problem))
        return True

    def run_line(self, line: Line) -> str | None:
        """Gives back any command that was typed at a question in place of an answer."""
        if line.words and line.words[0][0] in "#＃":
            return None
        if line.words and LOCAL.get(line.words[0]) == "serve" and "--help" not in line.words:
            self._serve([line.word(index) for index in range(1, len(line.words))])
        elif line.words and (local := LOCAL.get(line.words[0])):
            self._show_without_recording(local, line)
        elif len(line.words) == 2 and line.option(1) == ("--help", None):
            self._help(line, 0)
        else:
            if line.words:
                recorded = self._recorder.record(
                    spelt_out(line, self._recorder.grammar, self._recorder.state()), defaults=self._defaults
                )
                self._news.show(recorded)
            return put_questions(self._ui, self._recorder, self._news, self._toolbar, insist=not line.words)
        return None

    def _serve(self, arguments: list[str]) -> None:
        """Given again, it shows the links again, or takes new options."""
        from cli.web.hosting import Hosting

        if self._hosting and not arguments:
            self._hosting.show_again()
            return
        wishes = wishes_in(self._ui, arguments)
        running = self._hosting
        self._hosting = hosting = (
            running.changed(wishes) if running else Hosting.start(self._ui, self._recorder, wishes)
        )
        self._news.has_other_news = hosting.has_news

    def _show_without_recording(self, what: str, line: Line) -> None:
        ui, view = self._ui, self._view
        context = Context(view.game, state := self._recorder.state(), loose=True)
        arguments = [line.word(index) for index in range(1, len(line.words))]
        if what == "state":
            names = [read_name(name, context) for name in arguments] or list(state.sheets)
            ui.show(state_report(ui.words, view, state, view.action(view.last), names))
        elif what == "log":
            if len(arguments) == 1 and fold(arguments[0]).isdecimal():
                ui.show(recent_actions(ui.words, view, whole_number(arguments[0], 1)))
            else:
                ui.show(recent_actions(ui.words, view, _RECENT, " ".join(arguments)))
        elif what == "odds":
            show_odds(ui, view, view.last, [line.rest(1)] if arguments else [])
        elif what == "explain":
            house = [word for word in arguments if "=" in fold(word)]
            numbers = [action_number(word) for word in arguments if word not in (*house, "--house", "--gm")]
            number = numbers[0] if numbers else view.last
            shown = view if "--gm" in arguments else view.for_everyone()
            ui.show(explain_report(ui.words, explain(shown, number, house=house)))
        elif arguments and what == "help":
            self._help(line, 1)
        else:
            print(command_list(ui.words, view.game).lstrip(), ui.words("console.help"), sep="\n")

    def _help(self, line: Line, index: int) -> None:
        if LOCAL.get(line.words[index]):
            self._ui.say("console.help")
        else:
            print(command_help(self._ui.words, self._recorder.grammar.command(line, index)))

    def _leave(self) -> None:
        ui, recorder = self._ui, self._recorder
        unrevealed = recorder.has_unrevealed_dice() and not self._view.waiting()
        if unrevealed and confirm(ui, ui.words("console.offer-reveal")):
            ui.show(recorded_report(ui.words, recorder.record(Line("reveal"))))
        else:
            ui.say("receipt", receipt=self._view.receipt())
