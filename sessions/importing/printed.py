"""A dice bot's printed result: reading its faces, and working it out again.

A game may change the sorting, the rounding and the verdict, and the log does not name its game. So a roll is
said to differ only when it was typed as a common command, has that command's exact shape, and no reading adds up.
"""

import re
from functools import lru_cache

from rules.notation.outcome import Roll
from rules.notation.pools import Exploding, TwoDigits
from rules.notation.rolls import parse_command, parse_roll
from rules.notation.sums import ARROW, Sum
from rules.notation.syntax import NotNotation
from rules.refusal import Refused
from rules.words.spelling import fold
from sessions.importing.reading import OutOfFaces, Printed, Reading, Toss
from sessions.importing.spotting import REPEAT, SYSTEM_NAME

_REPEAT_NUMBER = re.compile(r"^#[0-9]+\s", re.MULTILINE)
_BOT_PREFIX = re.compile(rf"^(?:{SYSTEM_NAME}|🎲\s*)")
_LISTS = re.compile(r"\[([0-9]{1,9}(?:,[0-9]{1,9})*)\]")
_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,18}(?![0-9])")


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
    command = words[:2] if len(words) > 1 and REPEAT.fullmatch(fold(words[0])) else words[:1]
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
    except (OutOfFaces, Refused):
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
        tables.append(table := Printed(faces))
        if isinstance(roll, Sum):
            texts.append(roll.roll(table, "", rounding).text)
        elif rounding:  # Only a sum can be worked again under another rounding.
            raise OutOfFaces
        else:
            texts.append(roll.roll(table, "").text)
        if table.used != len(faces):
            raise OutOfFaces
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
