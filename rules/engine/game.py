"""All that the rest of the program knows of a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Protocol

import attrs

from rules.engine.commands import Command, Dialect
from rules.engine.errata import Erratum
from rules.engine.sheets import Board, Sheet
from rules.engine.state import State
from rules.engine.table import Table
from rules.engine.values import LEAN, Facts
from rules.words.vocabulary import Vocabulary


class Teller(Protocol):
    """What a game's own forms may ask of the wording. All that it gives is safe to show."""

    def __call__(self, key: str, /, **facts: object) -> str: ...

    def form(self, value: object, form: str = "") -> str: ...

    def listed(self, items: Iterable[str]) -> str: ...


Form = Callable[[Teller, object], str | None]  # None if the value is not of the shape that it tells.


@attrs.frozen(kw_only=True, **LEAN)
class Game(Dialect):
    sheet: type[Sheet]
    board: type[Board] = Board
    commands: Mapping[str, Command]
    errata: Sequence[Erratum]
    successes: frozenset[str]  # The results that `luck` counts as going well.
    specials: frozenset[str] = frozenset()  # The best of those, where a game has degrees.
    criticals: frozenset[str] = frozenset({"critical"})  # These two are for `luck`.
    fumbles: frozenset[str] = frozenset({"fumble"})
    has_own_skills: bool = True  # Whether a check's skill is a term of the game's, not a label that was typed.
    terms: Sequence[Vocabulary[str]] = ()  # Further words that are shown by the names that can be typed.
    forms: Mapping[str, Form] = attrs.Factory(dict)  # For `{fact:form}` in its catalogue.
    name_facts: Sequence[str] = ("who", "other")  # The facts of its steps and questions that name a character.
    # What the players are told of an action in which a hidden character has a hand. Any other step is left out.
    own_steps: Collection[str] = ()  # Those that rest on one sheet: their `who`, or that of the step or toss before.
    seen_steps: Collection[str] = ()  # Those that anyone at the table would see happen, though not their numbers.
    # A replay's story tells these steps, and passes over these commands and sheet keys. The working has them all.
    story_steps: Collection[str] = ()
    routine_commands: Collection[str] = ()
    routine_keys: Collection[str] = ()
    # For a step whose numbers call for other words, what to add to its key.
    step_variant: Callable[[str, Facts], str | None] = lambda *_: None
    before_rule: Callable[[Table], None] | None = None

    @cached_property
    def revision(self) -> int:
        return max((erratum.revision for erratum in self.errata), default=1)

    def new_state(self) -> State:
        return State(self.sheet, self.board())

    def has_key(self, key: str) -> bool:
        """Whether a sheet's key means something to the game, rather than being one that the table made up."""
        return key in (*self.entries.keys.terms, *self.sheet.USUAL, "side") or not self.sheet.is_made_up(key)
