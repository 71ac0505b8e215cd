"""A dice bot's printed result: finding it in a message, reading its faces, and working it out again.

A game may change the sorting, the rounding and the verdict, and the log does not name its game. So a roll is
said to differ only when it was typed as a common command, has that command's exact shape, and no reading adds up.
"""

import re
from functools import lru_cache
from typing import NamedTuple

import attrs

from rules.engine.events import Faces
from rules.engine.sources import FaceSource
from rules.notation.outcome import Roll
from rules.notation.pools import Exploding, TwoDigits
from rules.notation.rolls import parse_command, parse_roll
from rules.notation.sums import ARROW, Sum
from rules.notation.syntax import NotNotation
from rules.refusal import Refused
from rules.words.spelling import fold

_SYSTEM = r"[\w.:]+ : "  # In 2019 the output began on a line of its own, after the game's name.
_DICE_HEAD = r"(?:\(\S*(?:[0-9)][DBRUT]|[Dd][0-9])\S*\)|c\(\S+\)|\((?i:choice).*\))(?: ボーナス\S+)?"
_OUTPUT_START = re.compile(rf"(?<=\n){_SYSTEM}(?=.* ＞ |\S+ → .*[\[(→])|(?<=\s)(?:#1\n|{_DICE_HEAD} [＞→] )")
_OTHER_GAME = re.compile(r"[A-Za-z0-9Ａ-Ｚａ-ｚ０-９][!-~！-～]*\s(?=.*\S ＞ )", re.DOTALL)
_MASKED = re.compile(r"シークレットダイス(?: *\?\?\?)?\s*$")
_REPEAT = re.compile(r"s?(?:x|rep|repeat)[0-9]+")
_REPEAT_NUMBER = re.compile(r"^#[0-9]+\s", re.MULTILINE)
_BOT_PREFIX = re.compile(rf"^(?:{_SYSTEM}|🎲\s*)")
_LISTS = re.compile(r"\[([0-9]{1,9}(?:,[0-9]{1,9})*)\]")
_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,18}(?![0-9])")

Toss = tuple[int, tuple[int, ...]]  # Sides, and faces.


class Reading(NamedTuple):
    tosses: list[Toss]
    checked: bool = False
    expected: str | None = None  # What it should have printed, if it does not add up.


def split_roll(text: str) -> tuple[str, str]:
    """What was typed, and the bot's output, which is empty for plain talk."""
    if "＞" in text or "→" in text:
        if found := _OUTPUT_START.search(text):
            return text[: found.start()].rstrip(), text[found.start() :]
        if found := _OTHER_GAME.match(text, len(text) - len(text.lstrip())):
            return text[: found.end()].rstrip(), text[found.end() :]
    if "???" in text and (found := _MASKED.search(text)):
        return text[: found.start()].rstrip(), text[found.start() :]
    return text, ""


def is_secret_roll(typed: str, output: str) -> bool:
    """Another game's command may itself begin with S. Hiding one of those is the safer mistake."""
    first, second, *_ = [*fold(typed[:40]).split(), "", ""]
    return first.startswith("s") or bool(
        (_REPEAT.fullmatch(first) and second.startswith("s")) or _MASKED.search(output)
    )


def read_rolls(typed: str, output: str) -> list[Reading]:
    """One reading for each repeat."""
    common = _typed_roll(typed.partition("\n")[0])
    return _read_repeats(type(common).__name__, output)


@lru_cache(maxsize=4096)
def _read_repeats(typed_kind: str, output: str) -> list[Reading]:
    output = _BOT_PREFIX.sub("", output).replace(" → ", ARROW)
    parts = _REPEAT_NUMBER.split(output)[1:] if re.match(r"#1\s", output) else [output]
    return [_read(typed_kind, _BOT_PREFIX.sub("", part.strip())) for part in parts]


@lru_cache(maxsize=1024)
def _typed_roll(typed: str) -> Roll | None:
    words = typed.split()
    if len(words) > 1 and words[0].isdecimal():  # Udonarium's own way of repeating.
        del words[0]
    command = words[:2] if len(words) > 1 and _REPEAT.fullmatch(fold(words[0])) else words[:1]
    try:
        return parse_roll(" ".join(command)).what
    except Refused:
        return _printed_roll(command[0]) if command else None  # Older bots took `(2D6>10)`.


@lru_cache(maxsize=1024)
def _printed_roll(head: str) -> Roll | None:
    for spelling in (head[1:-1], head) if head.startswith("(") else (head,):
        try:
            return parse_command(spelling)
        except (NotNotation, Refused):
            continue
    return None


