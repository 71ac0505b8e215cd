"""The table at which an action is recorded, resumed and audited.

To resume or audit an action, it is played again from the state before it, and fed what was recorded.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import cast

from rules import limits
from rules.engine.events import COIN, Answered, Asked, Declared, Event, Faces, Json, Overruled, Resolved, Tossed
from rules.engine.state import State
from rules.engine.table import Recalled, Table
from rules.grammar.faces import Face, is_possible, list_faces
from rules.refusal import Refused
from sessions.events import TABLE
from sessions.playing.answers import Answers
from sessions.playing.commands import grammar_of, take_back
from sessions.playing.reusing import KnownFace, inherited_faces, known_faces, own_faces
from sessions.reading.actions import Action
from sessions.reading.history import History

FACES = "faces"  # The key of the question that asks for faces.
TYPED, DEFAULT = "typed", "default"


# What a rule may raise when it is given a forged declaration, which may hold anything.
MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


class Withheld(Exception):
    """The rule needs a secret action that this copy lacks."""


class _Waiting(Exception):
    pass


class Playing(Table):
    sees_secrets = True

    def __init__(
        self,
        history: History,
        state: State,
        number: int,
        declared: Declared,
        deal: Callable[[int], tuple[Face, int]] | None = None,
        *,
        defaults: bool = False,
    ) -> None:
        super().__init__(history.game, state, number, declared.at)
        self.history = history
        self.declared = declared
        self.answers = Answers(history.game, state, declared)
        self._deal = deal
        self._defaults = defaults
        by_hand = declared.faces is not None or history.opened.dice == TABLE
        self._typed = deque(list_faces(declared.faces or "")) if by_hand else None
        self._reusable: list[KnownFace] = []
        self._drawn: list[Tossed] = []  # From an earlier run. `_dealt` is what is left of the one being used.
        self._dealt: list[KnownFace] = []
        self._replies: list[Answered] = []
        self._overruled = False
        self.used_a_secret = False  # Whether the course that the rule took can give one away.
        self.rests_on_a_secret = False  # Whether the players' copy lacks what the rule needed.

    def feed(self, recorded: Iterable[Event]) -> None:
        """Gives it the draws and replies of an earlier run, to be used before any new ones."""
        for event in recorded:
            if type(event) is Tossed:
                if event.draw is not None:
                    self._drawn.append(event)
            elif type(event) is Answered and event.how in (TYPED, DEFAULT):
                self._replies.append(event)

    def reuse(self, action: Action, faces: list[KnownFace]) -> None:
        """Takes over another action's answers, and these faces, as far as they fit."""
        self._reusable = faces
        self.answers.reuse(action.of(Answered))

    def play(self) -> list[Event]:
        """The action's events, up to a question if one must be put. The state is left as it was."""
        declared = self.declared
        events: list[Event] = [declared]
        self.events = events
        try:
            if declared.amends:
                self._amend(take_back(self))
            if "deadline" in self.board and (declared.at or 0) > self.board["deadline"]:
                self.note("overtime")
            outcome = grammar_of(self.game).commands[declared.command].rule(self, **declared.args)
            if self._typed:
                raise Refused("faces-left-over", faces=list(self._typed))
            unused = self.answers.unused() if declared.choose else []
            if declared.ruled and not self._overruled:
                unused.append(f"--ruled {declared.ruled}")
            if outcome or unused:
                events.append(Resolved(outcome or {}, tuple(unused)))
        except _Waiting:
            pass
        finally:
            self.state.rewind(events)
        return events

    def _amend(self, taken: Action) -> None:
        self.used_a_secret |= taken.declared.secret
        taken = taken.seen_by(gm=self.sees_secrets)
        self.reuse(taken, own_faces(taken) if self.declared.faces else inherited_faces(self.history, taken))

    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        if until is None and count is not None:
            require_tossable(count)
            if self._drawn and self._is_next_drawn(who, why, sides, count):
                self.events.append(earlier := self._drawn.pop(0))
                return earlier.faces
        faces: list[Face] = []
        reused: list[int] = []
        first_draw = None
        ending, needed = until or (None, 1)
        while needed and len(faces) != count:
            if self._reusable and (known := self._reuse_face(sides)):
                face = known[0]
                reused.append(known[2])
            elif self._typed is None:
                face, draw = self._draw(sides)
                first_draw = first_draw or draw
            else:
                while not self._typed:
                    wanted = {"until": ending, "times": needed} if until else {"count": (count or 0) - len(faces)}
                    self._ask_faces(who, why=why, sides=sides, **wanted)
                face = self._typed.popleft()
                if not is_possible(face, sides):
                    raise Refused("impossible-face", face=face, sides=sides, why=why, who=who)
            faces.append(face)
            needed -= face == ending
        shown = "".join(cast(list[str], faces)) if sides == COIN else tuple(cast(list[int], faces))
        self.events.append(Tossed(who, why, shown, sides, first_draw, tuple(reused)))
        return shown

    def _is_next_drawn(self, who: str, why: str, sides: int, count: int) -> bool:
        """Whether the earlier run made just this toss, which spares an audit from dealing it face by face."""
        drawn = self._drawn[0]
        return (
            (drawn.who, drawn.why, drawn.sides, len(drawn.faces), drawn.reused) == (who, why, sides, count, ())
            and self._typed is None
            and not (self._reusable or self._dealt)
            and all(is_possible(face, sides) for face in drawn.faces)
        )

    def _reuse_face(self, sides: int) -> KnownFace | None:
        known = face, die, _ = self._reusable.pop(0)
        if die in (sides, None) and is_possible(face, sides):
            return known
        self._reusable.clear()
        return None

    def _draw(self, sides: int) -> tuple[Face, int]:
        if self._drawn and not self._dealt:
            earlier = self._drawn.pop(0)
            self._dealt = known_faces(earlier)[len(earlier.reused) :]
        if self._dealt:
            face, die, draw = self._dealt.pop(0)
            if die == sides and is_possible(face, sides):
                return face, draw
        elif self._deal:
            return self._deal(sides)
        raise Refused("toss-not-made", sides=sides)

    def _ask_faces(self, who: str, **facts: Json) -> None:
        if self._defaults and not self._replies:
            raise Refused("too-few-faces", who=who, **facts)
        self._await_reply(Asked(who, FACES, (), None, facts))

    def _await_reply(self, question: Asked) -> str:
        self.events.append(question)
        if not self._replies:
            raise _Waiting
        reply = self._replies.pop(0)
        if question.options and reply.value not in question.options:
            raise Refused("not-on-offer", value=reply.value, question=question.key, options=list(question.options))
        if reply.faces:
            if self._typed is None:
                raise Refused("program-tosses")
            self._typed += list_faces(reply.faces)
        self.events.append(Answered(question.who, question.key, reply.value, TYPED, reply.faces))
        return reply.value

    def ask(
        self, who: str, key: str, options: Sequence[str], means: Mapping[str, str] | None = None, **facts: Json
    ) -> str:
        found = self.answers.find(who, key, options, means or {})
        if found is None:
            if not (self._replies[0].how == DEFAULT if self._replies else self._defaults):
                return self._await_reply(Asked(who, key, tuple(options), options[0], facts))
            if self._replies:
                self._replies.pop(0)
            found = options[0], DEFAULT
        self.events.append(Answered(who, key, *found))
        return found[0]

    def ruled(self, result: str) -> str:
        if self.declared.ruled is None:
            return result
        results = grammar_of(self.game).commands[self.declared.command].results
        if not (results and self.declared.ruled in results.names and self.declared.why):
            raise Refused("ruled-needs-why")  # The grammar has seen to this, unless the file was forged.
        self._overruled = True
        self.events.append(Overruled(result, self.declared.ruled))
        return self.declared.ruled

    def recall(self, number: int) -> Recalled | None:
        history = self.history
        latest = history.standing(self.number - 1)
        if self.declared.amends:
            latest = history.standing_before(history.action(latest))
        history.claims.cover(number, latest)
        if not history.claims.stands(number):
            return None
        action = history.action(number).seen_by(gm=self.sees_secrets)
        if action.withheld:
            raise Withheld
        self.used_a_secret |= action.declared.secret
        self.rests_on_a_secret |= action.declared.secret
        return Recalled(number, action.declared.command, action.declared.args, action.outcome)

    def is_claimed(self, claim: Hashable) -> bool:
        claims = self.history.claims
        made = claims.is_made(claim, counting_secrets=self.sees_secrets)
        self.used_a_secret |= made and not claims.is_made(claim, counting_secrets=False)
        return made


def require_tossable(count: int) -> None:
    if count > limits.FACES_IN_A_TOSS:
        raise Refused("toss-too-big", count=count, most=limits.FACES_IN_A_TOSS)
