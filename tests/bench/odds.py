"""Odds against icepool. Each side starts from its plain description of the check, and gives exact fractions."""

from icepool import d, d6
from icepool import map as chain

from rules.games.three_d6.rolls import grade
from rules.grammar.line import Line
from sessions.analysis.odds.chances import odds_of_command
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from sessions.recording.starting import start
from tests.bench.measure import duration, fresh, row, side_by_side, table

TIMES = 10
COIN = d(2) - 1
CASTS = {
    "coin": [
        "character A power=4 speed=3 toughness=10 mind=8 fixed=belligerent,lucky",
        "character B power=3 speed=4 toughness=10 mind=8 side=foes",
        "character C power=10 speed=3 toughness=30 mind=8 fixed=belligerent variable=bloodlust",
        "character D power=10 speed=4 toughness=30 mind=8 side=foes fixed=belligerent variable=endurance",
    ],
    "3d6": ["character A sword=14:physical", "character B DX=11"],
    "step": ["character A knack=3 body=20"],
}


def _attack():
    return (2 @ COIN >= 1).if_else(4 @ COIN, 0)


def _big_attack():
    roll = 10 @ COIN
    best = roll.highest(2)
    damage = COIN.if_else(chain(min, best, roll, star=False), best)
    landed = chain(
        lambda hit, countered, back: ((hit + 1) // 2, back // 2) if countered else (hit, 0), damage, COIN, roll
    )
    both = (2 @ COIN == 2).if_else(landed, (0, 0))
    return both.marginals[0], both.marginals[1]


def _opposed(mine, theirs):
    return "failure" if mine < 0 else "success" if mine > theirs else "blocked"


CASES = [
    ("coin", "do A dodge", lambda: [3 @ COIN >= 2]),
    ("coin", "attack A force B", lambda: [_attack()]),
    ("coin", "attack C force D --choose react=counter", _big_attack),
    ("3d6", "check A sword", lambda: [(3 @ d6).map(lambda roll: grade(roll, 14))]),
    ("3d6", "oppose A sword B DX", lambda: [chain(_opposed, 14 - 3 @ d6, 11 - 3 @ d6)]),
    ("3d6", "roll A 10d6>=35", lambda: [(total := 10 @ d6), total >= 35]),
    ("step", "check A knack hard", lambda: [d(8) > d(8)]),
    ("step", "check A body godlike", lambda: [d(100) > d(100)]),
]


def run(folder):
    table("Check", "Game", "tosslog", "icepool", "Against icepool")
    for game, command, peer in CASES:
        start(path := fresh(folder), game)
        with View.open(path, THE_GM) as history:
            recorder = Recorder(history)
            for line in CASTS[game]:
                recorder.record(Line(line))
            _compare(game, command, recorder.view, recorder.state(), peer)


def _compare(game, command, history, state, peer):
    ours, theirs = side_by_side(
        9,
        lambda: [odds_of_command(history, state, history.last, Line(command)) for _ in range(TIMES)],
        lambda: [die.probabilities() for _ in range(TIMES) for die in peer()],
    )
    row(f"`{command}`", game, duration(ours / TIMES), duration(theirs / TIMES), f"{theirs / ours:.2f}×")