def _read(typed_kind: str, output: str) -> Reading:
    head, *printed = output.split(ARROW)
    head, _, bonus = head.partition(" ")
    roll = _printed_roll(head)
    if roll is None or not printed or (bonus and not bonus.endswith("[0]")):
        return Reading(_listed_faces(head, printed))
    faces = _printed_faces(roll, printed[0])
    try:
        tosses, versions = _work_again(roll, faces)
    except (_OutOfFaces, Refused):
        return Reading(_listed_faces(head, printed))
    # The verdict of a sum is the game's own business, and so are any words that it adds.
    length = len(versions[0]) - (isinstance(roll, Sum) and roll.target is not None)
    shown, versions = [_sorted_lists(part) for part in printed[:length]], [version[:length] for version in versions]
    adds_up = any(shown == [_sorted_lists(part) for part in version] for version in versions)
    if not adds_up and _shape(shown) != _shape(versions[0]):
        return Reading(_listed_faces(head, printed))
    understood = typed_kind == type(roll).__name__ and not bonus
    possible = all(1 <= face <= sides for sides, some in tosses for face in some)
    if adds_up and possible:
        return Reading(tosses, understood)
    own_numbers = any(_NUMBER.search(part) for part in printed[length:])
    sortable = re.search("[Dd]66(?![0-9])", head)
    if not understood or own_numbers or sortable or (adds_up and _may_be_possible(roll, tosses)):
        return Reading([])
    return Reading(tosses if possible else [], True, ARROW.join([head, *versions[0]]) if not adds_up else "")


def _may_be_possible(roll: Roll, tosses: list[Toss]) -> bool:
    """Some games count a D9 from 0, and one that sorts a pool may mix its kinds of dice."""
    largest = 0 if isinstance(roll, Sum) else max(sides for sides, _ in tosses)
    return all((sides != 9) <= face <= max(sides, largest) for sides, some in tosses for face in some)


def _shape(parts: list[str]) -> list[str]:
    return [_NUMBER.sub("0", part).lstrip("-") for part in parts]


def _sorted_lists(part: str) -> str:
    return _LISTS.sub(lambda found: str(sorted(map(int, found[1].split(",")))).replace(" ", ""), part)


def _printed_faces(roll: Roll, working: str) -> list[int]:
    if isinstance(roll, TwoDigits):
        return [int(digit) for digit in working if "0" <= digit <= "9"]
    if isinstance(roll, Sum) and not roll.lone_die:
        working = ",".join(_LISTS.findall(working))
    elif isinstance(roll, Exploding):
        working = re.sub(r"[0-9]+\[|[-+][0-9]+$", "", working)
    elif roll.head.startswith("c"):
        return []
    return [int(face) for face in _NUMBER.findall(working)]


def _work_again(roll: Roll, faces: list[int]) -> tuple[list[Toss], list[list[str]]]:
    """The tosses, and the parts of the output under each rounding that a game may use."""
    tables, texts = [], []
    for rounding in ("", "U", "R") if "/" in roll.head else ("",):
        tables.append(table := _Printed(faces))
        if isinstance(roll, Sum):
            texts.append(roll.roll(table, "", rounding).text)
        elif rounding:  # Only a sum can be worked again under another rounding.
            raise _OutOfFaces
        else:
            texts.append(roll.roll(table, "").text)
        if table.used != len(faces):
            raise _OutOfFaces
    return tables[0].tosses, [text.split(ARROW)[1:] for text in texts]


def _listed_faces(head: str, printed: list[str]) -> list[Toss]:
    """For another game's roll: the bracketed lists of its working, if its head names one size of die."""
    named = re.findall(r"[0-9](?:[DBRU]([0-9]{1,4})(?![0-9])|DX)", head.upper())
    sizes = {size or "10" for size in named}  # Double Cross's DX always rolls d10.
    if len(sizes) != 1 or not printed:
        return []
    sides = int(sizes.pop())
    faces = tuple(int(face) for listed in _LISTS.findall(printed[0]) for face in listed.split(","))
    return [(sides, faces)] if faces and sides != 66 and all(1 <= face <= sides for face in faces) else []


class _OutOfFaces(Exception):
    pass


@attrs.define(eq=False)
class _Printed(FaceSource):
    """Deals the printed faces."""

    faces: list[int]
    used: int = 0
    tosses: list[Toss] = attrs.Factory(list)

    def toss(self, who: str, why: str, sides: int, count: int | None, until: tuple[str, int] | None = None) -> Faces:
        faces = tuple(self.faces[self.used : self.used + (count or 0)])
        if len(faces) != count:
            raise _OutOfFaces
        self.used += len(faces)
        self.tosses.append((sides, faces))
        return faces
