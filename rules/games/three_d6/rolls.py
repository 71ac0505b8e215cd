"""Success rolls: active ones, and the passive ones that answer them."""

from collections.abc import Container, Hashable, Iterable, Sequence
from typing import Annotated, NamedTuple, Self

from rules.common.cast import require_earlier
from rules.engine.commands import Context, Kind, Takes, option
from rules.engine.events import Args, Outcome
from rules.engine.game import Teller
from rules.engine.state import State
from rules.engine.values import Facts, record
from rules.games.three_d6.sheets import Hero, HeroTable, Screen
from rules.games.three_d6.tables import Effect, row_of
from rules.games.three_d6.traits import Target, base_of, trait_of, work_out_target
from rules.games.three_d6.words import RESPONSES, SPECIAL_TABLES, SUCCESSES, Responses, Result
from rules.grammar.kinds import ACTION, Name, Other
from rules.refusal import Refused
from rules.words.spelling import new_name, split_colon, whole_number


class Move(NamedTuple):
    label: str
    steps: int


def _read_move(word: str, _: Context) -> Move:
    label, steps = split_colon(word)
    if label is None:
        raise Refused("bad-move", word=word)
    return Move(new_name(label), whole_number(steps, 0, 100))


@record
class Roll(Args):
    who: Name
    trait: Annotated[Target, trait_of("who")]

    @property
    def skill(self) -> str:
        return self.trait.trait or ""

    def veiled(self, hidden: Container[str]) -> Self:
        return self.but(trait=self.trait.veiled(self.who in hidden))


@record
class Active(Roll):
    move: Annotated[tuple[Move, ...], option(Kind("LABEL:STEPS", _read_move), Takes.SEVERAL, for_players=True)] = ()


@record
class Oppose(Active):
    other: Other
    other_trait: Annotated[Target, trait_of("other")]

    def veiled(self, hidden: Container[str]) -> Self:
        return super().veiled(hidden).but(other_trait=self.other_trait.veiled(self.other in hidden))


@record
class Respond(Roll):
    to: Annotated[int | None, option(ACTION, for_players=True)._replace(is_needed=True)] = None


@record
class Graded(Outcome):
    result: Result
    margin: int | None = None  # The players are not told a hidden character's.
    total: int | None = None  # With `text`, the roll on the result's own table.
    text: str | None = None

    @property
    def verdict(self) -> Result:
        return self.result

    @property
    def amount(self) -> int | None:
        return self.total

    @property
    def told_as(self) -> str:
        is_borne_out = self.margin is None or (self.margin >= 0) == (self.result in SUCCESSES)
        return "outcome.check" if is_borne_out else "outcome.check-regardless"

    def veiled(self) -> "Graded":
        return Graded(result=self.result, text=self.text)


def tell_degree(words: Teller, margin: object) -> str | None:
    return words("degree.made" if margin >= 0 else "degree.missed", size=abs(margin)) if type(margin) is int else None


def roll_variant(rule: str, facts: Facts) -> str | None:
    """A 17 or an 18 fails whatever the target."""
    margin = facts.get("margin")
    return (
        "automatic"
        if rule == "success-roll" and facts.get("roll") in (17, 18) and type(margin) is int and margin >= 0
        else None
    )


def grade(roll: int, target: int) -> Result:
    margin = target - roll
    if roll == 18 or (roll == 17 and target <= 15) or margin <= -10:
        return Result.FUMBLE
    if roll == 17 or margin < 0:
        return Result.FAILURE
    if roll <= 4 or (roll <= 6 and margin >= 10):
        return Result.CRITICAL
    return Result.SUCCESS


def act(table: HeroTable, who: str, moves: Sequence[Move] = ()) -> None:
    """An active action sets the size of the actor's movement, which stays until their next."""
    show_size(table, who)
    size = sum(move.steps for move in moves) if moves else 0
    if size:
        labels = tuple(move.label for move in moves)
        table.note("showy-move" if size >= 2 else "big-move", who=who, moves=labels, size=size)
    if size != table.sheets[who].size:
        table.change(who, "move").size = size


def show_size(table: HeroTable, who: str) -> None:
    if size := table.sheets[who].size:
        table.note("after-showy-move" if size >= 2 else "after-big-move", who=who, size=size)


def check(table: HeroTable, args: Active) -> Graded:
    act(table, args.who, args.move)
    return _success_roll(table, args)


def respond(table: HeroTable, args: Respond) -> Graded:
    who, to = args.who, args.to
    if to is None:
        raise Refused("respond-needs-to")
    require_earlier(table, to)
    answered = table.recall(to)
    if answered is None:
        raise Refused("taken-back", action=to)
    names = (who, *table.sheets[who].former)
    if isinstance(answered.args, Effect):
        if any(table.is_claimed((name, args.trait.named)) for name in names):
            raise Refused("same-response", who=who, action=to, trait=args.trait.named)
    elif isinstance(answered.args, Oppose):
        raise Refused("oppose-answered", action=to)
    elif type(answered.args) is not Active or answered.outcome.verdict not in SUCCESSES:
        raise Refused("nothing-to-answer", action=to)
    elif answered.args.who in names:
        raise Refused("own-action", who=who, action=to)
    elif any(table.is_claimed((name,)) for name in names):
        raise Refused("second-response", who=who, action=to)
    elif table.house(RESPONSES) is Responses.ONE and table.is_claimed(()):
        raise Refused("already-answered", action=to)
    show_size(table, who)
    return _success_roll(table, args)


def response_claims(args: Respond) -> tuple[int, Iterable[Hashable]]:
    """A response by anyone, one by this character, and one with this trait of theirs."""
    return args.to or 0, ((), (args.who,), (args.who, args.trait.named))


def target_number(state: State[Hero, Screen], args: Roll) -> int:
    return base_of(state.sheets[args.who], args.trait) + sum(args.trait.mods)


def _success_roll(table: HeroTable, args: Roll) -> Graded:
    target = work_out_target(table, args.who, args.trait)
    roll = sum(table.faces.dice(args.who, "check", 3, 6))
    table.note("success-roll", target=target, roll=roll, margin=target - roll)
    result = table.ruled(grade(roll, target))
    if result in SPECIAL_TABLES.terms and (rows := table.board.tables.get(result)):
        total = sum(table.faces.dice(args.who, f"{result}-table", 3, 6))
        return Graded(result=result, margin=target - roll, total=total, text=row_of(rows, total))
    return Graded(result=result, margin=target - roll)
