"""The table through which a rule tosses, asks and changes things.

Recording, resuming, auditing, what-if and odds are different tables given to the same rule.
Each way of drawing names the least that the rule needs to know, so that odds have few branches.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from rules.engine.events import COIN, HEADS, Applied, Changed, Effect, Event, Faces, Facts, Joined, Json
from rules.engine.state import Sheet, State

if TYPE_CHECKING:
    from rules.engine.game import Game

T = TypeVar("T", bound=Hashable)


class Recalled(NamedTuple):
    """An earlier action that still stands."""

    number: int
    command: str
    args: Facts
    outcome: Facts


class Table(ABC):
    def __init__(self, game: "Game", state: State, number: int, now: int | None) -> None:
        self.game = game
        self.state = state
        self.sheets = state.sheets
        self.board = state.board
        self.number = number  # Of the action under way.
        self.now = now
        self.events: list[Event] = []

    @abstractmethod
    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        """`count` faces, stopping early once `until`'s face has shown that often. Rules use the forms below."""

    @abstractmethod
    def ask(
        self, who: str, key: str, options: Sequence[str], means: Mapping[str, str] | None = None, **facts: Json
    ) -> str:
        """One of `options`, the first being the default. `means` says what an answer like `on-fail` means now."""

    @abstractmethod
    def ruled(self, result: str) -> str:
        """The command's result, or the one that the GM put in its place. Call it once, before the consequences."""

    @abstractmethod
    def recall(self, number: int) -> Recalled | None:
        """An earlier action, if it still stands."""

    @abstractmethod
    def is_claimed(self, claim: Hashable) -> bool:
        """Whether a standing action since the one just recalled has made this claim."""

    def heads(self, who: str, why: str, coins: int) -> int:
        return cast(str, self.toss(who, why, COIN, coins)).count(HEADS) if coins else 0

    def until(
        self, who: str, why: str, face: str, times: int, *, cap: int | None = None, enough: int | None = None
    ) -> tuple[int, bool]:
        """How many tosses it took to show `face` so many times, and False if `cap` stopped it first.

        Without a cap, `enough` is a number of tosses past which more make no difference to the rule.
        """
        faces = cast(str, self.toss(who, why, COIN, cap, (face, times)))
        return len(faces), faces.count(face) == times

    def race(self, first: str, second: str, why: str) -> bool:
        """They toss one coin in turn. Whether `first` gets the first head."""
        while True:
            if self.heads(first, why, 1):
                return True
            if self.heads(second, why, 1):
                return False

    def dice(
        self, who: str, why: str, count: int, sides: int, passes: Callable[[int], bool] | None = None
    ) -> tuple[int, ...]:
        """Faces of which only the sum matters to the outcome, or only how many of them `passes`."""
        return self.pool(who, why, count, sides)

    def die_within(self, who: str, why: str, sides: int, low: int, high: int) -> int:
        """One face, where all up to `low` are alike to the outcome, and so are all from `high` up."""
        return self.pool(who, why, 1, sides)[0]

    def pool(self, who: str, why: str, count: int, sides: int) -> tuple[int, ...]:
        """Faces of which each may matter, though not their order."""
        return cast(tuple[int, ...], self.toss(who, why, sides, count)) if count else ()

    def settle(self, part: Callable[..., T], *args: Hashable) -> T:
        """`part(table, *args)`, where the part only tosses, and its value depends on the arguments alone.

        Odds then branch once for each value, not for each way of reaching it.
        """
        return part(self, *args)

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
