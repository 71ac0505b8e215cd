"""Parsing and rolling against the d20 library. Both draw from `random`, and neither may use its cache of parses."""

import random

import d20

from rules.engine.sources import FaceSource
from rules.notation.rolls import parse_roll
from tests.bench.measure import duration, row, side_by_side, table

EXPRESSIONS = ("1d20+5", "2d6+3>=7", "4d6kh3", "(2d6+1d4)*2", "10d10+3d8-2")
TIMES = 500


class _Loose(FaceSource):
    def toss(self, who, why, sides, count, until=None):
        return tuple([random.randrange(sides) + 1 for _ in range(count)])


def run(folder):
    table("Expression", "tosslog", "d20", "Against d20", "With both caches")
    for expression in EXPRESSIONS:
        _compare(expression)


def _compare(expression):
    loose, roller = _Loose(), d20.Roller()
    times = side_by_side(
        9,
        lambda: [parse_roll.__wrapped__(expression).roll(loose, "GM").text for _ in range(TIMES)],
        lambda: [str(roller.roll(d20.diceast.parser.parse(expression, start="expr"))) for _ in range(TIMES)],
        lambda: [parse_roll(expression).roll(loose, "GM").text for _ in range(TIMES)],
        lambda: [str(roller.roll(expression)) for _ in range(TIMES)],
    )
    ours, theirs, ours_cached, theirs_cached = (seconds / TIMES for seconds in times)
    row(
        f"`{expression}`",
        duration(ours),
        duration(theirs),
        f"{theirs / ours:.1f}×",
        f"{theirs_cached / ours_cached:.1f}×",
    )
