"""`.md`: the game as a written replay. It has no HTML, so that it reads the same in a chat."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TextIO

from rules.engine.events import Joined
from sessions.events import Imported
from sessions.reading.actions import Action
from sessions.reading.sequels import Fate
from sessions.telling.exports.walk import Walk, session_titles, title_of, whose_copy
from sessions.telling.story import Beat, Sort
from sessions.telling.text import safe_name

# What Markdown, its common extensions, or HTML inside it would take as markup.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$]|#(?![0-9])|^[-+=:]|^\d+(?=[.)](\s|$))|(?<=\w):(?=//)|(?<=www)\.")
_BREAK = "  \n"


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        return f"{found[0]}\\" if found[0].isdecimal() else f"\\{found[0]}"  # A list's number is undone at its dot.

    return _BREAK.join(_MARKUP.sub(escaped, line.strip()) for line in text.split("\n") if line.strip())


def write(out: TextIO, walks: Sequence[Walk]) -> None:
    out.writelines(f"{block}\n\n" for block in _document(walks) if block)


def _document(walks: Sequence[Walk]) -> Iterator[str]:
    yield f"# {escape(title_of(walks))}"
    yield _marked_up("**", whose_copy(walks))
    if not walks[1:]:
        yield walks[0].excerpt()
        yield from _session(walks[0], "##")
        return
    titles = session_titles(walks)
    yield f"## {walks[0].words('story.scenes')}"
    yield "\n".join(
        line
        for title, walk in zip(titles, walks, strict=True)
        for line in (f"- {escape(title)}", *(f"  - {escape(scene)}" for _, scene in walk.scenes))
    )
    for title, walk in zip(titles, walks, strict=True):
        yield f"## {escape(title)}"
        yield from _session(walk, "###")


def _session(walk: Walk, heading: str) -> Iterator[str]:
    words, told = walk.words, ((action, walk.teller.beat(action)) for action in walk.actions())
    story = (pair for pair in told if walk.full or not pair[1].is_routine)
    for is_cast, run in groupby(story, lambda pair: pair[1].sort is Sort.CAST and not walk.full):
        if is_cast:
            names = [escape(safe_name(joined.who)) for action, _ in run for joined in action.of(Joined)]
            yield words("story.cast", names=names)
        else:
            yield from (block for action, beat in run for block in _blocks(walk, action, beat, heading))
    lines = [
        "- " + words("export.sheet", who=escape(card.who), text=escape(words.listed(summary)))
        for card in walk.final_cards
        if (summary := card.parts.summary() if walk.full else card.parts.at_a_glance())
    ]
    if lines:
        yield f"{heading} {words('export.sheets')}"
        yield "\n".join(lines)
    yield words("receipt", receipt=f"`{walk.view.receipt()}`")


def _blocks(walk: Walk, action: Action, beat: Beat, heading: str) -> Iterator[str]:
    """Speech reads as a play script, a scene as a heading, and the game's part as a quotation."""
    narrator = walk.teller.narrator
    is_prose = beat.sort in (Sort.OPENING, Sort.SCENE, Sort.TALK)
    if beat.sort is Sort.SCENE:
        yield f"{heading} {_struck(beat, escape(safe_name(beat.text)))}"
    elif is_prose:
        yield _struck(beat, _said(walk, action, beat))
    if walk.full:
        lines = [f"- {escape(text.text)}" for _, text in narrator.working(action)]
        headline = _marked_up("**", escape(f"#{action.number} {narrator.headline(action).text}"))
        yield _quoted("\n".join(lines if is_prose else [_struck(beat, headline), *lines]))
    elif not is_prose:
        yield _quoted(_in_short(walk, action, beat))


def _said(walk: Walk, action: Action, beat: Beat) -> str:
    text, args = escape(beat.text), action.declared.args if action.number else None
    tab = f"[{args.tab}] " if isinstance(args, Imported) and args.tab not in ("", walk.main_tab) else ""
    said = walk.words("export.speech", who=escape(beat.speaker), text=text) if beat.speaker else text
    return " ".join(filter(None, (escape(safe_name(tab) + beat.marks), said)))


def _in_short(walk: Walk, action: Action, beat: Beat) -> str:
    words, first = walk.words, _said(walk, action, beat)
    if beat.sort is Sort.ROLL:
        result = escape(beat.result.text) if beat.result else ""
        result = _marked_up("**" if beat.result_stands else "" if beat.is_taken_back else "~~", result)
        first = words("export.roll", number=beat.number, text=first, faces=walk.teller.faces(beat), result=result)
    lines = _BREAK.join(filter(None, (first, escape(beat.consequences))))
    sequels = (
        walk.teller.narrator.sequel(one) for one in beat.sequels if one.fate is not Fate.RULED or one.by > walk.last
    )
    return _BREAK.join([_struck(beat, lines), *(escape(sequel.text) for sequel in sequels)])


def _marked_up(mark: str, text: str) -> str:
    """Line by line, since a chat's emphasis does not run on."""
    return _BREAK.join(f"{mark}{line}{mark}" for line in text.split(_BREAK)) if text else ""


def _struck(beat: Beat, text: str) -> str:
    return _marked_up("~~", text) if beat.is_taken_back else text


def _quoted(text: str) -> str:
    return text and "> " + text.replace("\n", "\n> ")
