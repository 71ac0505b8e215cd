"""Recording. Each commit is played and written under the write lock, and is on disk before anyone sees it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import attrs

from ledger.errors import FileProblem
from rules.common.corrections import AMEND, ANSWER, UNDO, Undo
from rules.common.dice import REVEAL
from rules.common.disclosure import Disclose
from rules.engine.events import SHAKE, Answered, Asked, Declared, Event, Tossed, is_shake
from rules.engine.state import State
from rules.grammar.line import Line
from rules.grammar.parsing import Grammar, grammar_of
from rules.refusal import Refused
from sessions.codec import codec_of
from sessions.dice.presence import Presence
from sessions.dice.seeds import Dealer, SeedStore
from sessions.events import Dice
from sessions.playing.correcting import Correction
from sessions.playing.play import Played, play, play_alike
from sessions.reading.actions import Action
from sessions.reading.history import History
from sessions.reading.marks import find_marks
from sessions.reading.projection import Projection, keep_snapshot
from sessions.reading.receipts import Receipt
from sessions.reading.view import View
from sessions.recording import declaring, seats, shaking
from sessions.recording.commits import write_split
from sessions.recording.disclosing import after_a_reveal, disclosure
from sessions.recording.refusing import require_accepted
from sessions.recording.secrecy import Commit, knows_of_a_hidden_sheet, may_hold_a_secret, split

_POLL_SECONDS = 0.005


class _Shaking(Refused):
    """An earlier action is waiting for its shake."""


class Recorded(NamedTuple):
    view: View
    action: Action
    start: int  # Where this commit's events begin among the action's.
    receipt: Receipt | None = None  # After a reveal.


def _history_behind(view: View) -> History:
    return History.behind(view)


@attrs.define(eq=False, repr=False, on_setattr=attrs.setters.NO_OP)
class Recorder:
    _history: History = attrs.field(converter=_history_behind)
    _seeds: SeedStore = attrs.Factory(SeedStore)
    _clock: Callable[[], float] = time.time
    _projection: Projection = attrs.field(init=False)
    presence: Presence = attrs.field(init=False)
    _projected_to: int = 0
    _holds_lock: bool = False  # Then no other process can have recorded anything.

    def __attrs_post_init__(self) -> None:
        self.presence = Presence(self._history.path, self._seeds)

    @property
    def grammar(self) -> Grammar:
        return grammar_of(self._history.game)

    @property
    def view(self) -> View:
        """The GM's, since whoever records may type and be shown secrets."""
        return self._history

    def state(self) -> State:
        """The present state, with whatever other processes have recorded."""
        history = self._history
        if (not self._holds_lock and history.refresh()) or self._projected_to != history.end:
            self._projection, self._projected_to = history.projection(), history.end
        return self._projection.state

    def has_unrevealed_dice(self) -> bool:
        self.state()
        return self._projection.dice.used

    def record(self, line: Line, *, defaults: bool = False) -> Recorded:
        """As the GM. If a device is asked for a shake, this waits for it."""
        while True:
            with suppress(_Shaking):
                recorded = self.commit(line, defaults=defaults)
                break
            self.await_shake()
        if not is_shake(recorded.action.question):
            return recorded
        number = recorded.action.number
        while self.open_shake() and self._history.last == number:  # A quick answer on a phone may have led to another.
            self.await_shake()
        return recorded._replace(action=shaking.played_on(self._history.action(number)))

    def commit(self, line: Line, *, defaults: bool = False, player: str | None = None) -> Recorded:
        """Only as far as the next question, which may be a shake."""
        with self.all_or_nothing():
            return self.add(line, defaults=defaults, player=player, may_shake=True)

    def open_shake(self) -> str | None:
        """The id of the question, if the latest action is waiting for a shake."""
        self.state()
        latest = self._history.action(self._history.last)
        return latest.question_id if is_shake(latest.question) else None

    def await_shake(self) -> None:
        """Until the open one has been given, or its time is up. A server records it."""
        deadline, question_id = time.monotonic() + shaking.SHAKE_SECONDS, self.open_shake()
        while question_id and self.open_shake() == question_id:
            if time.monotonic() >= deadline:
                self.give_up_shake(question_id)
            else:
                time.sleep(_POLL_SECONDS)

    def give_up_shake(self, question_id: str) -> None:
        """Plays on unshaken, if that one is still open."""
        with self.all_or_nothing():
            if self.open_shake() == question_id:
                self._after_shake(self._history.action(self._history.last), None)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """What is added inside reaches the disk when the block ends. Show none of it before that."""
        began, ledger = None, self._history.ledger
        try:
            with ledger.writing(lambda: find_marks(ledger.unchecked_rows(), codec_of(self._history.game))):
                self.state()
                began, self._holds_lock = self._history.end, True
                yield
                head = ledger.head()
            self._history.committed(head)
            self._seeds.settle(committed=True)
        except BaseException as error:
            self._seeds.settle(committed=False)
            if not isinstance(error, Refused) or self._history.end != began:
                self._history.forget()
            raise
        finally:
            self._holds_lock = False

    def add(self, line: Line, *, defaults: bool, player: str | None = None, may_shake: bool = False) -> Recorded:
        history, state = self._history, self._projection.state
        grammar = grammar_of(history.game)
        command = grammar.command(line)
        latest = history.action(history.last)
        waiting = latest if latest.question else None
        if (
            latest.number
            and latest.declared.revision > history.game.revision
            and latest.number > history.opened.imported
        ):
            raise FileProblem("newer-rules", path=history.ledger.path)
        if player is None and waiting and is_shake(waiting.question):
            raise _Shaking("shaking", action=waiting.number)
        if command is ANSWER:
            reply = (
                seats.reply(history, state, waiting, line, player)
                if player
                else declaring.reply(history.game, state, waiting, line)
            )
            assert waiting
            if reply.key == SHAKE:
                return self._after_shake(waiting, reply)
            return self._play(waiting, reply, defaults, may_shake)
        declared = seats.declaration(history, state, line, player, int(self._clock())) if player else None
        if waiting and command not in (UNDO, AMEND):
            raise Refused("waiting-for-someone" if player else "waiting", action=waiting.number)
        if command is AMEND:
            declared = declaring.amendment(history, state, line, int(self._clock()))
        elif not declared:
            parsed = declaring.with_any_file(history.game, state, grammar.parse_as(command, line, state))
            declared = declaring.declaration(history.game, parsed, int(self._clock()))
        if waiting and waiting.retraction and waiting.retraction.later and declared.args != Undo():
            raise Refused("correction-waiting", action=waiting.number)  # What it has yet to play again would be lost.
        return self._play(Action(history.last + 1, [], []), declared, defaults, may_shake)

    def _after_shake(self, waiting: Action, shake: Answered | None) -> Recorded:
        question = waiting.question
        assert question
        try:
            return self._play(waiting, shake or shaking.silence(question), shaking.takes_defaults(question), False)
        except Refused:  # The faces made it illegal. Left waiting, it would stop the game.
            undo = Declared(UNDO.name, Undo(), int(self._clock()), self._history.game.revision)
            return self._play(Action(waiting.number + 1, [], []), undo, False, False)

    def _play(self, so_far: Action, given: Declared | Answered, defaults: bool, may_shake: bool) -> Recorded:
        """`given` starts the action, or answers its open question."""
        inputs, projection = [*so_far.events, given], self._projection
        declared = inputs[0]
        assert isinstance(declared, Declared)
        state = projection.state.before(so_far.events) if so_far.events else projection.state
        shake = given.value if type(given) is Answered and given.key == SHAKE else None
        dealer, cast = Dealer(self._seeds, projection.dice, shake or ""), list(state.sheets)
        played = play(self._history, state, so_far.number, declared, inputs, dealer.deal, defaults=defaults)
        state.rewind(played.events)  # Until they are written.
        state.put_in_order(cast)
        require_accepted(self._history, so_far, given, played, state, defaults)
        fresh = played.events
        if so_far.events:
            earlier = so_far.played
            if not play_alike(fresh[: len(earlier)], earlier):
                raise Refused("cannot-resume", action=so_far.number)
            fresh = [*([] if shake is None else [given]), *fresh[len(earlier) :]]
        if may_shake and state.board.players and (witness := self._witness(so_far, fresh, played, dealer)):
            fresh = shaking.asking(fresh, witness, defaults=defaults)  # The faces just dealt are never seen.
        else:
            dealer.finish()
        if dealer.new_seal:
            place = next(place for place, event in enumerate(fresh) if type(event) in (Tossed, Asked))
            fresh.insert(place, dealer.new_seal)
        if isinstance(declared.args, Disclose):
            fresh.append(disclosure(self._history, state, declared.args))
        if reveals := declared.command == REVEAL.name:
            fresh += [*self._seeds.reveal(projection.dice), *after_a_reveal(self._history)]
        action = self._commit(so_far, self._split(state, so_far.events, fresh, played.correction))
        receipt = Receipt.of(*self._history.ledger.head()) if reveals else None
        return Recorded(self._history, action, len(so_far.events), receipt)

    def _witness(self, so_far: Action, fresh: list[Event], played: Played, dealer: Dealer) -> str | None:
        """The player to ask for a shake, if this commit needs one and anyone is present."""
        history, state = self._history, self._projection.state
        declared = so_far.playing if so_far.events else fresh[0]
        assert isinstance(declared, Declared)
        replays = played.correction is not None and bool(played.correction.again)
        among_secrets = declared.secret or knows_of_a_hidden_sheet(state) or self._rests_on_secrets(played.correction)
        might = among_secrets and (replays or shaking.might_draw(history.game, declared, fresh[0]))
        if history.opened.dice is not Dice.SEALED or not (dealer.has_dealt or might):
            return None
        present = self.presence.among(state.board.players)
        return shaking.choose_witness(state, present, declared, fresh, in_the_open=not among_secrets)

    def _rests_on_secrets(self, correction: Correction | None) -> bool:
        return correction is not None and any(self._history.action(one).has_secret_rows for one in correction.holders())

    def _split(
        self, before: State, earlier: list[Event], fresh: list[Event], correction: Correction | None
    ) -> list[Commit]:
        """The commits that the fresh events make."""
        history, events = self._history, earlier + fresh if earlier else fresh
        assert isinstance(events[0], Declared)
        if not (correction or history.opened.imported or may_hold_a_secret(before, events[0])):
            return [Commit(fresh, fresh)]
        commits = split(history.game, before, events, rests_on_secrets=self._rests_on_secrets(correction))
        written = 0
        while written < len(earlier):
            written += len(commits.pop(0).events)
        return commits

    def _commit(self, so_far: Action, commits: list[Commit]) -> Action:
        history, ledger = self._history, self._history.ledger
        if not so_far.events:
            keep_snapshot(ledger, history.last, self._projection)
        for commit in commits:
            write_split(ledger, so_far.number, commit)
        events = public = [event for commit in commits for event in commit.events]
        self._projection.apply(events, secret=bool(so_far.events) and so_far.playing.secret)
        if so_far.events:
            events = public = so_far.events + events
        if (so_far.events and so_far.has_secret_rows) or any(commit.public is not commit.events for commit in commits):
            public = so_far.public + [event for commit in commits for event in commit.public]
        action = Action(so_far.number, events, public)
        self._projected_to = ledger.head().position
        history.advance(action, self._projected_to)
        return action
