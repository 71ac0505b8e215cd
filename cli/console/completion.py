"""Completion that knows the game and the state."""

from collections.abc import Iterator
from functools import cached_property

import attrs
from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from rules.common.corrections import AMEND, ANSWER, command_start
from rules.engine.state import State
from rules.grammar.completion import offers
from rules.grammar.line import QUOTES, Line, quote
from rules.grammar.parsing import Grammar
from rules.refusal import Refused
from rules.words.spelling import fold
from rules.words.vocabulary import Vocabulary
from sessions.reading.actions import Action
from sessions.telling.text import safe_name
from sessions.telling.wording import TELLING, Wording

LOCAL = Vocabulary("command", ("state", "log", "odds", "explain", "serve", "help", "quit"), TELLING)


def editing_keys() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("tab")
    def _complete(event: KeyPressEvent) -> None:
        """Takes the first offer, and then the next. The stock key only opens the menu if a fast typist beats it."""
        buffer = event.current_buffer
        if not (buffer.complete_state and buffer.complete_state.completions):
            offered = list(buffer.completer.get_completions(buffer.document, CompleteEvent(completion_requested=True)))
            buffer.complete_state = CompletionState(buffer.document, offered) if offered else None
        buffer.complete_next()

    @bindings.add("escape", eager=True)
    def _close_menu(event: KeyPressEvent) -> None:
        """By default it would wait to make an Alt combination of the next key."""
        event.current_buffer.cancel_completion()

    return bindings


@attrs.define(eq=False, slots=False)
class TableCompleter(Completer):
    _words: Wording
    _grammar: Grammar
    state: State
    waiting: Action | None = None

    @cached_property
    def _other_language(self) -> set[str]:
        return self._words.in_other_languages(self._grammar.names, LOCAL)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, started = _split(document.text_before_cursor)
        try:
            candidates = self._candidates(Line(before))
        except Refused:
            return
        prefix = fold(started.lstrip(QUOTES))
        for word in dict.fromkeys(candidates):
            if not prefix:
                # With nothing typed yet, offer the user's own language, and options only on request.
                hidden = word.startswith("--") or word.partition("=")[0] in self._other_language
                if hidden and word not in self.state.sheets:
                    continue
            if fold(word).startswith(prefix):
                yield Completion(quote(word) + ("" if word.endswith("=") else " "), -len(started), safe_name(word))

    def _candidates(self, line: Line) -> list[str]:
        if not line.words:
            return [*offers(self._grammar, self.state, line), *LOCAL.spellings()]
        first = self._grammar.names.get(line.words[0]) or LOCAL.get(line.words[0])
        question = self.waiting and self.waiting.question
        if first == ANSWER.name:
            options = question.options[:50] if question and len(line.words) == 1 else ()
            return [*(self._words.form(option, "answer") for option in options), *options]
        if first == "state":
            return list(self.state.sheets)
        return offers(
            self._grammar,
            self.state,
            line,
            command_start(line) if first == AMEND.name else int(first in ("odds", "help")),
        )


def _split(text: str) -> tuple[str, str]:
    """The whole words, and the one being typed."""
    start, quoted = 0, False
    for index, character in enumerate(text):
        quoted ^= character in QUOTES
        if character.isspace() and not quoted:
            start = index + 1
    return text[:start], text[start:]
