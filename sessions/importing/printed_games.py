"""Working out again a result that is printed in the shape of a game's own command.

It differs only if no edition of the dice bot gives it. A verdict in unknown words is left alone.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rules.notation.outcome import Roll, Rolled
from rules.notation.systems import WITH_COMMANDS, SystemId, load_system
from rules.notation.systems.system import Shape
from sessions.importing.reading import OutOfFaces, Printed, Reading, Toss

_LIST = re.compile(r"(?<=\[)[0-9, ]+(?=\])")


class _Attempt(NamedTuple):
    roll: Roll
    tosses: list[Toss]
    rolled: Rolled | None  # None if the dice that are printed are too many or too few.
    knows_the_words: bool
    agrees: bool


def read_game_roll(typed: str, output: str) -> Reading | None:
    """`typed` is the command alone, in upper case. None if the output has no game's shape."""
    attempts = list(_attempts(typed, output))
    # Two games may share a shape, and then the words tell which it is.
    attempts = [attempt for attempt in attempts if attempt.knows_the_words] or attempts
    if not attempts:
        return None
    roll, tosses, rolled, _, agrees = max(attempts, key=lambda attempt: attempt.agrees)
    if rolled is None or not all(toss.is_possible for toss in tosses):
        return Reading([], True, "")
    return Reading(tosses, True, None if agrees else rolled.text, roll, rolled.result)


@cache
def _shapes() -> list[tuple[SystemId, re.Pattern[str], Shape]]:
    return [
        (system, re.compile(shape.pattern), shape) for system in WITH_COMMANDS for shape in load_system(system).shapes
    ]


def _attempts(typed: str, output: str) -> Iterator[_Attempt]:
    for system, pattern, shape in _shapes():
        if printed := pattern.fullmatch(output):
            words = _todays_words(system, printed.groupdict().get("verdict") or "")
            for roll in shape.editions(printed, typed):
                source = Printed(list(shape.faces(printed)))
                try:
                    rolled = roll.roll(source, "")
                except OutOfFaces:
                    rolled = None
                rolled = rolled if source.used == len(source.faces) else None
                agrees = rolled is not None and _agrees(system, printed, words, rolled.text)
                yield _Attempt(roll, source.tosses, rolled, words is not None, agrees)
                if agrees and words is not None:
                    return


def _agrees(system: SystemId, printed: re.Match[str], words: list[str] | None, text: str) -> bool:
    if text == printed[0]:
        return True
    ours = next(filter(None, (pattern.fullmatch(text) for of, pattern, _ in _shapes() if of is system)), None)
    if ours is None:
        return False
    shown, worked = printed.groupdict(), ours.groupdict()
    return (
        _in_any_order(shown["working"]) == _in_any_order(worked["working"])
        and shown.get("count") in (None, worked.get("count"))
        and (not words or words == _todays_words(system, worked.get("verdict") or ""))
    )


def _in_any_order(working: str | None) -> str:
    return _LIST.sub(lambda faces: str(sorted(re.findall("[0-9]+", faces[0]))), working or "").replace(" ", "")


@cache
def _lexicon(system: SystemId) -> tuple[re.Pattern[str], dict[str, str]]:
    words = load_system(system).words
    today = {other: word for word, others in words.items() for other in (word, *others.split("|"))}
    return re.compile("|".join(sorted(today, key=len, reverse=True))), today


@lru_cache(maxsize=1024)
def _todays_words(system: SystemId, verdict: str) -> list[str] | None:
    """None if any of it is unknown."""
    pattern, today = _lexicon(system)
    return None if re.search(r"\w", pattern.sub("", verdict)) else [today[word] for word in pattern.findall(verdict)]
