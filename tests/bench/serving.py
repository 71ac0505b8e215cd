"""`serve` with eight devices, on a new session and a long one: how soon an action is on every screen, and idling."""

import json
import os
import statistics
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from rules.grammar.line import Line
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from tests.bench.measure import PLAYER, duration, fresh, row, session, side_by_side, table
from tests.bench.processes import CHECKS, LARGE, SMALL, ready
from tests.play import GAMES
from tests.serving import Device, ask, record, served

_ROUNDS, _IDLE_SECONDS = 100, 10
_SHEET = "power=4 speed=3 toughness=9000 mind=9 variable=fighting-spirit fixed=rook"


def run(folder):
    table("Events", "Commit to every screen, 95%", "Tap to a shaken result on every screen, median", "95%", "Idle")
    for events in (SMALL, LARGE):
        path = fresh(folder, session(folder, "coin", events, seated=True).path)
        with View.open(path, THE_GM) as view, ExitStack() as running:
            gm = Recorder(view)
            _seat_players(gm)
            server = running.enter_context(served(path))
            links = [*(server.seats[f"Seat{seat}"] for seat in range(7)), server.table]
            devices = [running.enter_context(Device(link)) for link in links]
            seen = [_from_commit(gm, devices, count) for count in range(_ROUNDS)]
            tapped = [_from_tap(devices, count % 7) for count in range(_ROUNDS)]
            times = _percentile(seen), statistics.median(tapped), _percentile(tapped)
            row(f"{events:,}", *map(duration, times), f"{_idle_share(server.process.pid):.1%} of a core")
    print()
    table("Request", *(f"{game}, {events:,}" for game in GAMES for events in (SMALL, LARGE)))
    timed = [_requests(folder, game, events) for game in GAMES for events in (SMALL, LARGE)]
    for name in timed[0]:
        row(f"`{name}`", *(duration(times[name]) for times in timed))


def _seat_players(gm):
    """Seven, against a hidden enemy."""
    lines = ["scene action", f"character Boss {_SHEET} side=foes --secret", "enter Boss"]
    lines += [line for seat in range(7) for line in (f"character P{seat} {_SHEET}", f"player Seat{seat} P{seat}")]
    lines += [f"always {side} assist=no react=none cover=none trust=no" for side in ("party", "foes")]
    for line in lines:
        gm.record(Line(line))


def _on_every_screen(devices, number, words):
    for device in devices:
        device.hears(lambda message: words in message.get("entries", {}).get(str(number), ""))
    return time.perf_counter()


def _from_commit(gm, devices, count):
    """Recorded by another process than the server, as the console's are. One in ten is a correction."""
    line = "amend say GM said again" if count % 10 == 9 else "set P1 toughness-=1" if count % 2 else "say GM said"
    number, committed = gm.record(Line(line)).action.number, time.perf_counter()
    for device in devices:
        device.hears(lambda message: message.get("at") == number)
    seconds = time.perf_counter() - committed
    time.sleep(0.013)
    return seconds


def _from_tap(devices, seat):
    tapped = time.perf_counter()
    _, reply = record(devices[seat].link, f"attack P{seat} force Boss")
    assert reply["status"] == "done", reply
    return _on_every_screen(devices, reply["action"], "result") - tapped


def _percentile(times):
    return sorted(times)[len(times) * 95 // 100]


def _idle_share(pid):
    def used():
        return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(_IDLE_SECONDS)
    return (used() - before) / _IDLE_SECONDS


def _requests(folder, game, events):
    path, typed = ready(folder, game, events), CHECKS[game].split()
    with View.open(path, THE_GM) as view:
        (gm := Recorder(view)).record(Line(f"player {PLAYER} {typed[1]}"))
        last = gm.record(Line(CHECKS[game]), defaults=True).action.number
    words = json.dumps(typed[:-1], separators=(",", ":"))
    pages = {"/": "", "state": "state", "step": f"step?words={words}", "working": f"working/{last}"}
    pages |= {"story": f"story?first={last - 100}&last={last}", "copy.tosslog": "copy.tosslog"}
    with served(path) as server:
        link = server.seats[PLAYER]
        return {name: side_by_side(3, partial(_fetch, link + page))[0] for name, page in pages.items()}


def _fetch(url):
    status, text, _ = ask(url)
    assert status == 200, text
