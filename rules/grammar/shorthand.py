"""What the console takes in place of a whole command: bare dice, and speech as a replay writes it."""

import re

from rules.engine.state import State
from rules.grammar.kinds import GM
from rules.grammar.line import Line, quote
from rules.grammar.parsing import Grammar
from rules.words.spelling import find_lookalike, fold

_SPEECH = r"\s*([^「｢]*?)\s*[「｢](.+?)[」｣]?\s*"
_DICE = r"s?(?:\(?[0-9{]\S*|d[0-9]\S*|choice.*|c\(.*|(?:x|rep|repeat)[0-9]+)"


def spelt_out(line: Line, grammar: Grammar, state: State) -> Line:
    """The line itself, if it starts with a command or is no shorthand."""
    if not line.words or grammar.names.get(line.words[0]):
        return line
    typed = line.rest(0)
    if _is_dice(line.words[0]):
        return Line(f"roll {GM} {typed}")
    if len(line.words) > 1 and _is_dice(line.words[1]) and find_lookalike(line.word(0), (*state.sheets, GM, "@")):
        return Line(f"roll {typed}")
    speech = re.fullmatch(_SPEECH, typed, re.DOTALL)
    # More than one word before the bracket is a mistyped command, unless it is a name.
    if speech and (len(speech[1].split()) < 2 or find_lookalike(speech[1], state.sheets)):
        return Line(f"say {quote(speech[1] or GM)} {speech[2]}")
    return line


def _is_dice(word: str) -> bool:
    folded = fold(word)
    return re.fullmatch(_DICE, folded) is not None and not folded.isdecimal() and "「" not in folded
