"""Starting a session file, afresh or from last week's."""

import time
from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType

from ledger.store import Ledger
from rules.engine.events import Changed, Event, Joined
from rules.engine.state import State
from rules.games import load_game
from rules.grammar.line import require_text
from rules.refusal import Refused
from sessions.dice.seeds import SeedStore
from sessions.events import Dice, Opened
from sessions.reading.receipts import Receipt
from sessions.reading.view import View
from sessions.recording.commits import write_commit, write_split
from sessions.recording.secrecy import Commit


def start(
    path: Path,
    rules: str,
    *,
    title: str = "",
    dice: str = Dice.SEALED,
    house: Sequence[str] = (),
    seeds: SeedStore | None = None,
    carried: State | None = None,
    continues: Receipt | None = None,
    follows: Receipt | None = None,
) -> Receipt:
    require_text(title)
    game = load_game(rules)
    state = (carried or game.new_state()).carried_over()
    board = state.board
    # Defaults are written out, so that a later version's defaults cannot change this session.
    board.house = game.house.defaults() | board.house | dict(map(game.house.read, house))
    events: list[Event] = [
        Opened(rules, Dice(dice), int(time.time()), title, continues and str(continues), follows and str(follows))
    ]
    events += [Changed(key, None, value) for key, value in board.entries().items()]
    cast: list[Event] = [Joined(who, MappingProxyType(sheet.entries())) for who, sheet in state.sheets.items()]
    with Ledger.create(path) as ledger:
        if dice == Dice.SEALED:
            events.append((seeds or SeedStore()).new_seal())
        if state.may_hide:  # The first row is always public, since it says what the file is.
            write_commit(ledger, 0, events)
            faces = state.for_players().sheets.items()
            write_split(ledger, 0, Commit(cast, [Joined(who, MappingProxyType(face.entries())) for who, face in faces]))
        else:
            write_commit(ledger, 0, events + cast)
        return Receipt.of(*ledger.head())


def start_from(path: Path, old: View, *, title: str, dice: str, house: Sequence[str]) -> Receipt:
    if waiting := old.waiting():
        raise Refused("waiting", action=waiting.number)
    carried = old.state(use_snapshots=False)
    if masked := [who for who, sheet in carried.sheets.items() if sheet.masked]:
        raise Refused("from-masks", path=old.path, names=masked)
    return start(
        path,
        old.opened.rules,
        title=title,
        dice=dice,
        house=house,
        carried=carried,
        continues=old.receipt(),
        follows=old.first_receipt(),
    )
