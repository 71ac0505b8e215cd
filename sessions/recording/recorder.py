"""Recording. Each commit is played and written under the write lock, and is on disk before anyone sees it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import attrs

from ledger.errors import FileProblem
from rules.common.corrections import AMEND, ANSWER, UNDO, Undo
from rules.common.dice import REVEAL
from rules.common.players import Disclose
from rules.engine.events import Declared, Event, Tossed
from rules.engine.state import State
from rules.grammar.line import Line
from rules.grammar.parsing import Grammar, grammar_of
from rules.refusal import Refused
from sessions.codec import codec_of
from sessions.dice.seeds import Dealer, SeedStore
from sessions.playing.correcting import Correction
from sessions.playing.play import play, play_alike
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.history import History
from sessions.reading.marks import find_marks
from sessions.reading.projection import Projection, keep_snapshot
from sessions.reading.receipts import Receipt
from sessions.reading.view import View
from sessions.recording import declaring
from sessions.recording.commits import write_split
from sessions.recording.disclosing import after_a_reveal, disclosure
from sessions.recording.secrecy import Commit, may_hold_a_secret, split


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
    _projected_to: int = 0
    _holds_lock: bool = False  # Then no other process can have recorded anything.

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
        with self.all_or_nothing():
            return self.add(line, defaults=defaults)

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

    def add(self, line: Line, *, defaults: bool) -> Recorded:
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
        if command is ANSWER:
            reply = declaring.reply(history.game, state, waiting, line)
            assert waiting
            return self._play(waiting, [*waiting.events, reply], defaults)
        if waiting and command not in (UNDO, AMEND):
            raise Refused("waiting", action=waiting.number)
        if command is AMEND:
            declared = declaring.amendment(history, state, line, int(self._clock()))
        else:
            parsed = declaring.with_any_file(history.game, state, grammar.parse_as(command, line, state))
            declared = declaring.declaration(history.game, parsed, int(self._clock()))
        if waiting and waiting.retraction and waiting.retraction.later and declared.args != Undo():
            raise Refused("correction-waiting", action=waiting.number)  # What it has yet to play again would be lost.
        return self._play(Action(history.last + 1, [], []), [declared], defaults)

    def _play(self, so_far: Action, inputs: list[Event], defaults: bool) -> Recorded:
        declared, projection = inputs[0], self._projection
        assert isinstance(declared, Declared)
        state = projection.state.before(so_far.events) if so_far.events else projection.state
        dealer, cast = Dealer(self._seeds, projection.dice), list(state.sheets)
        played = play(self._history, state, so_far.number, declared, inputs, dealer.deal, defaults=defaults)
        state.rewind(played.events)  # Until they are written.
        state.put_in_order(cast)
        if played.refusal:
            if so_far.events and so_far.playing.secret:
                raise Refused("not-for-secret-question")
            if played.used_a_secret and played.refusal.key != "later-illegal":
                raise self._public_refusal(state, so_far.number, declared, defaults)
            raise played.refusal
        fresh = played.events
        if so_far.events:
            earlier = so_far.played
            if not play_alike(fresh[: len(earlier)], earlier):
                raise Refused("cannot-resume", action=so_far.number)
            fresh = fresh[len(earlier) :]
        dealer.finish()
        if dealer.new_seal:
            fresh.insert([type(event) for event in fresh].index(Tossed), dealer.new_seal)
        if isinstance(declared.args, Disclose):
            fresh.append(disclosure(self._history, state, declared.args))
        if reveals := declared.command == REVEAL.name:
            fresh += [*self._seeds.reveal(projection.dice), *after_a_reveal(self._history)]
        action = self._commit(so_far, self._split(state, so_far.events, fresh, played.correction))
        receipt = Receipt.of(*self._history.ledger.head()) if reveals else None
        return Recorded(self._history, action, len(so_far.events), receipt)

    def _split(
        self, before: State, earlier: list[Event], fresh: list[Event], correction: Correction | None
    ) -> list[Commit]:
        """The commits that the fresh events make."""
        history, events = self._history, earlier + fresh if earlier else fresh
        assert isinstance(events[0], Declared)
        if not (correction or history.opened.imported or may_hold_a_secret(before, events[0])):
            return [Commit(fresh, fresh)]
        on_secrets = correction is not None and any(history.action(one).has_secret_rows for one in correction.holders())
        commits = split(history.game, before, events, rests_on_secrets=on_secrets)
        written = 0
        while written < len(earlier):
            written += len(commits.pop(0).events)
        return commits

    def _public_refusal(self, state: State, number: int, declared: Declared, defaults: bool) -> Refused:
        """A refusal leaves no record, so its words must be the same whatever the secret is."""
        with suppress(Withheld):
            refusal = play(
                self._history.for_everyone(), state.for_players(), number, declared, defaults=defaults
            ).refusal
            if refusal and refusal.key not in ("toss-not-made", "too-few-faces"):
                return refusal
        return Refused("refused-on-secret")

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
