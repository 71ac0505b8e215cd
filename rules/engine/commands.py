"""How a table command is described. Parsing, completion and help all read these descriptions."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING

from rules.engine.events import Facts, Json
from rules.engine.state import State
from rules.words.spelling import Vocabulary

if TYPE_CHECKING:
    from rules.engine.game import Game

Outcome = Facts
Rule = Callable[..., Outcome | None]

# How many words a parameter takes. An option that takes ANY may be repeated.
ONE, OPTIONAL, MANY, ANY, FLAG = "one", "optional", "many", "any", "flag"
WORDS = "words"  # All the remaining words, joined by spaces. Options are still options.
TEXT = "text"  # The rest of the line as typed.


class Context:
    """What a word is read against: the game, the state, and the arguments read so far."""

    __slots__ = ("args", "engine", "game", "state")

    def __init__(self, game: "Game", state: State) -> None:
        self.game = game
        self.state = state
        self.args: Facts = {}
        self.engine: Facts = {}


class Kind:
    """A kind of argument: how to read a word as one, and what to offer when completing it."""

    def __init__(
        self,
        label: str,
        read: Callable[[str, Context], Json],
        offer: Callable[[Context], Iterable[str]] = lambda _: (),
    ) -> None:
        self.label = label
        self.read = read
        self.offer = offer

    @classmethod
    def of(cls, label: str, vocabulary: Vocabulary) -> "Kind":
        return cls(label, lambda word, _: vocabulary.read(word), lambda _: vocabulary.spellings())


class Param:
    """`key` is the rule's keyword argument. As an option it is spelt with hyphens: `hard_for` is `--hard-for`."""

    def __init__(self, key: str, kind: Kind | None = None, takes: str = ONE) -> None:
        self.key = key
        self.kind = kind or Kind("", lambda word, _: word)
        self.takes = takes if kind else FLAG
        self.option = "--" + key.rstrip("_").replace("_", "-")


class Command:
    """A command and its rule, which is called as `rule(table, **args)`. The actor's argument is named `who`.

    `results` are those that --ruled may give. A `public` command refuses --secret, because all of it shows anyway.
    `check` looks the arguments over as they are typed. Unlike the rule, it is not applied to old sessions by the audit.
    `claims` gives what an action uses up for as long as it stands, which a later rule can ask its table about.
    """

    def __init__(
        self,
        name: str,
        japanese: str,
        rule: Rule,
        params: Sequence[Param] = (),
        options: Sequence[Param] = (),
        *,
        results: Vocabulary | None = None,
        public: bool = False,
        check: Callable[[Context], None] | None = None,
        claims: Callable[[Facts], Iterable[Hashable]] | None = None,
    ) -> None:
        self.name = name
        self.japanese = japanese
        self.rule = rule
        self.params = params
        self.options = {option.option: option for option in options}
        self.results = results
        self.public = public
        self.check = check
        self.claims = claims
        self.takes_text = bool(params) and params[-1].takes == TEXT
        self.required = sum(param.takes not in (OPTIONAL, ANY) for param in params)


class Question:
    """A question that a rule may put.

    `answers` is all that it ever takes. Without a WHO, --choose means whoever is asked if `anyone`, else the actor.
    """

    def __init__(self, japanese: str, answers: Kind, *, anyone: bool = False) -> None:
        self.japanese = japanese
        self.answers = answers
        self.anyone = anyone
