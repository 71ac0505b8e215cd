"""The table through which a rule tosses, asks and changes things."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rules.engine.events import Applied, Changed, Effect, Event, Facts, Joined, Json
from rules.engine.sources import AnswerSource, FaceSource
from rules.engine.state import Sheet, State

if TYPE_CHECKING:
    from rules.engine.game import Game


class Recalled(NamedTuple):
    """An earlier action that still stands."""

    number: int
    command: str
    args: Facts
    outcome: Facts


class Table(ABC):
    def __init__(
        self,
        game: "Game",
        state: State,
        number: int,
        now: int | None,
        faces: FaceSource,
        answers: AnswerSource,
        events: list[Event],
    ) -> None:
        self.game = game
        self.state = state
        self.sheets = state.sheets
        self.board = state.board
        self.number = number  # Of the action under way.
        self.now = now
        self.faces = faces
        self.answers = answers
        self.events = events

    def ask(
        self, who: str, key: str, options: Sequence[str], means: Mapping[str, str] | None = None, **facts: Json
    ) -> str:
        return self.answers.answer(who, key, options, means or {}, facts)

    @abstractmethod
    def ruled(self, result: str) -> str:
        """The command's result, or the one that the GM put in its place. Call it once, before the consequences."""

    @abstractmethod
    def recall(self, number: int) -> Recalled | None:
        """An earlier action, if it still stands."""

    @abstractmethod
    def is_claimed(self, claim: Hashable) -> bool:
        """Whether a standing action since the one just recalled has made this claim."""

    def house(self, key: str) -> str:
        """A house rule's value. Ask only where it could matter: a changed one is shown in the working."""
        default = self.game.house[key].default
        value: str = self.board.get(f"house:{key}", default)
        if value != default:
            self.note("house", key=key, value=value)
        return value

    def note(self, rule: str, /, **facts: Json) -> None:
        self.events.append(Applied(rule, facts))

    def change(self, who: str | None, key: str, value: Json, cause: str) -> None:
        """Sets a value on a sheet, or on the board if `who` is None. A value of None empties the place."""
        before = (self.board if who is None else self.sheets[who]).get(key)
        if before != value:
            self.events.append(Changed(key, before, value, who, cause))
            self.state.put(who, key, value)

    def join(self, who: str, sheet: Sheet) -> None:
        self.emit([Joined(who, {key: value for key, value in sheet.items() if value is not None})])

    def emit(self, effects: Sequence[Effect]) -> None:
        self.events += effects
        self.state.apply(effects)
