"""Which secret rows a `disclose` or a `reveal` opens."""

from collections.abc import Iterator

import attrs

from ledger.chain import Row
from rules.common.cast import Character
from rules.common.disclosure import Disclose
from rules.engine.events import Changed, Declared, Event, Replayed
from rules.engine.game import Game
from rules.engine.sheets import PRIVATE
from rules.engine.state import State
from rules.refusal import Refused
from sessions.codec import codec_of
from sessions.events import Disclosed, Revealed
from sessions.reading.actions import commits_of, group_rows, names_in, read_secret
from sessions.reading.history import History
from sessions.reading.marks import Marked
from sessions.reading.parts import takes_back


def disclosure(history: History, state: State, args: Disclose) -> Disclosed:
    """`state` is the one before it."""
    if args.action is not None:
        return _of_an_action(history, args.action)
    if args.who is None:
        return Disclosed(everything=True)
    since, rows = state.sheets[args.who].hidden_since, list[int]()
    if since is not None:
        known, sight = {*state.board.disclosed, state.identity(args.who)}, history.for_everyone().sight
        for part in _parts(history, since, history.last):
            if part.is_only_for(known):
                rows += (row.position for row in part.rows if not sight.is_open(row))
    return Disclosed(tuple(rows))


def after_a_reveal(history: History) -> list[Event]:
    """With nothing left secret, the secret dice's seed gives nothing away, and lets the players check those dice."""
    whole_to = history.for_everyone().sight.whole_to
    return [Disclosed(everything=True)] if whole_to >= 0 and not history.has_secrets_after(whole_to) else []


def _of_an_action(history: History, number: int) -> Disclosed:
    """With any later playing of it, but not what else a correction took back or played again."""
    action, sight = history.action(number), history.for_everyone().sight
    again = history.following(number, Marked.REPLAYS, about=range(action.place + 1))
    holders = [] if action.is_lasting else [number, *(correction.number for correction in again)]
    parts = (part for holder in holders for part in _parts(history, holder, holder) if part.number == number)
    rows = tuple(row.position for part in parts for row in part.rows if not sight.is_open(row))
    if not rows:
        raise Refused("nothing-withheld", action=number)
    return Disclosed(rows)


@attrs.define(eq=False)
class _Part:
    number: int | None  # None for a correction's taking back.
    declared: Declared | None
    rows: list[Row] = attrs.Factory(list)
    involved: set[str] = attrs.Factory(set)  # The identities of the hidden characters that it tells of.
    on_stage: set[str] = attrs.Factory(set)  # Those of all that the players then knew of.
    has_other_secrets: bool = False

    def is_only_for(self, known: set[str]) -> bool:
        """Whether these characters are all that it was kept secret for."""
        is_secret = self.declared is not None and self.declared.secret
        if self.has_other_secrets or (is_secret and not (self.declared and self.declared.for_sheet)):
            return False
        return bool(reasons := self.involved or (set() if is_secret else self.on_stage)) and reasons <= known

    def take_in(self, game: Game, state: State, event: Event) -> None:
        names = names_in(game, event)
        if type(event) is Declared:
            names += (name for choice in event.choose for name in (choice.who, choice.value) if name)
        names += [mirrored for who in names if who in state.sheets and (mirrored := state.sheets[who].mirrors())]
        self.involved.update(map(state.identity, filter(state.is_hidden, names)))
        state.apply([event])
        self.involved.update(map(state.identity, filter(state.is_hidden, names)))
        says_more = type(event) is Declared and isinstance(event.args, Character) and bool(event.why or event.to)
        is_private = type(event) is Changed and event.key.startswith(PRIVATE.prefix)
        self.has_other_secrets |= is_private or says_more or type(event) is Revealed


def _parts(history: History, first: int, last: int) -> Iterator[_Part]:
    game, codec = history.game, codec_of(history.game)
    state = history.state(first - 1) if first else game.new_state()
    for rows in group_rows(history.rows_of(first, last)):
        taking_back, parts, command = _Part(None, None), [_Part(rows[0].action, None)], ""
        for secret_rows, public in commits_of(rows):
            events = read_secret(secret_rows[0] if secret_rows else public, codec, command)
            if events and type(events[0]) is Replayed:
                parts.append(_Part(events[0].action, None))
            part = taking_back if events and takes_back(events[0]) else parts[-1]
            part.rows += secret_rows[:1]
            for event in events:
                if type(event) is Declared:
                    part.declared, command = event, event.command
                part.take_in(game, state, event)
            part.on_stage.update(
                state.identity(who) for who in state.sheets if state.is_hidden(who) and not state.is_unknown(who)
            )
        yield from (taking_back, *parts)
