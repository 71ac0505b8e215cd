"""A million events against a thousand, and the viewer's steps."""

import random
import time

from cli.viewer.screen import Screen
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.telling.wording import Wording
from tests.bench.measure import (
    PLAYER,
    TOSSLOG,
    duration,
    peak_megabytes_and_seconds,
    process,
    row,
    session,
    side_by_side,
    table,
)
from tests.bench.processes import CHECKS, ready
from tests.play import GAMES
from tests.terminal import Terminal

SMALL, LARGE, HUGE = 1_000, 100_000, 1_000_000


def run(folder):
    table("Process", "Game", "1,000 events", "1,000,000 events", "Time, as a multiple")
    for game in GAMES:
        small, huge = (_quick_verbs(folder, game, events) for events in (SMALL, HUGE))
        for verb in small:
            few, many = side_by_side(15, small[verb], huge[verb])
            row(verb, game, duration(few), duration(many), f"{many / few:.2f}×")
    print()
    table("Process", "Game", "100,000 events", "1,000,000 events", "Peak memory at 1,000,000")
    for game in GAMES:
        for verb, *rest in (
            ("audit",),
            ("log",),
            *(("export", folder / f"out{end}", "--force") for end in (".html", ".tosslog")),
        ):
            (_, few), (peak, many) = (
                peak_megabytes_and_seconds(TOSSLOG, verb, session(folder, game, events, seated=True).path, *rest)
                for events in (LARGE, HUGE)
            )
            row(
                f"`{verb}{' ' + rest[0].suffix if rest else ''}`", game, duration(few), duration(many), f"{peak:.0f} MB"
            )
    print()
    table("Viewer step and redraw, 100,000 events", "Median", "Slowest of 600")
    for game in GAMES:
        steps = sorted(_viewer_steps(session(folder, game, LARGE, seated=True).path))
        row(game, duration(steps[len(steps) // 2]), duration(steps[-1]))


def _quick_verbs(folder, game, events):
    played, path = session(folder, game, events, seated=True), ready(folder, game, events)

    def open_viewer():
        with Terminal("replay", path, "--from", played.last_check) as terminal:
            terminal.wait_for("q quit")

    return {
        "`record`": process(TOSSLOG, "record", path, "--defaults", CHECKS[game]),
        "`state --at`": process(TOSSLOG, "state", path, "--at", played.last_check // 2),
        "`state --for`": process(TOSSLOG, "state", path, "--for", PLAYER),
        "`explain`, the last check": process(TOSSLOG, "explain", path, played.last_check),
        "`explain`, action 50": process(TOSSLOG, "explain", path, 50),
        "Opening the viewer": open_viewer,
    }


def _viewer_steps(path):
    rng = random.Random(1)
    with View.open(path, THE_GM) as history:
        viewer = Screen(Wording("ja", history.game), history, None, None, follow=False, colour=True)
        for _ in range(60):
            viewer.cursor.go(rng.randrange(history.last))
            for key in ("right", "left", "down", "up", "]", "[", "pagedown", "pageup", "end", "home"):
                began = time.perf_counter()
                viewer.press(key)
                viewer.draw(80, 24)
                yield time.perf_counter() - began
