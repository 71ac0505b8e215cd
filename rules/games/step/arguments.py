"""What the step-die game's commands are given, and what they come to."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated, Self

from rules.engine.commands import Kind, Param, Takes, option
from rules.engine.events import Args, Outcome, Overt
from rules.engine.game import Teller
from rules.engine.values import Record, Value, record
from rules.games.step.ladder import LEVELS
from rules.games.step.sheets import MOST_XP, Person, StepContext
from rules.games.step.words import DEPTHS, DIFFICULTIES, KEYS, Depth, Result
from rules.grammar.kinds import NUMBER, PLAIN, Name, Other, read_owner, sheet_to_read
from rules.grammar.modified import read_modified
from rules.refusal import Refused
from rules.words.spelling import find, fold, unknown, whole_number


@record
class Modified(Record):
    """An ability with the modifiers written on it."""

    ability: str
    mods: tuple[int, ...] = ()

    def veiled(self, is_hidden: bool) -> "Modified":
        return Modified(ability=self.ability) if is_hidden else self


def tell_modified(words: Teller, value: object) -> str | None:
    return words.form(value.ability, "term") + words.form(value.mods, "signed") if isinstance(value, Modified) else None


def _ability_of(owner: str) -> Kind[Person]:
    def offer(context: StepContext) -> list[str]:
        return KEYS.with_translations(sheet_to_read(context, owner).abilities)

    def read(word: str, context: StepContext) -> Modified:
        abilities = sheet_to_read(context, owner).abilities
        ability, bare, mods = read_modified(word, abilities, KEYS)
        if ability is None:
            raise unknown("ability", bare, offer(context))
        return Modified(ability=ability, mods=mods)

    return Kind("ABILITY", read, offer)


def _owned(label: str, read: Callable[[str, Person], Value], offer: Callable[[Person], Iterable[str]]) -> Param:
    """An option of the form `[WHO:]VALUE`, where WHO takes part in the check and is the actor if left out."""

    def read_owned(word: str, context: StepContext) -> tuple[str, Value]:
        who, value = read_owner(word, context)
        who = who or context.name()
        if who not in (context.name(), context.args.get("other")):
            raise Refused("not-in-check", who=who)
        return who, read(value, context.state.sheets[who])

    kind = Kind(f"[WHO:]{label}", read_owned, lambda context: offer(context.state.sheets[context.name()]))
    return option(kind, Takes.SEVERAL)


def _read_specialty(word: str, sheet: Person) -> str:
    specialty = find(word, sheet.specialties)
    if specialty is None:
        raise unknown("specialty", word, sheet.specialties)
    return specialty


def _read_difficulty(word: str, _: StepContext) -> int:
    return whole_number(word, 0) if fold(word)[-1:].isdecimal() else LEVELS[DIFFICULTIES.read(word)]


_ABILITY = _ability_of("who")
_DIFFICULTY = Kind("DIFFICULTY", _read_difficulty, lambda _: DIFFICULTIES.spellings())
_SPECIALTY = _owned("SPECIALTY", _read_specialty, lambda sheet: sheet.specialties)._replace(for_players=True)
_WATER = _owned("DEPTH", lambda word, _: DEPTHS.read(word), lambda _: DEPTHS.spellings())
_XP = _owned("N", lambda word, _: whole_number(word, 0, MOST_XP), lambda _: ())._replace(for_players=True)


@record
class Alone(Overt):
    who: Name


@record
class Aided(Alone):
    with_: Annotated[tuple[tuple[str, str], ...], _SPECIALTY] = ()
    water: Annotated[tuple[tuple[str, Depth], ...], _WATER] = ()
    xp: Annotated[tuple[tuple[str, int], ...], _XP] = ()

    @property
    def decides_for(self) -> tuple[str, ...]:
        return self.who, *(who for who, _ in (*self.with_, *self.xp))

    def veiled(self, hidden: Container[str]) -> Self:
        return self.but(
            with_=tuple(aid for aid in self.with_ if aid[0] not in hidden),
            water=tuple(aid for aid in self.water if aid[0] not in hidden),
            xp=tuple(aid for aid in self.xp if aid[0] not in hidden),
        )


@record
class Check(Aided):
    ability: Annotated[Modified, _ABILITY]
    difficulty: Annotated[int, _DIFFICULTY]

    @property
    def skill(self) -> str:
        return self.ability.ability

    def veiled(self, hidden: Container[str]) -> Self:
        return super().veiled(hidden).but(ability=self.ability.veiled(self.who in hidden))


@record
class Oppose(Aided):
    ability: Annotated[Modified, _ABILITY]
    other: Other
    other_ability: Annotated[Modified, _ability_of("other")]

    @property
    def skill(self) -> str:
        return self.ability.ability

    def veiled(self, hidden: Container[str]) -> Self:
        mine, theirs = self.ability.veiled(self.who in hidden), self.other_ability.veiled(self.other in hidden)
        return super().veiled(hidden).but(ability=mine, other_ability=theirs)


@record
class Crowd(Aided):
    difficulty: Annotated[int, _DIFFICULTY]

    ability: Annotated[Modified | None, option(_ABILITY, for_players=True)] = None
    mod: Annotated[int | None, option(NUMBER)] = None

    def veiled(self, hidden: Container[str]) -> Self:
        return super().veiled(hidden).but(ability=None, mod=None) if self.who in hidden else self


@record
class Psych(Alone):
    intensity: Annotated[int, Kind("INTENSITY", NUMBER.read)]
    effect: Annotated[str | None, option(PLAIN)] = None


@record
class Offset(Args):
    who: Name
    points: Annotated[int, Kind("N", lambda word, _: whole_number(word, 1))]


@record
class Checked(Outcome):
    result: Result
    text: str | None = None  # The GM's own effect, after a psych check.

    @property
    def verdict(self) -> Result:
        return self.result

    @property
    def told_as(self) -> str:
        return "outcome.psych" if self.text else "outcome"

    def veiled(self) -> "Checked":
        """That a psych check was not needed would tell of their empathy."""
        return self.but(result=Result.RESISTED) if self.result is Result.UNNEEDED else self
