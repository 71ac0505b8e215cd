"""Putting a catalogue's templates and their facts into sentences.

In a template, `{name}` is a fact, `{name:form}` is one put in a form (see forms.py), and `[[...]]` is left out if a
fact inside it is missing or empty.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from rules.engine.game import SIDES, Game
from rules.words.catalogue import COMMON, Catalogue
from rules.words.spelling import NONE, YES_NO, Vocabulary
from sessions.telling.forms import put_in_form

if TYPE_CHECKING:
    from ledger.errors import FileProblem
    from rules.refusal import Refused

TELLING = COMMON.extended(__file__)

_Piece = tuple[str, str, str]  # Plain text, then the name and the form of the fact that follows it.


@cache
def catalogue(game: Game | None) -> Catalogue:
    return Catalogue((*TELLING.folders, *game.catalogue.folders[1:])) if game else TELLING


@cache
def japanese_terms(game: Game | None) -> dict[str, str]:
    """The words that users may type are shown by the same names."""
    vocabularies: list[Vocabulary] = [YES_NO, NONE, SIDES]
    if game:
        vocabularies += [*game.house.values(), game.house_keys, *game.terms, game.keys]
    return {term: names[0] for vocabulary in vocabularies for term, names in vocabulary.names.items()}


@cache
def compiled(template: str) -> list[tuple[bool, list[_Piece]]]:
    """Runs of pieces, each marked as optional or not."""
    return [
        (index % 2 == 1, re.findall(r"(?=.)([^{]*)(?:\{(\w+):?([^}]*)\})?", run, re.DOTALL))
        for index, run in enumerate(re.split(r"\[\[(.*?)\]\]", template, flags=re.DOTALL))
        if run
    ]


class Wording:
    def __init__(self, language: str, game: Game | None = None) -> None:
        self.language = language
        self.game = game
        self._catalogue = catalogue(game).entries(language)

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
                    parts.append(put_in_form(self, value, form))
        return "".join(parts)

    def term(self, term: str, kind: str = "term") -> str | None:
        """A word of the game or the program, or None if it is the user's own."""
        for key in (f"{kind}.{term}", f"term.{term}"):
            if key in self._catalogue:
                return self._catalogue[key]
        return japanese_terms(self.game).get(term) if self.language == "ja" else None

    def problem(self, problem: "Refused | FileProblem") -> str:
        key = f"error.{problem.key}"
        return self.fill(self.first(f"{key}-{problem.facts.get('what')}", key), problem.facts)
