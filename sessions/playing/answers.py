"""The source of answers for an action: those that need no asking, and then the people's."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

import attrs

from rules.engine.events import Answered, Asked, Declared, Event, How
from rules.engine.game import Game
from rules.engine.sheets import standing_key
from rules.engine.state import State
from rules.engine.values import Facts
from sessions.playing.people import People


@attrs.define(eq=False)
class Prepared:
    """Answers given ahead with --choose, then those of the action being amended, then standing ones."""

    _game: Game
    _state: State
    _declared: Declared
    _earlier: list[Answered]
    _spent: tuple[int, ...] = ()  # Places in the list of choices.
    _used: tuple[int, ...] = ()

    def find(self, who: str, key: str, options: Sequence[str], means: Mapping[str, str]) -> tuple[str, How] | None:
        """The answer and where it came from, if there is one on offer."""
        earlier = self._next_earlier(who, key) if self._earlier else None
        if self._declared.choose and (index := self._next_choice(who, key)) is not None:
            value = self._declared.choose[index].value
            if (value := means.get(value, value)) in options:
                self._used += (index,)
                return value, How.CHOSEN
        if earlier is not None and earlier in options:
            return earlier, How.REUSED
        board, sheet = self._state.board.standing, self._state.sheets[who]
        if not (board or sheet.standing):
            return None
        own = sheet.standing.get(key) or board.get(standing_key(key, "character", who))
        standing = own or board.get(standing_key(key, "side", sheet.allegiance()))
        if standing and (standing := means.get(standing, standing)) in options:
            return standing, How.STANDING
        return None

    def _next_choice(self, who: str, key: str) -> int | None:
        """Those for this character, then those for nobody in particular. The last is never used up."""
        queue, for_anyone = [], []
        for index, choice in enumerate(self._declared.choose):
            if choice.key == key and choice.who == who:
                queue.append(index)
            elif choice.key == key and choice.who is None:
                for_anyone.append(index)
        if for_anyone and (self._game.questions[key].anyone or who == self._declared.args.actor):
            queue += for_anyone
        for index in queue:
            if index not in self._spent:
                self._spent += (index,)
                return index
        return queue[-1] if queue else None

    def _next_earlier(self, who: str, key: str) -> str | None:
        for index, answer in enumerate(self._earlier):
            if (answer.who, answer.key) == (who, key):
                return self._earlier.pop(index).value
        return None

    def unused(self) -> list[str]:
        return [
            f"--choose {choice.who + ':' if choice.who else ''}{choice.key}={choice.value}"
            for index, choice in enumerate(self._declared.choose)
            if index not in self._used
        ]


@attrs.define(eq=False)
class Asking:
    _events: list[Event]
    _prepared: Prepared
    _people: People

    def answer(self, who: str, key: str, options: Sequence[str], means: Mapping[str, str], facts: Facts) -> str:
        found = self._prepared.find(who, key, options, means)
        if found is None and not self._people.take_default():
            return self._people.put(Asked(who, key, tuple(options), options[0], MappingProxyType(facts)))
        value, how = found or (options[0], How.DEFAULT)
        self._events.append(Answered(who, key, value, how))
        return value
