"""House rules: the points on which a table may read the rules its own way."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from rules.words.spelling import split_pair
from rules.words.vocabulary import Vocabulary

V = TypeVar("V", bound=StrEnum, covariant=True)


class HouseRule(NamedTuple, Generic[V]):
    key: str
    values: Vocabulary[V]  # The default comes first.

    @property
    def default(self) -> V:
        return self.values.terms[0]

    def value_in(self, house: Mapping[str, str]) -> V:
        return self.values.get(house.get(self.key, "")) or self.values.terms[0]


class HouseRules(tuple[HouseRule[StrEnum], ...]):
    """All those of one game."""

    @property
    def keys(self) -> Vocabulary[str]:
        keys = tuple(rule.key for rule in self)
        return Vocabulary("house-rule", keys, self[0].values.catalogue) if self else Vocabulary("house-rule", keys)

    def get(self, key: str) -> HouseRule[StrEnum] | None:
        return next((rule for rule in self if rule.key == key), None)

    def defaults(self) -> dict[str, str]:
        return {rule.key: rule.default for rule in self}

    def read(self, word: str) -> tuple[str, str]:
        """A `KEY=VALUE` as typed."""
        name, value = split_pair(word)
        rule = self.get(self.keys.read(name))
        assert rule
        return rule.key, rule.values.read(value)
