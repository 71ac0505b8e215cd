"""The forms in which a template can put a fact. Whatever users typed is made safe here.

Any other form is the kind of a term: `{result:result}` looks up `result.success`, then `term.success`.
"""

import re
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rules.engine.events import COIN, HEADS
from sessions.playing.commands import grammar_of
from sessions.telling.text import safe, safe_name

if TYPE_CHECKING:
    from fractions import Fraction

    from sessions.telling.wording import Wording


def put_in_form(words: "Wording", value: Any, form: str) -> str:
    if not form:
        if type(value) is int:
            return str(value)
        if type(value) is str:
            return safe(value)
    try:
        if form in _FORMS:
            return _FORMS[form](words, value)
        if "|" in form:  # The English singular and plural.
            return form.split("|")[0 if value == 1 else 1]
        if type(value) in (list, tuple):
            return _listed(words, [put_in_form(words, item, form) for item in value])
        return _term(words, value, form) if form else safe(str(value))
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError, OSError):
        return safe(str(value))  # A forged file may hold any value anywhere, and the audit must still show it.


def _listed(words: "Wording", items: list[str]) -> str:
    return words.raw("comma").join(items)


def _term(words: "Wording", value: Any, kind: str = "term") -> str:
    if type(value) is int:
        return str(value)
    term = "none" if value in (None, []) else ("no", "yes")[value] if isinstance(value, bool) else value
    head, colon, rest = term.partition(":")  # As in `resonance:Aki`.
    return (words.term(head, kind) or safe_name(head)) + colon + safe_name(rest)


def _key(words: "Wording", key: str) -> str:
    return _term(words, key) if words.game and words.game.has_key(key) else safe_name(key)


def _faces(words: "Wording", faces: Any) -> str:
    def face(one: Any) -> str:
        return str(one) if isinstance(one, int) else words.raw("face.heads" if one == HEADS else "face.tails")

    return face(faces) if isinstance(faces, int) else " ".join(map(face, faces))


def _modified(words: "Wording", named: Any) -> str:
    """A trait or an ability with the modifiers written on it. Among a contest's rivals, also a name."""
    if isinstance(named, str):
        return safe_name(named)
    if isinstance(named, list):
        return _listed(words, [f"{safe_name(who)} ({_modified(words, trait)})" for who, trait in _in_twos(named)])
    base = named.get("trait", named.get("ability", named.get("base")))
    return _term(words, base) + "".join(f"{mod:+}" for mod in named.get("mods", ()))


def _in_twos(items: list[Any]) -> list[tuple[Any, Any]]:
    return list(zip(items[::2], items[1::2], strict=True))


def _pairs(words: "Wording", pairs: Any) -> str:
    items = pairs.items() if isinstance(pairs, dict) else pairs
    return _listed(words, [f"{_term(words, key, 'question')}={_term(words, value, 'answer')}" for key, value in items])


def _spelling(words: "Wording", usage: str) -> str:
    """How a command is written, with its name and its PLACEHOLDERS in the user's language."""
    command = words.game and grammar_of(words.game).commands.get(usage.partition(" ")[0])
    if command and words.language == "ja":
        usage = usage.replace(command.name, command.japanese.split()[0], 1)
    return re.sub("[A-Z]+", lambda found: words.term(found[0], "label") or found[0], usage)


def percent(chance: "Fraction | float") -> str:
    """Never 0% or 100% for what is neither impossible nor certain."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{float(chance):.1%}"


_FORMS: dict[str, Callable[["Wording", Any], str]] = {
    "flag": lambda words, _: "",
    "signed": lambda words, value: "".join(f"{mod:+}" for mod in value) if isinstance(value, list) else f"{value:+}",
    "mods": lambda words, mods: _listed(words, [f"{_term(words, key, 'mod')} {mod:+}" for key, mod in mods.items()]),
    "degree": lambda words, margin: words("degree.made" if margin >= 0 else "degree.missed", size=abs(margin)),
    "key": _key,
    "faces": _faces,
    "die": lambda words, sides: words.raw("term.coin") if sides == COIN else f"d{sides:d}",
    "plus": lambda words, terms: "+".join(_term(words, term) for term in terms),
    "spaced": lambda words, parts: safe(parts if isinstance(parts, str) else " ".join(parts)),
    "last": lambda words, parts: _term(words, parts[-1]) if parts[0] == "side" else safe_name(parts[-1]),
    "modified": _modified,
    "pairs": _pairs,
    "places": lambda words, places: " → ".join(safe_name("+".join(place)) for place in places),
    "rows": lambda words, rows: _listed(
        words, [f"{low if low == high else f'{low}-{high}'} {safe(text)}" for low, high, text in rows]
    ),
    "spelling": _spelling,
    "time": lambda words, seconds: time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds)),
    "percent": lambda words, chance: percent(chance),
    "problem": lambda words, problem: words.problem(problem),
}
