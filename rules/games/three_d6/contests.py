"""Quick contests, competitive and opposed."""

from collections.abc import Container, Iterator
from typing import Annotated, Self

from rules.engine.commands import Kind, several
from rules.engine.events import Outcome
from rules.engine.values import record
from rules.games.three_d6.rolls import Active, Oppose, act, show_size
from rules.games.three_d6.sheets import Hero, HeroContext, HeroTable
from rules.games.three_d6.traits import Target, offer_traits, read_target, work_out_target
from rules.games.three_d6.words import CAPS, CONTEST_CAPS, DRAW, FAILED_DEFENCE, LOWEST_CAP, Caps, FailedDefence, Result
from rules.grammar.kinds import offer_names, read_name
from rules.refusal import Refused

Side = tuple[str, int]  # A character and their capped target.
Lead = tuple[str, int, int | None]  # The leader, their margin, and the runner-up's.


def _awaiting_trait(context: HeroContext) -> Hero | None:
    last = context.earlier("rivals")[-1:]
    return context.state.sheets[last[0]] if last and isinstance(last[0], str) else None


def _read_rival(word: str, context: HeroContext) -> str | Target:
    sheet = _awaiting_trait(context)
    if sheet and sheet.masked:
        raise Refused("odds-on-secret")
    return read_target(word, sheet) if sheet else read_name(word, context)


def _offer_rival(context: HeroContext) -> list[str]:
    sheet = _awaiting_trait(context)
    return offer_traits(sheet) if sheet else offer_names(context)


_RIVAL = Kind("(NAME TRAIT)", _read_rival, _offer_rival, names_characters=True)


@record
class Contest(Active):
    rivals: Annotated[tuple[str | Target, ...], several(_RIVAL)]  # Names and their targets, in turn.

    def sides(self) -> Iterator[tuple[str, Target]]:
        yield self.who, self.trait
        for index in range(0, max(len(self.rivals), 1), 2):
            match self.rivals[index : index + 2]:
                case (str(name), Target() as target):
                    yield name, target
                case unpaired:
                    raise Refused("needs-trait", who=unpaired[:1])

    def veiled(self, hidden: Container[str]) -> Self:
        rivals: list[str | Target] = []
        for name, target in list(self.sides())[1:]:
            rivals += name, target.veiled(name in hidden)
        return super().veiled(hidden).but(rivals=tuple(rivals))


@record
class Won(Outcome):
    winner: str | None
    gap: int | None = None

    @property
    def label(self) -> str:
        return self.winner or DRAW

    @property
    def told_as(self) -> str:
        return "outcome.contest" if self.winner else "outcome.draw"

    def veiled(self) -> "Won":
        return Won(winner=self.winner)


@record
class Opposed(Outcome):
    result: Result
    gap: int | None = None

    @property
    def verdict(self) -> Result:
        return self.result

    @property
    def told_as(self) -> str:
        return "outcome.oppose"

    def veiled(self) -> "Opposed":
        return Opposed(result=self.result)


def contest(table: HeroTable, args: Contest) -> Won:
    traits = _distinct(list(args.sides()))
    for name in traits:
        act(table, name, args.move if name == args.who else ())
    sides = tuple((name, _capped_target(table, name, target)) for name, target in traits.items())
    leader, gap = table.faces.settle(_leader_and_gap, table, sides)
    return Won(winner=leader, gap=gap)


def _leader_and_gap(table: HeroTable, sides: tuple[Side, ...]) -> tuple[str | None, int]:
    leader, best, second = _lead(table, sides)
    assert second is not None
    table.note("contest-won" if best >= 0 else "contest-all-failed", best=best, second=second, gap=best - second)
    return (leader if best > second else None), best - second


def _lead(table: HeroTable, sides: tuple[Side, ...]) -> Lead:
    """Settles all but the last side first, so that odds grow with the sides and not with their product."""
    name, target = sides[-1]
    if len(sides) == 1:
        return name, _margin(table, name, target), None
    leader, best, second = table.faces.settle(_lead, table, sides[:-1])
    margin = _margin(table, name, target)
    if margin > best:
        return name, margin, best
    return leader, best, margin if second is None else max(second, margin)


def oppose(table: HeroTable, args: Oppose) -> Opposed:
    traits = _distinct([(args.who, args.trait), (args.other, args.other_trait)])
    act(table, args.who, args.move)
    show_size(table, args.other)
    active, passive = ((name, _capped_target(table, name, target)) for name, target in traits.items())
    rolled, gap = table.faces.settle(_opposed, table, active, passive)
    result = table.ruled(rolled)
    return Opposed(result=result, gap=None if result is Result.FAILURE else gap)


def _opposed(table: HeroTable, active: Side, passive: Side) -> tuple[Result, int | None]:
    mine = _margin(table, *active)
    if mine < 0:
        table.note("active-failed", other=passive[0])
        return Result.FAILURE, None
    theirs = _margin(table, *passive)
    if theirs < 0:
        table.note("passive-failed", other=passive[0])
        blocked = mine == 0 and table.house(FAILED_DEFENCE) is FailedDefence.COUNTS_ZERO
        return Result.BLOCKED if blocked else Result.SUCCESS, mine
    table.note("opposed", margin=mine, other_margin=theirs)
    return Result.SUCCESS if mine > theirs else Result.BLOCKED, abs(mine - theirs)


def _distinct(sides: list[tuple[str, Target]]) -> dict[str, Target]:
    traits: dict[str, Target] = {}
    for name, target in sides:
        if name in traits:
            raise Refused("named-twice", who=name)
        traits[name] = target
    return traits


def _capped_target(table: HeroTable, who: str, trait: Target) -> int:
    target = work_out_target(table, who, trait)
    if target <= LOWEST_CAP or trait.trait is None or table.house(CONTEST_CAPS) is Caps.OFF:
        return target
    sheet = table.sheets[who]
    named = sheet.class_of(trait.trait)
    if named is None:
        raise Refused("needs-class", who=who, trait=trait.trait, target=target, value=sheet.trait(trait.trait))
    cap = CAPS.get(named)
    if cap is None or target <= cap:
        return target
    table.note("capped", who=who, kind=named, cap=cap)
    return cap


def _margin(table: HeroTable, who: str, target: int) -> int:
    roll = sum(table.faces.dice(who, "contest", 3, 6))
    table.note("contest-roll", who=who, target=target, roll=roll, margin=target - roll)
    return target - roll
