"""Putting a catalogue's templates and their facts into sentences.

In a template, `{name}` is a fact, `{name:form}` is one put in a form (see forms.py), and `[[...]]` is left out if a
fact inside it is missing or empty.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

import attrs

from ledger.errors import FileProblem
from rules.common.whom import SIDES
from rules.engine.game import Form, Game
from rules.engine.values import Record
from rules.engine.wire import to_json
from rules.refusal import Refused
from rules.words.catalogue import COMMON, ENGLISH, Catalogue
from rules.words.vocabulary import NONE, YES_NO, Vocabulary
from sessions.reading.receipts import Receipt
from sessions.telling.forms import FORMS
from sessions.telling.text import safe, safe_name

TELLING = COMMON.extended(__file__)

_Piece = tuple[str, str, str]  # Plain text, then the name and the form of the fact that follows it.


def catalogue(game: Game | None) -> Catalogue:
    return Catalogue((*TELLING.folders, *game.catalogue.folders[1:])) if game else TELLING


def shown_vocabularies(game: Game | None) -> list[Vocabulary[str]]:
    """The words that users may type are shown by the same names."""
    common: list[Vocabulary[str]] = [YES_NO, NONE, SIDES]
    if game is None:
        return common
    return [*common, *(rule.values for rule in game.house), game.house.keys, *game.terms, game.entries.keys]


@cache
def compiled(template: str) -> list[tuple[bool, list[_Piece]]]:
    """Runs of pieces, each marked as optional or not."""
    return [
        (index % 2 == 1, re.findall(r"(?=.)([^{]*)(?:\{(\w+):?([^}]*)\})?", run, re.DOTALL))
        for index, run in enumerate(re.split(r"\[\[(.*?)\]\]", template, flags=re.DOTALL))
        if run
    ]


@attrs.frozen(eq=False, repr=False, slots=False)
class Wording:
    language: str
    game: Game | None = None

    @cached_property
    def _catalogue(self) -> Mapping[str, str]:
        return catalogue(self.game).entries(self.language)

    @cached_property
    def _names(self) -> dict[str, str]:
        vocabularies = shown_vocabularies(self.game) if self.language != ENGLISH else ()
        return {term: words.name(term, self.language) for words in vocabularies for term in words.terms}

    @cached_property
    def _forms(self) -> Mapping[str, Form]:
        own: dict[str, Form] = {
            "key": lambda _, key: self._key(key) if isinstance(key, str) else None,
            "spelling": lambda _, usage: self._spelling(usage) if isinstance(usage, str) else None,
            "command": lambda _, name: self._command(name) if isinstance(name, str) else None,
            "option": lambda _, name: self._option(name) if isinstance(name, str) else None,
            "typed-option": lambda _, typed: self._typed_option(typed),
            "problem": lambda _, cause: self.problem(cause) if isinstance(cause, (Refused, FileProblem)) else None,
        }
        return {**FORMS, **own, **(self.game.forms if self.game else {})}

    def in_other_languages(self, *vocabularies: Vocabulary[str]) -> set[str]:
        """The spellings, of the game's words and of these, that are not the ones shown."""
        every = [*shown_vocabularies(self.game), *vocabularies]
        own = {words.name(term, self.language) for words in every for term in words.terms}
        return {name for words in every for name in words.spellings()} - own

    def for_game(self, game: Game | None) -> "Wording":
        return Wording(self.language, game)

    def __contains__(self, key: str) -> bool:
        return key in self._catalogue

    def first(self, *keys: str) -> str:
        """The first of the keys that has an entry, or else the last."""
        for key in keys:
            if key in self._catalogue:
                break
        return key

    def raw(self, key: str) -> str:
        return self._catalogue[key]

    def __call__(self, key: str, /, **facts: object) -> str:
        return self.fill(key, facts)

    def fill(self, key: str, facts: Mapping[str, object]) -> str:
        parts: list[str] = []
        for optional, pieces in compiled(self._catalogue[key]):
            start = len(parts)
            for plain, name, form in pieces:
                parts.append(plain)
                if name:
                    value = facts.get(name)
                    if optional and not value and type(value) is not int:
                        del parts[start:]
                        break
                    parts.append(self.form(value, form))
        return "".join(parts)

    def form(self, value: object, form: str = "") -> str:
        if not form:
            if type(value) is int:
                return str(value)
            if isinstance(value, str):
                return safe(value)
        elif form in self._forms:
            told = self._forms[form](self, value)
            return self.form(value) if told is None else told
        elif "|" in form:  # The singular and the plural.
            return form.split("|")[0 if value == 1 else 1]
        if isinstance(value, (list, tuple)) and not isinstance(value, Receipt):
            return self.listed(self.form(item, form) for item in value)
        if form and isinstance(value, str):
            head, colon, rest = value.partition(":")  # As in `resonance:Aki`.
            return (self.term(head, form) or safe_name(head)) + colon + safe_name(rest)
        if form and (value is None or isinstance(value, bool)):
            return self.form({None: "none", False: "no", True: "yes"}[value], form)
        return safe(to_json(value).decode() if isinstance(value, (Record, Mapping)) else str(value))

    def listed(self, items: Iterable[str]) -> str:
        return self.raw("comma").join(items)

    def term(self, term: str, kind: str = "term") -> str | None:
        """A word of the game or the program, or None if it is the user's own."""
        for key in (f"{kind}.{term}", f"term.{term}"):
            if key in self._catalogue:
                return self._catalogue[key]
        return self._names.get(term)

    def _key(self, key: str) -> str:
        return self.form(key, "term") if self.game and self.game.has_key(key) else safe_name(key)

    def _command(self, name: str) -> str:
        return safe_name(self._catalogue.get(f"name.command.{name}", name).partition(" ")[0])

    def _option(self, spelling: str) -> str:
        name = self._catalogue.get(f"name.option.{spelling[2:]}")
        return f"--{name.partition(' ')[0]}" if name else safe_name(spelling)

    def _typed_option(self, typed: object) -> str | None:
        """Such as `--choose Aki:react=dodge`, or several."""
        if not isinstance(typed, str):
            return self.listed(self.form(one, "typed-option") for one in typed) if isinstance(typed, tuple) else None
        option, _, value = typed.partition(" ")
        if self.language == ENGLISH:
            return safe_name(typed)
        if pair := re.fullmatch("(.*:)?([a-z]+)=(.*)", value, re.DOTALL):
            value = f"{pair[1] or ''}{self.form(pair[2], 'question')}={self.form(pair[3], 'answer')}"
        return f"{self._option(option)} {safe_name(self.term(value) or value)}"

    def _spelling(self, usage: str) -> str:
        """How a command is written, with its name and its PLACEHOLDERS in the user's language."""
        name, space, rest = usage.partition(" ")
        usage = self._command(name) + space + rest if name else usage
        return re.sub("[A-Z]+", lambda found: self.term(found[0], "label") or found[0], usage)

    def problem(self, problem: Refused | FileProblem) -> str:
        key = f"error.{problem.key}"
        return self.fill(self.first(f"{key}-{problem.facts.get('what')}", key), problem.facts)
