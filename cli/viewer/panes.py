"""The viewer's two panes, as rows that fit a given size."""

from cli.viewer.cursor import Cursor
from rules.engine.events import Changed
from rules.engine.sheets import OWN
from rules.engine.state import State
from sessions.reading.actions import Action
from sessions.telling.layout import ScreenLine, fitted, pad, width, wrap
from sessions.telling.sheets import SheetParts, board_lines, parts_of
from sessions.telling.story import Storyteller
from sessions.telling.text import Text, safe_name
from sessions.telling.wording import Wording

_LOOK_BACK = 300  # Actions, however few of them the story tells.


def story_pane(
    teller: Storyteller, cursor: Cursor, action: Action, size: int, height: int, *, full: bool
) -> list[ScreenLine]:
    """The story so far, ending with the present action, which is marked in the margin."""

    def rows_of(told: Action) -> list[ScreenLine]:
        beat, is_present = teller.beat(told), told is action
        if full or (is_present and (beat.is_routine or cursor.place is not None)):
            texts = teller.narrator.action(told)
        else:
            texts = iter(()) if beat.is_routine else teller.texts(beat)
        styled = (
            Text("aside" if beat.is_taken_back and role != "notice" else role, text, indent // 2)
            for role, text, indent in texts
        )
        return fitted(styled, size - 2)

    rows = [(role, f"> {text}") for role, text in rows_of(action)]
    if len(rows) > height:
        rows[1 : len(rows) - height + 2] = [("aside", "> …")]
    number = action.number
    while len(rows) < height and number > max(0, action.number - _LOOK_BACK):
        number -= 1
        rows[:0] = [(role, f"  {text}") for role, text in rows_of(cursor.action(number))]
    return rows[-height:]


def sheets_pane(words: Wording, state: State, action: Action, size: int, height: int, skip: int) -> list[ScreenLine]:
    """In as much detail as fits, starting at sheet `skip`. It says how many sheets it has no room for."""
    moved: dict[tuple[str | None, str], int | None] = {}
    for change in action.of(Changed):
        place = change.who, words("sheet.key", key=change.key.removeprefix(OWN.prefix))
        moved[place] = None if change.difference is None else (moved.get(place) or 0) + change.difference
    head = fitted((Text("aside", line) for line in board_lines(words, state)), size)[: height // 3]
    names = list(state.sheets)
    names = names[skip % len(names) :] + names[: skip % len(names)] if names else []
    parts = {who: parts_of(words, state, who) for who in names[:height]}
    for detail in (2, 1, 0):
        cards = [
            _card(who, sheet, who in state.board.turns().acting, moved, size, detail) for who, sheet in parts.items()
        ]
        if len(head) + sum(map(len, cards)) <= height:
            break
    rows = head
    for index, card in enumerate(cards):
        if len(rows) + len(card) > height - (index + 1 < len(names)) and index:
            return [
                *rows[: height - 1],
                ("aside", wrap(words("viewer.more-sheets", count=len(names) - index), size)[0]),
            ]
        rows += card
    return rows[:height]


def _card(
    who: str, sheet: SheetParts, acting: bool, moved: dict[tuple[str | None, str], int | None], size: int, detail: int
) -> list[ScreenLine]:
    changed = any(name == who for name, _ in moved)
    texts = [
        Text("question" if acting else "heading", f"{'> ' if acting else ''}{safe_name(who)}{' *' if changed else ''}")
    ]
    if not detail and sheet.badges:
        texts[0] = texts[0]._replace(text=f"{texts[0].text}  {', '.join(sheet.badges)}")
    label_size = max((width(meter.label) for meter in sheet.meters), default=0)
    bar_size = max(4, min(16, size - label_size - 14))
    for meter in sheet.meters:
        delta = moved.get((who, meter.label))
        cells = [pad(meter.label, label_size), meter.bar(bar_size), meter.figure, f"{delta:+}" if delta else ""]
        texts.append(Text("plain" if not delta else "good" if delta > 0 else "bad", " ".join(filter(None, cells)), 2))
    details = [sheet.numbers, sheet.marks] if detail == 2 else [sheet.marks] if detail else []
    texts += [Text("aside", ", ".join(some), 2) for some in details if some]
    return fitted(texts, size)
