"""The templates, and the files that go with them."""

import re
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

TEMPLATES = Environment(
    loader=PackageLoader("sessions.telling"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)

_REFERENCE = re.compile(r"(?<![0-9A-Za-z@)])#([0-9]{1,9})(?![0-9A-Za-z])")


def asset(*names: str) -> str:
    return "".join((files("sessions.telling") / "templates" / name).read_text("utf-8") for name in names)


class Anchors(NamedTuple):
    """The actions of one session that a page holds."""

    numbers: range
    prefix: str = "a"

    def linked(self, text: str) -> Markup:
        """With each `#12` as a link."""
        if "#" not in text:
            return escape(text)
        return Markup().join(
            self._link(int(part)) if index % 2 else part for index, part in enumerate(_REFERENCE.split(text))
        )

    def _link(self, number: int) -> str:
        if number not in self.numbers:
            return f"#{number}"
        return Markup('<a href="#{}{}">#{}</a>').format(self.prefix, number, number)
