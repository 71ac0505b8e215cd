"""The forms in which a template can put a fact. Whatever users typed is made safe here.

A game may add forms. Any other form is the kind of a term: `{result:result}` looks up `result.success`, then
`term.success`. A step's facts can be any values, so a form gives None for one that is not of its shape.
"""

import time
from collections.abc import Mapping
from typing import SupportsFloat

from rules.engine.events import COIN, HEADS
from rules.engine.game import Form, Teller
from rules.engine.sheets import PARTY
from sessions.events import LAST_SECOND
from sessions.telling.text import safe


def percent(chance: SupportsFloat) -> str:
    """Never 0% or 100% for what is neither impossible nor certain."""
    share = float(chance)
    if chance != 0 and share < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance != 1 and share >= 0.9995 else f"{share:.1%}"


def _faces(words: Teller, faces: object) -> str | None:
    def one(face: object) -> str:
        return str(face) if isinstance(face, int) else words("face.heads" if face == HEADS else "face.tails")

    if isinstance(faces, (str, tuple, list)):
        return " ".join(map(one, faces))
    return one(faces) if isinstance(faces, int) else None


def _signed(words: Teller, numbers: object) -> str | None:
    if isinstance(numbers, tuple):
        return "".join(words.form(number, "signed") for number in numbers)
    return f"{numbers:+}" if isinstance(numbers, int) else None


def _mods(words: Teller, mods: object) -> str | None:
    if not isinstance(mods, Mapping):
        return None
    return words.listed(f"{words.form(source, 'mod')} {words.form(mod, 'signed')}" for source, mod in mods.items())


def _pairs(words: Teller, pairs: object) -> str | None:
    items = tuple(pairs.items()) if isinstance(pairs, Mapping) else pairs
    if not (isinstance(items, tuple) and all(isinstance(item, tuple) and len(item) == 2 for item in items)):
        return None
    return words.listed(f"{words.form(key, 'question')}={words.form(value, 'answer')}" for key, value in items)


def _scope(words: Teller, whom: object) -> str | None:
    match whom:
        case (scope, name):
            return words.form(name, "term" if scope == "side" else "name")
    return None


def _whom(words: Teller, whom: object) -> str | None:
    if isinstance(whom, tuple):
        return words.listed(words.form(one, "whom") for one in whom)
    return words.form(whom, "term" if whom == PARTY else "name")


def _joined(between: str, form: str) -> Form:
    def join(words: Teller, parts: object) -> str:
        return between.join(words.form(part, form) for part in (parts if isinstance(parts, tuple) else (parts,)))

    return join


def _die(words: Teller, sides: object) -> str | None:
    return None if not isinstance(sides, int) else words("term.coin") if sides == COIN else f"d{sides}"


def _time(_: Teller, seconds: object) -> str | None:
    if not (isinstance(seconds, int) and 0 <= seconds < LAST_SECOND):
        return None
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))


FORMS: dict[str, Form] = {
    "flag": lambda *_: "",
    "name": lambda _, name: safe(name).replace("\n", " ") if isinstance(name, str) else None,
    "free": lambda words, value: words.form(value, "term" if value is None else "name"),
    "whom": _whom,
    "signed": _signed,
    "mods": _mods,
    "faces": _faces,
    "die": _die,
    "plus": _joined("+", "term"),
    "spaced": _joined(" ", ""),
    "place": _joined("+", "name"),
    "places": _joined(" → ", "place"),
    "scope": _scope,
    "pairs": _pairs,
    "names": lambda words, named: words.listed(map(safe, named)) if isinstance(named, Mapping) else None,
    "time": _time,
    "percent": lambda _, chance: percent(chance) if isinstance(chance, SupportsFloat) else None,
}
