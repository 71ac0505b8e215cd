"""Sets of terms, each of which can be typed in any language."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Generic, TypeVar

import attrs

from rules.words.catalogue import COMMON, LANGUAGES, Catalogue
from rules.words.spelling import fold, unknown

T = TypeVar("T", bound=str, covariant=True)


@attrs.define(eq=False, slots=False)
class Vocabulary(Generic[T]):
    """A term's names are the catalogue's `name.WHAT.TERM`, with spaces between. The first is the one shown."""

    what: str
    terms: tuple[T, ...]
    catalogue: Catalogue = COMMON

    def names(self, term: str, language: str) -> list[str]:
        return self.catalogue.entries(language).get(f"name.{self.what}.{term}", term).split()

    def name(self, term: str, language: str) -> str:
        return self.names(term, language)[0]

    @cached_property
    def _by_spelling(self) -> dict[str, T]:
        named = {fold(name): term for term in self.terms for each in LANGUAGES for name in self.names(term, each)}
        return named | {fold(term): term for term in self.terms}

    def get(self, word: str) -> T | None:
        return self._by_spelling.get(word) or self._by_spelling.get(fold(word))

    def read(self, word: str) -> T:
        term = self.get(word)
        if term is None:
            raise unknown(self.what, word, self.spellings())
        return term

    def spellings(self) -> list[str]:
        """Each term's usual name in each language."""
        return list(dict.fromkeys(self.name(term, language) for term in self.terms for language in LANGUAGES))

    def with_translations(self, words: Iterable[str]) -> list[str]:
        """These words, and then the other languages' names for those of them that are terms."""
        words = list(words)
        translated = (self.name(word, language) for language in LANGUAGES for word in words if word in self.terms)
        return list(dict.fromkeys([*words, *translated]))


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


class Nothing(StrEnum):
    NONE = "none"


YES_NO = Vocabulary("answer", tuple(Answer))
NONE = Vocabulary("answer", tuple(Nothing))
