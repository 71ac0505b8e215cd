"""`.html`: one page that needs no network. It holds no rules: each action carries the sheets that it changed."""

import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import TextIO

from rules.engine.events import EFFECTS, HEADS, Tossed
from rules.engine.state import State
from sessions.events import ChatRoll, Imported
from sessions.reading.actions import Action
from sessions.telling.exports.chart import Charts
from sessions.telling.exports.walk import Walk
from sessions.telling.narration import Narrator
from sessions.telling.sheets import SheetParts, board_lines, sheet_parts
from sessions.telling.text import safe_name
from sessions.telling.wording import Wording

_HERE = Path(__file__).parent


def write(out: TextIO, walk: Walk) -> None:
    words, view = walk.words, walk.view
    script, style = ((_HERE / name).read_text("utf-8") for name in ("page.js", "page.css"))
    title = escape(safe_name(view.opened.title) or words("export.untitled"))
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    out.write(
        f'<!DOCTYPE html>\n<html lang="{words.language}"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy" '
        f"content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{script_hash}'\">\n"
        f"<title>{title}</title>\n<style>{style}</style></head>\n<body><header><h1>{title}</h1></header>\n<main>\n"
    )
    narrator, charts, state = walk.narrator(), Charts(view.last), view.game.new_state()
    for action, state in walk:
        changed = dict.fromkeys(event.who for event in action.events if isinstance(event, EFFECTS))
        sheets = {who: sheet_parts(words, state.sheets[who]) if who in state.sheets else None for who in changed if who}
        for who, parts in sheets.items():
            charts.add(action.number, who, parts.meters if parts else [])
        cards = "".join(_card(who, parts) for who, parts in sheets.items())
        # The budget of the step-die game rests on the sheets, so the board is redrawn after any change.
        frame = f"<template>{_board(words, state)}{cards}</template>" if changed else ""
        out.write(f'<article id="a{action.number}">{"".join(_story(narrator, action))}{frame}</article>\n')
    cards = "".join(_card(who, sheet_parts(words, sheet)) for who, sheet in state.sheets.items())
    out.write(
        f'</main>\n<aside><div id="scrubber" hidden><label>{words("page.action")} <output>{view.last}</output>'
        f'<input type="range" min="0" max="{view.last}" value="{view.last}"></label>'
        f"<small>{words('page.keys')}</small></div><h2>{words('page.sheets')}</h2>"
        f'<div id="sheets">{_board(words, state)}{cards}</div></aside>\n<footer>'
    )
    if figures := "".join(charts.figures(list(state.sheets))):
        out.write(f"<h2>{words('page.charts')}</h2>\n{figures}")
    receipt = words("receipt", receipt=f"<code>{view.receipt()}</code>")
    out.write(
        f"<p>{receipt}<br><small>{words('page.check')}</small></p></footer>\n<script>{script}</script></body></html>\n"
    )


def _story(narrator: Narrator, action: Action) -> Iterator[str]:
    heading, told = narrator.headline(action), narrator.working(action)
    number, text, args = f"#{action.number}", heading.text, action.declared.args if action.number else None
    colour = args.colour if isinstance(args, Imported) else ""
    tint = f' style="border-color:{colour}"' if re.fullmatch("#[0-9a-fA-F]{3,8}", colour) else ""
    yield f'<p class="first {heading.role}"{tint}><a href="#a{action.number}">{number}</a>{escape(text)}</p>'
    for event, line in told:
        yield (
            _toss(narrator.words, event) if type(event) is Tossed else f'<p class="{line.role}">{escape(line.text)}</p>'
        )
    if isinstance(args, ChatRoll):
        yield from (_toss(narrator.words, toss) for toss in action.of(Tossed))


def _toss(words: Wording, toss: Tossed) -> str:
    faces = "".join(
        f'<i class="{"die" if toss.sides else "coin heads" if face == HEADS else "coin"}">'
        f"{words.form([face], 'faces')}</i>"
        for face in toss.faces
    )
    label = words("page.toss", who=toss.who, why=toss.why, sides=toss.sides or None)
    return f'<p class="toss">{faces} {escape(label)}</p>'


def _board(words: Wording, state: State) -> str:
    turn = state.board.turns().acting
    lines = [*board_lines(words, state), *([words("change.turn.on", after=turn)] if turn else [])]
    return f"<div data-board>{''.join(f'<p>{escape(line)}</p>' for line in lines)}</div>"


def _card(who: str, parts: SheetParts | None) -> str:
    if parts is None:
        return f'<section data-who="{escape(safe_name(who))}" hidden></section>'
    meters = "".join(
        f"<div><span>{escape(meter.label)}</span>"
        + (f'<meter max="{int(meter.most)}" value="{int(meter.value)}"></meter>' if meter.most else "")
        + f"<b>{escape(meter.figure)}</b></div>"
        for meter in parts.meters
    )
    rest = "".join(f"<p>{escape(' · '.join(some))}</p>" for some in (parts.numbers, parts.marks) if some)
    return f'<section data-who="{escape(safe_name(who))}"><h3>{escape(safe_name(who))}</h3>{meters}{rest}</section>'
