"""The sheets as a page shows them: a small card for each character, and the board."""

from typing import NamedTuple

import attrs

from rules.engine.events import Changed, Renamed
from rules.engine.state import State, effects_in
from sessions.reading.actions import Action
from sessions.reading.viewers import Viewer
from sessions.telling.sheets import SheetParts, board_lines, sheet_parts
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording


class Card(NamedTuple):
    who: str
    parts: SheetParts
    acting: bool
    changed: bool = False
    moved: tuple[int, ...] = ()  # How far each meter has just moved, if any has.


class Board(NamedTuple):
    gist: str
    lines: list[str]
    cast: list[str]  # Those who have a card, in order.


class Frame(NamedTuple):
    """What has changed since the last one."""

    board: Board | None
    cards: list[Card]


def cast_of(state: State) -> list[str]:
    """Without those who are there only to speak."""
    return [who for who, sheet in state.sheets.items() if not sheet.is_extra() or sheet.shown().keys() - {"side"}]


def card_of(words: Wording, viewer: Viewer, state: State, who: str, earlier: Card | None = None) -> Card:
    # A player who has a hidden sheet has it because it is hidden no longer.
    parts = sheet_parts(words, state.sheets[who], is_hidden=viewer.sees_secrets and state.is_hidden(who))
    card = Card(safe_name(who), parts, who in state.board.turns().acting)
    if earlier is None or earlier.parts == card.parts:
        return card
    was = {meter.label: meter.value for meter in earlier.parts.meters}
    return card._replace(
        changed=True, moved=tuple(meter.value - was.get(meter.label, meter.value) for meter in card.parts.meters)
    )


def board_of(words: Wording, state: State, cast: list[str]) -> Board:
    order, _, round_ = state.board.turns()
    lines = board_lines(words, state)
    gist = words("page.turn", round=round_, order=order) if order else next(iter(lines), "")
    return Board(gist, lines, list(map(safe_name, cast)))


@attrs.define(eq=False)
class Frames:
    """Follows a session's state, which is one object, changed by each action."""

    _words: Wording
    _viewer: Viewer
    _state: State
    _cast: list[str] = attrs.Factory(list)
    _board: Board | None = None
    _cards: dict[str, Card] = attrs.Factory(dict)
    _board_to_show: Board | None = None
    _to_show: dict[str, Card] = attrs.Factory(dict)

    def __attrs_post_init__(self) -> None:
        self._redraw(list(self._state.sheets), is_recast=True)

    def follow(self, action: Action) -> list[Card]:
        """Call it once the state has taken the action. It gives the cards that have to be drawn again."""
        if self._to_show:  # Those changes were not this action's.
            self._to_show = {who: card._replace(changed=False, moved=()) for who, card in self._to_show.items()}
        if not (effects := effects_in(action.effective)):
            return []
        names = [effect.name if type(effect) is Renamed else effect.who for effect in effects]
        if None in names:
            names += [*self._state.board.turns().acting, *(who for who, card in self._cards.items() if card.acting)]
        is_recast = any(type(effect) is not Changed or effect.who not in (None, *self._cards) for effect in effects)
        return self._redraw([who for who in dict.fromkeys(names) if who], is_recast=is_recast)

    def _redraw(self, names: list[str], *, is_recast: bool) -> list[Card]:
        words, state, redrawn = self._words, self._state, []
        if is_recast:
            self._cast = cast_of(state)
            self._cards = {who: self._cards[who] for who in self._cast if who in self._cards}
        if (board := board_of(words, state, self._cast)) != self._board:
            self._board = self._board_to_show = board
        for who in filter(self._cast.__contains__, names):
            card = card_of(words, self._viewer, state, who, earlier := self._cards.get(who))
            if earlier is None or card.changed or card.acting != earlier.acting:
                self._cards[who] = self._to_show[who] = card
                redrawn.append(card)
        return redrawn

    def cards(self) -> list[Card]:
        return [self._cards[who] for who in self._cast]

    def take(self) -> Frame | None:
        frame = Frame(self._board_to_show, list(self._to_show.values()))
        self._board_to_show, self._to_show = None, {}
        return frame if frame.board or frame.cards else None
