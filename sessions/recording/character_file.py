"""CCFOLIA's character JSON, which the sheet sites export, as the arguments of `character`."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import attrs
import cattrs

from ledger.errors import FileProblem
from ledger.files import read_within_limit, reading
from rules import limits
from rules.common.entries import Entry, Sign, read_free_value
from rules.common.palette import ROLLS, FromFile
from rules.grammar.line import require_text
from rules.notation.labels import label_in
from rules.notation.rolls import parse_roll
from rules.notation.systems import SystemId
from rules.refusal import Refused
from rules.words.spelling import find, new_name

MOST_BYTES = 1024 * 1024
MOST_ROLLS = 300
_MOST_REPORTED, _LONGEST_REPORTED = 20, 40


@attrs.frozen
class _Field:
    label: str | None = None
    value: str | None = None
    max: str | None = None

    @property
    def typed(self) -> str:
        """As it would be typed after its key. A maximum of 0 is none."""
        value = (self.value or "").strip()
        return f"{value}/{self.max}" if value and (self.max or "").lstrip("0").isdecimal() else value


@attrs.frozen
class _Sheet:
    name: str | None = None
    status: list[_Field] | None = None
    params: list[_Field] | None = None
    commands: str | None = None
    secret: bool = False


@attrs.frozen
class _Clipboard:
    data: _Sheet


def with_file(args: FromFile, path: Path) -> tuple[FromFile, bool]:
    """With whether the file marks its sheet secret. What was typed comes last, and so overrides the file."""
    sheet, entries, left_out = _read(path), list[Entry](), list[str]()
    if not (name := args.who or " ".join((sheet.name or "").split())):
        raise FileProblem("character-nameless", path=path)
    require_text(name)
    values: dict[str, str] = {}
    for field in (*(sheet.status or ()), *(sheet.params or ())):
        try:
            key, value = new_name(field.label or ""), read_free_value(field.typed) if field.typed else None
            require_text(key + field.typed)
        except Refused:
            key, value = field.label or "", None
        if value is None or key.startswith("=") or find(key, values):
            left_out.append(key)
        else:
            values[key] = (field.value or "").strip()
            entries.append(Entry(key, Sign.SET, value))
    rolls: dict[str, str] = {}
    for line, label in _palette(sheet.commands or "", values):
        if label and not find(label, rolls):
            rolls[label] = line
        else:
            left_out.append(line)
        if len(rolls) > MOST_ROLLS:
            raise Refused("too-many-rolls", most=MOST_ROLLS)
    entries += (Entry(ROLLS.prefix + label, Sign.SET, line) for label, line in rolls.items())
    reported = [line[:_LONGEST_REPORTED].encode(errors="replace").decode() for line in left_out if line.strip()]
    return args.but(
        who=new_name(name),
        entries=(*entries, *args.entries),
        left_out=(*reported[:_MOST_REPORTED], *("…" for _ in reported[_MOST_REPORTED:][:1])),
        from_=None,
    ), sheet.secret


def _read(path: Path) -> _Sheet:
    with reading(path) as file:
        data = read_within_limit(file, path, MOST_BYTES)
    try:
        return cattrs.structure(json.loads(data, strict=False, parse_float=_without_empty_point), _Clipboard).data
    except UnicodeDecodeError as error:
        raise FileProblem("log-not-text", path=path) from error
    except json.JSONDecodeError as error:
        raise FileProblem("character-malformed", path=path, line=error.lineno) from error
    except (cattrs.BaseValidationError, ValueError, RecursionError) as error:
        raise FileProblem("character-unknown", path=path) from error


def _without_empty_point(number: str) -> str:
    return re.sub(r"\.0*$", "", number)


def _palette(commands: str, values: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each line, with its label if it is a roll in any game that tosslog knows."""
    for line in filter(None, map(str.strip, commands.splitlines())):
        filled = re.sub(
            "[{｛](.+?)[}｝]",
            lambda found: values.get(find(found[1], values) or "", found[0]),
            line[: limits.TEXT_ON_A_SHEET],
        )
        is_roll = len(line) <= limits.TEXT_ON_A_SHEET and any(_rolls_in(filled, system) for system in SystemId)
        yield line, label_in(" ".join(filled.split()[1:])) if is_roll else ""


def _rolls_in(line: str, system: SystemId) -> bool:
    with suppress(Refused):
        require_text(line)
        return bool(parse_roll(line, system))
    return False
