"""`.md`: the game as a written replay."""

import re
from collections.abc import Iterator
from typing import TextIO

from rules.common.talk import Say
from sessions.events import Chat
from sessions.reading.actions import Action
from sessions.telling.exports.walk import Walk
from sessions.telling.narration import Narrator
from sessions.telling.sheets import parts_of
from sessions.telling.text import safe, safe_name

# What Markdown, its common extensions, or HTML inside it would take as markup.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#]|^[-+=:]|(?<=\d)[.)](?=\s|$)|(?<=\w):(?=//)|(?<=www)\.", re.MULTILINE)


def escape(text: str) -> str:
    lines = (_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.split("\n"))
    return "<br>".join(lines)


def write(out: TextIO, walk: Walk) -> None:
    words, view = walk.words, walk.view
    narrator, state = walk.narrator(), view.game.new_state()
    out.write(f"# {escape(safe_name(view.opened.title) or words('export.untitled'))}\n\n")
    for action, state in walk:  # noqa: B007 - the last state is the final sheets.
        out.writelines(f"{block}\n\n" for block in _blocks(narrator, action))
    if state.sheets:
        out.write(f"## {words('export.sheets')}\n\n")
        for who in state.sheets:
            summary = words.listed(parts_of(words, state, who).summary())
            out.write(f"- {words('export.speech', who=escape(safe_name(who)), text=escape(summary))}\n")
    out.write(f"\n{words('receipt', receipt=f'`{view.receipt()}`')}\n")


def _blocks(narrator: Narrator, action: Action) -> Iterator[str]:
    """Speech reads as a play script, a scene as a heading, and the rules' working as a quoted list."""
    heading = narrator.headline(action)
    title = heading.text
    declared = action.declared if action.number else None
    if declared is None:
        yield escape(title)
        return
    args = declared.args
    if heading.role == "scene":
        yield f"## {escape(title)}"
    elif isinstance(args, (Say, Chat)) and args.who and not declared.secret:
        said = escape(safe(args.text))
        yield narrator.words("export.speech", who=escape(safe_name(args.who)), text=said)
    elif heading.role == "talk":
        yield escape(title)
    lines = [f"> - {escape(text.text)}" for _, text in narrator.working(action)]
    if heading.role == "heading":
        lines.insert(0, f"> **{escape(f'#{action.number} {title}')}**")
    if lines:
        yield "\n".join(lines)
