"""A dice bot's printed result: reading its faces, and working it out again.

A game may change the sorting, the rounding and the verdict of a common command, and the log does not name its game.
So such a roll differs only when it was typed as that command, has its exact shape, and no reading adds up.
"""

import re
from contextlib import suppress
from functools import lru_cache

from rules.notation.outcome import Roll, Verdict
from rules.notation.pools import Exploding, TwoDigits
from rules.notation.rolls import parse_command, parse_roll
from rules.notation.sums import ARROW, Sum
from rules.notation.syntax import NotNotation
from rules.notation.systems import SystemId
from rules.refusal import Refused
from sessions.importing.printed_games import read_game_roll
from sessions.importing.reading import OutOfFaces, Printed, Reading, Toss
from sessions.importing.spotting import typed_command, without_bot_name

_REPEAT_NUMBER = re.compile(r"^#[0-9]+\s", re.MULTILINE)
_LISTS = re.compile(r"\[([0-9]{1,9}(?:,[0-9]{1,9})*)\]")
_SUMMED_LISTS = re.compile(r"(?:[0-9]|D:)\[([0-9]{1,3}(?:[, ][0-9]{1,3})+)\]")
_PLAIN_VERDICTS = dict.fromkeys(("成功", "성공", "Success"), Verdict.SUCCESS)
_PLAIN_VERDICTS |= dict.fromkeys(("失敗", "失败", "실패", "Failure"), Verdict.FAILURE)
_DEGREES = {  # Which some games add to a common roll.
    Verdict.SUCCESS: (re.compile("決定的成功|クリティカル"), Verdict.CRITICAL),
    Verdict.FAILURE: (re.compile("致命的失敗|ファンブル"), Verdict.FUMBLE),
}
_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,18}(?![0-9])")
_TARGET = re.compile("[<>=](-?[0-9]+)[A-Z]?$")


def read_rolls(typed: str, output: str) -> list[Reading]:
    """One reading for each repeat."""
    return _read_repeats(typed_command(typed)[0], output)


@lru_cache(maxsize=4096)
def _read_repeats(command: str, output: str) -> list[Reading]:
    output = without_bot_name(output).replace(" → ", ARROW)
    parts = _REPEAT_NUMBER.split(output)[1:] if output.startswith(("#1 ", "#1\n")) else [output]
    readings = []
    for part in parts:
        part = without_bot_name(part.strip())
        reading = read_game_roll(command, part) or _read(type(_typed_roll(command)).__name__, part)
        readings.append(_with_typed_target(command, reading))
    return readings


def _with_typed_target(command: str, reading: Reading) -> Reading:
    """CCFOLIA lets a message be edited after its roll. A game may round a target, or ignore a difficulty."""
    printed = getattr(reading.roll, "target", None)
    if printed is None or "/" in command or ((typed := _TARGET.search(command)) and typed[1] == str(printed)):
        return reading
    targets = [getattr(roll, "target", None) for roll in _typed_rolls(command) if type(roll) is type(reading.roll)]
    return reading._replace(typed_target=targets[0]) if targets and printed not in targets else reading


@lru_cache(maxsize=1024)
def _typed_rolls(command: str) -> list[Roll]:
    """What it is in each game that knows it."""
    rolls = []
    for system in SystemId:
        with suppress(Refused):
            rolls.append(parse_roll(command, system).what)
    return rolls


@lru_cache(maxsize=1024)
def _typed_roll(command: str) -> Roll | None:
    try:
        return parse_roll(command).what
    except Refused:
        return _printed_roll(command)  # Older bots took `(2D6>10)`.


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
        return _of_another_game(head, printed)
    faces = _printed_faces(roll, printed[0])
    try:
        tosses, versions, result = _work_again(roll, faces)
    except (OutOfFaces, Refused):
        return _of_another_game(head, printed)
    # The verdict of a sum is the game's own business, and so are any words that it adds.
    length = len(versions[0]) - (isinstance(roll, Sum) and roll.target is not None)
    shown, versions = [_sorted_lists(part) for part in printed[:length]], [version[:length] for version in versions]
    adds_up = any(shown == [_sorted_lists(part) for part in version] for version in versions)
    if not adds_up and _shape(shown) != _shape(versions[0]):
        return _of_another_game(head, printed)
    understood = typed_kind == type(roll).__name__ and not bonus
    possible = all(toss.is_possible for toss in tosses)
    if adds_up and possible:
        if not understood:
            return Reading(tosses)
        verdict = "".join(printed[length:])
        is_doubtful = result is not None and _PLAIN_VERDICTS.get(verdict, result) is not result
        if result and (degree := _DEGREES[result])[0].match(verdict):
            result = degree[1]
        return Reading(tosses, True, None, roll, result, is_doubtful)
    own_numbers = any(_NUMBER.search(part) for part in printed[length:])
    sortable = re.search("[Dd]66(?![0-9])", head)
    if (
        not understood
        or own_numbers
        or sortable
        or _is_a_games_own_total(roll, faces, printed)
        or (adds_up and _may_be_possible(roll, tosses))
    ):
        return Reading([])
    return Reading(tosses if possible else [], True, ARROW.join([head, *versions[0]]) if not adds_up else "")


def _is_a_games_own_total(roll: Roll, faces: list[int], printed: list[str]) -> bool:
    """NeverCloud counts a fumble as 0, and CthulhuTech adds up only some of its d10."""
    if printed[-2:] == ["0", "ファンブル"]:
        return set(faces) == {1}
    counted = _NUMBER.match(printed[0])
    return bool(re.fullmatch(r"\([0-9]+D10[-+0-9]*>.+", roll.head) and counted and int(counted[0]) < sum(faces))


def _may_be_possible(roll: Roll, tosses: list[Toss]) -> bool:
    """Some games count a D9 from 0, and one that sorts a pool may mix its kinds of dice."""
    largest = 0 if isinstance(roll, Sum) else max(sides for sides, *_ in tosses)
    return all((sides != 9) <= face <= max(sides, largest) for sides, some, _ in tosses for face in some)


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


def _work_again(roll: Roll, faces: list[int]) -> tuple[list[Toss], list[list[str]], Verdict | None]:
    """The tosses, the parts of the output under each rounding that a game may use, and the result if they agree."""
    tables, rolled = [], []
    for rounding in ("", "U", "R") if "/" in roll.head else ("",):
        tables.append(table := Printed(faces))
        if isinstance(roll, Sum):
            rolled.append(roll.roll(table, "", rounding))
        elif rounding:  # Only a sum can be worked again under another rounding.
            raise OutOfFaces
        else:
            rolled.append(roll.roll(table, ""))
        if table.used != len(faces):
            raise OutOfFaces
    results = {one.result for one in rolled}
    return tables[0].tosses, [one.text.split(ARROW)[1:] for one in rolled], results.pop() if len(results) == 1 else None


def _of_another_game(head: str, printed: list[str]) -> Reading:
    """The bracketed lists of its working are faces. Its head may name their die."""
    named = re.findall(r"[0-9](?:[DBRU]([0-9]{1,4})(?![0-9])|DX)", head.upper())
    sizes = {size or "10" for size in named}  # Double Cross's DX always rolls d10.
    if len(sizes) > 1 or not printed:
        return Reading([])
    lists = (_LISTS if sizes else _SUMMED_LISTS).findall(printed[0])
    faces = tuple(int(face) for listed in lists for face in re.split("[, ]", listed))
    if not sizes:
        return Reading([], unsized=faces)
    toss = Toss(int(sizes.pop()), faces)
    return Reading([toss] if faces and toss.sides != 66 and toss.is_possible else [])
