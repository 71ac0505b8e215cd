"""How a table command is described. Parsing, completion and help all read these descriptions.

A command's parameters are the annotated fields of its Args class, in order:

    who: Annotated[str, NAME]                            # one word, which may be left out if it has a default
    targets: Annotated[tuple[str, ...], several(NAME)]   # all the remaining words
    to: Annotated[int | None, option(ACTION)] = None     # --to N
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Annotated, Generic, NamedTuple, cast, get_args, get_origin

import attrs
from typing_extensions import TypeVar

from rules.engine.events import Args, Outcome
from rules.engine.house import HouseRules
from rules.engine.lazy import OnFirstUse
from rules.engine.state import B, S, State
from rules.engine.table import Table
from rules.engine.values import LEAN, Value, strings_in
from rules.refusal import Refused
from rules.words.catalogue import Catalogue
from rules.words.vocabulary import Vocabulary

A = TypeVar("A", bound=Args, default=Args, covariant=True)


@attrs.define(**LEAN)
class Context(Generic[S, B]):
    """What a word is read against: the game's words, the state, and the arguments read so far."""

    dialect: "Dialect"
    state: State[S, B]
    loose: bool = False  # Nothing will be recorded, so the beginning of a name is enough.
    is_making: bool = False  # The line makes a character, so `who` has no sheet.
    args: dict[str, Value] = attrs.Factory(dict)
    options: dict[str, Value] = attrs.Factory(dict)  # Those that every command has, such as --secret.

    def name(self, key: str = "who") -> str:
        """The character that an earlier argument named."""
        name = self.args.get(key)
        if not isinstance(name, str):
            raise Refused("no-command")  # Only completion reads a line that lacks it.
        return name

    def earlier(self, key: str) -> tuple[Value, ...]:
        """What has been read so far of an argument that takes several words."""
        values = self.args.get(key)
        return values if isinstance(values, tuple) else ()


@attrs.frozen(**LEAN)
class Kind(Generic[S, B]):
    """A kind of argument: how to read a word as one, and what to offer when completing it."""

    label: str
    read: Callable[[str, Context[S, B]], Value]
    offer: Callable[[Context[S, B]], Iterable[str]] = lambda _: ()
    names_characters: bool = False


def one_of(label: str, vocabulary: Vocabulary[str]) -> Kind:
    return Kind(label, lambda word, _: vocabulary.read(word), lambda _: vocabulary.spellings())


class Takes(Enum):
    ONE = auto()
    SEVERAL = auto()  # An option that takes several may be repeated.
    NOTHING = auto()
    WORDS = auto()  # All the remaining words, joined by spaces. Options are still options.
    TEXT = auto()  # The rest of the line as typed.


class Param(NamedTuple):
    kind: Kind
    takes: Takes = Takes.ONE
    is_option: bool = False
    key: str = ""
    required: bool = False
    for_players: bool = False  # Whether a player may give this option. Any other is the GM's call.
    is_needed: bool = False  # An option that the rule refuses to do without.

    @property
    def spelling(self) -> str:
        return "--" + self.key.rstrip("_").replace("_", "-")


def several(kind: Kind) -> Param:
    return Param(kind, Takes.SEVERAL)


def option(kind: Kind, takes: Takes = Takes.ONE, *, for_players: bool = False) -> Param:
    return Param(kind, takes, is_option=True, for_players=for_players)


FLAG = option(Kind("", lambda *_: True), Takes.NOTHING)


class Signature(NamedTuple):
    params: tuple[Param, ...]
    options: Mapping[str, Param]  # By spelling.
    required: int
    takes_text: bool


def _signature(args: type[Args]) -> Signature:
    described = []
    for field in attrs.fields(args):
        if get_origin(field.type) is Annotated:
            given = get_args(field.type)[1]
            param = given if isinstance(given, Param) else Param(given)
            described.append(param._replace(key=field.name, required=field.default is attrs.NOTHING))
    params = tuple(param for param in described if not param.is_option)
    options = {param.spelling: param for param in described if param.is_option}
    takes_text = bool(params) and params[-1].takes is Takes.TEXT
    return Signature(params, options, sum(param.required for param in params), takes_text)


