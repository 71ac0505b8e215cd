"""`choice[A,B]`: picking from a list."""

import re
from typing import Self

import attrs

from rules.engine.sources import FaceSource
from rules.engine.values import LEAN
from rules.notation.outcome import Rolled
from rules.notation.sums import ARROW
from rules.notation.syntax import NotNotation
from rules.refusal import Refused

MOST_ITEMS = 100
_CLOSERS = {"[": "]", "(": ")", " ": ""}


@attrs.frozen(**LEAN)
class Pick:
    head: str
    items: tuple[str, ...]
    takes: int
    spaced: bool

    @classmethod
    def read(cls, takes: int, plain: str, typed: str) -> Self:
        """`plain` and `typed` are the same text from the opening bracket on, `plain` having no full-width signs."""
        opener, closer = plain[0], _CLOSERS[plain[0]]
        end = _end_of_list(plain, opener, closer) if closer else len(plain)
        if end < 0:
            raise NotNotation
        inside = typed[1:end]
        parts = re.split("," if "," in inside else "[，、､]", inside) if closer else inside.split()
        items = [part.strip() for part in parts if part.strip()]
        items = _spread(plain[1:end].strip(" ,")) if len(items) == 1 else items
        if not 1 <= takes <= len(items) <= MOST_ITEMS:
            raise Refused("choice-items", most=MOST_ITEMS)
        listed = ("," if closer else " ").join(items)
        return cls(f"(choice{takes if takes > 1 else ''}{opener}{listed}{closer})", tuple(items), takes, not closer)

    def roll(self, source: FaceSource, who: str) -> Rolled:
        left = list(self.items)
        picked = [left.pop(source.pool(who, "choice", 1, len(left))[0] - 1) for _ in range(self.takes)]
        drawn = (" " if self.spaced else ", ").join(picked)
        return Rolled(drawn=drawn, text=f"{self.head}{ARROW}{drawn}")


def _end_of_list(plain: str, opener: str, closer: str) -> int:
    """Items may hold brackets, as in `choice(a(1),b)`, and so may a comment after the list."""
    depth = 0
    for index, character in enumerate(plain):
        depth += (character == opener) - (character == closer)
        if character == closer and depth <= 0 and not re.match(rf"\S*[,、､]\S*\{closer}", plain[index + 1 :]):
            return index
    # An item opened a bracket and never closed it. The last comma may be the comment's.
    return max(plain.find(closer, plain.rfind(",") + 1), plain.find(closer))


def _spread(item: str) -> list[str]:
    """A lone item can only be a range, such as `A-F` or `3-10`."""
    if re.fullmatch("[a-z]-[a-z]|[A-Z]-[A-Z]", item):
        return [chr(code) for code in range(ord(item[0]), ord(item[2]) + 1)]
    if match := re.fullmatch("([0-9]{1,9})-([0-9]{1,9})", item):
        return [str(number) for number in range(int(match[1]), int(match[2]) + 1)[: MOST_ITEMS + 1]]
    return []
