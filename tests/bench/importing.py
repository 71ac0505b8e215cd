"""Importing a 5 MB log, against BeautifulSoup only reading it. Both are whole processes."""

import random
import sys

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


def run(folder):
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