SIGNATURES = OnFirstUse(_signature)


def names_in(args: Args) -> list[str]:
    """The strings among the arguments that may be characters' names."""
    signature = SIGNATURES[type(args)]
    naming = (param.key for param in (*signature.params, *signature.options.values()) if param.kind.names_characters)
    return strings_in((args.actor, *(getattr(args, key) for key in naming), *args.further_names))


@attrs.frozen(**LEAN)
class Command(Generic[S, B, A]):
    name: str
    args: type[A]
    rule: Callable[[Table[S, B], A], Outcome | None]
    outcome: type[Outcome] = Outcome
    results: Vocabulary[StrEnum] | None = None  # Those that --ruled may give, worst first.
    public: bool = False  # It refuses --secret, because all of it shows anyway.
    # Looks the arguments over as they are typed. Unlike the rule, the audit does not apply it to old sessions.
    check: Callable[[Context[S, B], A], None] | None = None
    # The earlier action that it answers, and what it uses up of that one for as long as it stands.
    claims: Callable[[A], tuple[int, Iterable[Hashable]]] | None = None
    # The characters that it would tell the players about, where those are not simply the ones that it names.
    concerns: Callable[[State[S, B], A], Iterable[str]] | None = None
    # All that the chances of its results rest on, if that is little, so that `luck` works them out once for each.
    odds_rest_on: Callable[[State[S, B], A], Hashable] | None = None
    makes_sheets: bool = False  # So that --secret is for their sake, and ends when they are disclosed.
    for_players: bool = False  # Whether a player may give it, for a character of their own.
    tosses: bool = False  # Whether it may toss though it has no outcome.
    is_talk: bool = False  # Its words are all there is to it, so a correction has no need to play it again.

    @property
    def may_toss(self) -> bool:
        return self.tosses or self.outcome is not Outcome

    def concerned(self, state: State, args: Args) -> Iterable[str]:
        concerns = cast(Command, self).concerns
        return concerns(state, args) if concerns else names_in(args)

    def must_be_secret(self, state: State, args: Args) -> bool:
        """Whether to tell the players that it was declared would give a hidden sheet away."""
        if not state.may_hide:
            return False
        hidden = set(filter(state.is_hidden, self.concerned(state, args)))
        return bool(hidden) and (any(map(state.is_unknown, hidden)) or args.veiled(hidden) is None)

    @cached_property
    def signature(self) -> Signature:
        return SIGNATURES[self.args]


class Answers(NamedTuple):
    """How one of a game's questions is answered."""

    kind: Kind  # All that it ever takes.
    anyone: bool = False  # Whether --choose without a WHO is for whoever is asked, rather than for the actor.
    seen: bool = False  # Whether to take it up is a deed, which the players see even of a hidden character.


@attrs.frozen(**LEAN)
class EntryWords(Generic[S, B]):
    """How the KEY=VALUE of `character` and `set` is read."""

    keys: Vocabulary[str]  # Those that have a name in every language.
    read_key: Callable[[str, Context[S, B]], str]
    read_value: Callable[[str, str, Context[S, B]], Value]
    offer: Callable[[Context[S, B]], Iterable[str]]
    is_reserved_name: Callable[[str], bool] = lambda _: False


@attrs.frozen(kw_only=True, **LEAN)
class Dialect:
    """The words in which one game differs from another."""

    catalogue: Catalogue
    entries: EntryWords
    questions: Mapping[str, Answers] = attrs.Factory(dict)
    house: HouseRules = HouseRules()  # noqa: RUF009 - a tuple.

    @cached_property
    def question_keys(self) -> Vocabulary[str]:
        return Vocabulary("question", tuple(self.questions), self.catalogue)


def for_players(commands: Iterable[Command]) -> list[Command]:
    return [attrs.evolve(command, for_players=True) for command in commands]
