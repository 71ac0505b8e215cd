"""A whole roll command: its kind of dice, its secrecy and its repeats."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

import attrs

from rules.engine.sources import FaceSource
from rules.engine.values import LEAN
from rules.notation.choice import Pick
from rules.notation.outcome import Roll, Rolled
from rules.notation.pools import Exploding, Rerolled, Scattered, Tally, TwoDigits
from rules.notation.sums import ARROW, Sum
from rules.notation.syntax import COMPARE, NotNotation, Operation, Tokens, constant, spell
from rules.notation.systems import WITH_COMMANDS, SystemId, load_system
from rules.refusal import Refused

MOST_REPEATS = 100

# One character for one, so that a place in the plain text is the same place in the typed text.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "　\t\xa0−ーｰ‐–×✕÷", "   -----**/"
)
_POOLS: dict[str, type[Scattered | Rerolled | Exploding | Tally]] = {
    "B": Scattered,
    "R": Rerolled,
    "U": Exploding,
    "TY": Tally,
    "TZ": Tally,
}
_CHOICE = re.compile(r"choice([0-9]{0,9})(?=[\[( ])", re.IGNORECASE)
_D66 = re.compile("D66[ANSD]?")
_REPEAT = re.compile(r"(s?)(?:repeat|rep|x)([0-9]{1,9}) +", re.IGNORECASE)


@attrs.frozen(**LEAN)
class Calculation:
    head: str
    total: int

    @classmethod
    def read(cls, tokens: Tokens) -> Self:
        node = tokens.sum()
        bracketed = isinstance(node, Operation) and node.sign == "("
        return cls(f"c{spell(node)}" if bracketed else f"c({spell(node)})", constant(node))

    def roll(self, source: FaceSource, who: str) -> Rolled:
        return Rolled(total=self.total, text=f"{self.head}{ARROW}{self.total}")


class Request(NamedTuple):
    what: Roll
    secret: bool
    repeats: int | None = None

    def roll(self, source: FaceSource, who: str) -> Rolled:
        if self.repeats is None:
            return self.what.roll(source, who)
        texts = (f"#{number}\n{self.what.roll(source, who).text}" for number in range(1, self.repeats + 1))
        return Rolled(text="\n\n".join(texts))


@lru_cache(maxsize=1024)
def parse_roll(typed: str, system: SystemId = SystemId.NONE) -> Request:
    """A whole command, with its secrecy, its repeats and any comment after a space."""
    typed = typed.strip()
    plain = typed.translate(_HALF_WIDTH)
    repeat = _REPEAT.match(plain)
    if repeat and not 1 <= int(repeat[2]) <= MOST_REPEATS:
        raise Refused("repeat-count", most=MOST_REPEATS)
    start = repeat.end() if repeat else 0
    word = next(iter(plain[start:].split()), "")
    secret = word.startswith(("s", "S")) and not game_command(word, system)
    start += secret
    try:
        if choice := _CHOICE.match(plain, start):
            what: Roll = Pick.read(int(choice[1] or 1), plain[choice.end() :], typed[choice.end() :])
        else:
            what = game_command(word[secret:], system) or parse_command(word[secret:])
    except NotNotation:
        if others := systems_with(word):
            raise Refused("another-games-roll", word=word, systems=others) from None
        raise Refused("not-a-roll", word=typed) from None
    return Request(what, secret or bool(repeat and repeat[1]), int(repeat[2]) if repeat else None)


def game_command(word: str, system: SystemId) -> Roll | None:
    """The command, if it is one of this game's own."""
    try:
        return None if system is SystemId.NONE else load_system(system).parse(plain_command(word))
    except NotNotation:
        return None


def systems_with(word: str) -> list[SystemId]:
    """The games in which this is a command of their own, open or secret."""
    spellings = {word, word.removeprefix("s").removeprefix("S")}
    return [system for system in WITH_COMMANDS if any(game_command(each, system) for each in spellings)]


def plain_command(word: str) -> str:
    return word.translate(_HALF_WIDTH).upper().replace("≦", "<=").replace("≧", ">=")


def parse_command(word: str) -> Roll:
    """One command with no spaces. Raises NotNotation if it is not in the notation."""
    word = plain_command(word)
    if _D66.fullmatch(word):
        return TwoDigits(word[3:])
    what: Roll
    if word.startswith("C"):
        what = Calculation.read(tokens := Tokens.of(word[1:], tidy=False))
    elif pool := _POOLS.get((tokens := Tokens.of(word)).letter_after_term()):
        what = pool.read(tokens)
    else:
        node = tokens.sum()
        if not tokens.saw_dice:
            raise NotNotation
        comparison = tokens.take(*COMPARE)
        what = Sum.of(node, comparison, constant(tokens.sum()) if comparison and not tokens.take("?") else None)
    tokens.end()
    return what


def require_no_spaces(typed: str, system: SystemId = SystemId.NONE) -> None:
    """BCDice would roll `2d6 + 3` as plain 2D6, which is a wrong number without a word."""
    plain = typed.strip().translate(_HALF_WIDTH)
    repeat = _REPEAT.match(plain)
    first, *comment = plain[repeat.end() if repeat else 0 :].split() or [""]
    if not comment or "choice" in first.lower() or (first[-1].isdecimal() and comment[0][0].isdecimal()):
        return
    prefix = repeat[0] if repeat else ""
    for length in range(min(len(comment), 20), 0, -1):
        joined = first + "".join(comment[:length])
        try:
            parse_roll(joined, system)
        except Refused:
            continue
        raise Refused("spaces-in-roll", spelling=prefix + joined)
    if stray := re.match(r"[-+*/<>=!≧≥⩾≦≤⩽≠]+[0-9]+", "".join(comment[:3])):
        raise Refused("spaces-in-roll", spelling=prefix + first + stray[0])
