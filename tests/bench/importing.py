"""Importing a 5 MB log, against BeautifulSoup only reading it, and a night's rolls. All are whole processes."""

import random
import sys

from rules.engine.sources import FaceSource
from rules.notation.rolls import parse_roll
from rules.notation.systems import SystemId
from tests.bench.measure import TOSSLOG, duration, fresh, process, row, side_by_side, table
from tests.chat_logs import classic_page
from tests.play import NAMES, TALK

_SOUP = "import bs4, sys; bs4.BeautifulSoup(open(sys.argv[1], encoding='utf-8').read(), 'html.parser')"


def _message(rng):
    who, a, b, bonus = rng.choice(NAMES), rng.randint(1, 6), rng.randint(1, 6), rng.randint(1, 12)
    skill, face = rng.randint(10, 90), rng.randint(1, 100)
    forms = {
        (who, f"{rng.choice(TALK)} {rng.choice(TALK)}"): 60,
        (who, f"2d6+{bonus} 命中 (2D6+{bonus}) ＞ {a + b}[{a},{b}]+{bonus} ＞ {a + b + bonus}"): 15,
        (who, f"CCB<={skill} 目星 (1D100<={skill}) ＞ {face} ＞ {'成功' if face <= skill else '失敗'}"): 15,
        ("system", f"[ {who} ] HP : {a + 6} → {b}"): 10,
    }
    return ("main", *rng.choices(list(forms), list(forms.values()))[0])


class _Random(FaceSource):
    def __init__(self, rng):
        self.rng = rng

    def toss(self, who, why, sides, count, until=None):
        return tuple(self.rng.randint(1, sides) for _ in range(count))


_COMMANDS = {
    "Cthulhu": lambda rng: f"CCB<={rng.randint(1, 99)}",
    "Cthulhu7th": lambda rng: f"CC{rng.choice([0] * 8 + [1, -1])}<={rng.randint(1, 99)}",
    "DoubleCross": lambda rng: f"{rng.randint(1, 15)}DX{rng.randint(7, 10)}+{rng.randint(0, 9)}>={rng.randint(6, 20)}",
    "ShinobiGami": lambda rng: f"SG+{rng.randint(0, 3)}#{rng.randint(2, 6)}>={rng.randint(5, 12)}",
    "Emoklore": lambda rng: f"{rng.randint(1, 6)}DM<={rng.randint(2, 9)}",
}


def _after_the_game(folder):
    """A log of 3,000 rolls and as much talk, through the three commands that a player gives."""
    table("Game", "`import`", "`audit`", "`luck`", "Together")
    for system, command in _COMMANDS.items():
        rng, log, session, messages = random.Random(2), folder / "rolls.html", fresh(folder), []
        for _ in range(3000):
            who, typed = rng.choice(NAMES), command(rng)
            printed = parse_roll(typed, SystemId(system)).roll(_Random(rng), who).text
            messages += [("main", who, rng.choice(TALK)), ("main", who, f"{typed} 【{rng.randrange(20)}】 {printed}")]
        log.write_text(classic_page(messages), "utf-8")
        process(TOSSLOG, "import", log, session)()
        times = side_by_side(
            5,
            lambda log=log: process(TOSSLOG, "import", log, fresh(folder))(),
            process(TOSSLOG, "audit", session),
            process(TOSSLOG, "luck", session),
        )
        row(system, *map(duration, times), duration(sum(times)))


def run(folder):
    _after_the_game(folder)
    table("Log", "Messages", "`tosslog import`", "BeautifulSoup, reading only", "Time, as a share")
    for megabytes in (0.1, 5):
        rng, log = random.Random(1), folder / "log.html"
        each = len(classic_page([_message(rng) for _ in range(1000)]).encode()) / 1000
        messages = [_message(rng) for _ in range(int(megabytes * 1e6 / each))]
        log.write_text(classic_page(messages), "utf-8")
        ours, theirs = side_by_side(
            5,
            lambda log=log: process(TOSSLOG, "import", log, fresh(folder))(),
            process(sys.executable, "-c", _SOUP, log),
        )
        row(f"{megabytes} MB", f"{len(messages):,}", duration(ours), duration(theirs), f"{ours / theirs:.2f}")
