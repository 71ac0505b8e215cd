"""Corrections to released rules. No old rule is kept: the audit needs only to know what each one excuses."""

import re

import attrs

from rules.engine.events import Declared
from rules.words.spelling import fold


@attrs.frozen
class Erratum:
    """Its sentence is the wording's `erratum.NAME`. Revisions are numbered across all games, and only go up."""

    name: str
    revision: int  # The first that has the correction.
    commands: tuple[str, ...]
    only_with: str = ""  # A pattern that one of the command's words must hold, where it concerns only some uses.

    def concerns(self, declared: Declared) -> bool:
        if declared.revision >= self.revision or declared.command not in self.commands:
            return False
        words = (fold(word) for key, word in vars(declared.args).items() if isinstance(word, str) and key != "who")
        return not self.only_with or any(re.search(self.only_with, word, re.DOTALL) for word in words)
