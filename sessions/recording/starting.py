"""Starting a session file, afresh or from last week's."""

import time
from collections.abc import Sequence
from pathlib import Path

from ledger.store import Ledger
from rules.common.commands import read_house
from rules.engine.events import Changed, Event, Joined
from rules.engine.state import State
from rules.games import load_game
from rules.grammar.line import require_text
from rules.refusal import Refused
from sessions.dice.seeds import SeedStore
from sessions.events import SEALED, Opened
from sessions.reading.receipts import Receipt
from sessions.reading.view import View
from sessions.recording.commits import write_commit


def start(
    path: Path,
    rules: str,
    *,
    title: str = "",
    dice: str = SEALED,
    house: Sequence[str] = (),
    seeds: SeedStore | None = None,
    carried: State | None = None,
    continues: Receipt | None = None,
    follows: Receipt | None = None,
) -> Receipt:
    require_text(title)
    game = load_game(rules)
    carried = carried or State()
    # Defaults are written out, so that a later version's defaults cannot change this session.
    board = {f"house:{key}": values.default for key, values in game.house.items()} | carried.board
    for setting in house:
        key, value = read_house(setting, game)
        board[f"house:{key}"] = value
    events: list[Event] = [
        Opened(rules, dice, int(time.time()), title, continues and str(continues), follows and str(follows))
    ]
    events += [Changed(key, None, value) for key, value in board.items()]
    events += [Joined(who, sheet) for who, sheet in carried.sheets.items()]
    with Ledger.create(path) as ledger:
        if dice == SEALED:
            events.append((seeds or SeedStore()).new_seal())
        write_commit(ledger, 0, events)
        return Receipt.of(*ledger.head())


def carried_over(state: State) -> State:
    """The house rules, definitions and sheets, but not the turn order or standing answers."""
    lasting = {key: value for key, value in state.board.items() if ":" in key and not key.startswith("always:")}
    return State(state.sheets, lasting)


def start_from(path: Path, old: View, *, title: str, dice: str, house: Sequence[str]) -> Receipt:
    if waiting := old.waiting():
        raise Refused("waiting", action=waiting.number)
    return start(
        path,
        old.opened.rules,
        title=title,
        dice=dice,
        house=house,
        carried=carried_over(old.state(use_snapshots=False)),
        continues=old.receipt(),
        follows=old.first_receipt(),
    )
