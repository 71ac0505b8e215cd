"""Timing, and the sessions that are timed."""

import gc
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.grammar.line import Line
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from sessions.recording.starting import start
from tests.play import NAMES, SeededStore, forget_dealing, random_play

PLAYER = "Mina"
BIN = Path(sys.executable).parent
TOSSLOG = shutil.which("tosslog", path=BIN)


def side_by_side(rounds, *works):
    """The median seconds of each work. They take turns, so that a busy moment falls on all alike."""
    times = [[] for _ in works]
    for _ in range(rounds):
        for work, own in zip(works, times, strict=True):
            gc.collect()
            began = time.perf_counter()
            work()
            own.append(time.perf_counter() - began)
    return [statistics.median(own) for own in times]


def process(*arguments):
    """A work that runs one whole process."""
    return lambda: subprocess.run(list(map(str, arguments)), stdout=subprocess.DEVNULL, check=True)


def peak_megabytes_and_seconds(*arguments):
    """Through a small process between, because a child's peak starts from its parent's."""
    script = (
        "import resource, subprocess, sys, time; began = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, time.perf_counter() - began)"
    )
    peak, seconds = subprocess.check_output([sys.executable, "-c", script, *map(str, arguments)]).split()
    return int(peak) / (1024**2 if sys.platform == "darwin" else 1024), float(seconds)


def table(*heads):
    row(*heads)
    row(*["---"] * len(heads))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def duration(seconds):
    return (
        f"{seconds:.2f} s"
        if seconds >= 1
        else f"{seconds * 1e3:.3g} ms"
        if seconds >= 1e-3
        else f"{seconds * 1e6:.3g} µs"
    )


class Session(NamedTuple):
    path: Path  # Played, and revealed.
    empty: Path  # As `new` left it, so that the script plays out in the same way.
    script: Path
    events: int
    last_check: int


@cache
def session(folder, game, events, *, seated=False):
    """Seated, it also has a hidden enemy and a player whose device shakes each toss. Its script cannot do that."""
    path, empty, script = (folder / f"{game}-{events}-{seated}.{ending}" for ending in ("tosslog", "empty", "txt"))
    seeds = SeededStore(f"{game}{events}")
    start(path, game, seeds=seeds)
    shutil.copyfile(path, empty)
    lines, count, last_check = [], 0, 0
    with View.open(path, THE_GM) as history:
        recorder = Recorder(history, seeds)

        def record(line):
            if seated and line.words[:2] == ["character", NAMES[-1]] and recorder.view.last <= len(NAMES):
                recorder.add(Line(f"{line.rest(0)} --secret"), defaults=True)
                line = Line(f"enter {NAMES[-1]}")
            if seated and recorder.view.last % 100 == 0:
                recorder.presence.mark(PLAYER)
            recorded = recorder.add(line, defaults=True, may_shake=seated)
            if recorded.action.question:
                return recorder.add(Line(f"answer {recorded.action.number:032x}"), defaults=True, player=PLAYER)
            return recorded

        with recorder.all_or_nothing():
            if seated:
                recorder.add(Line(f"player {PLAYER}"), defaults=True)
            for line, recorded in random_play(game, random.Random(events), recorder, record):
                lines.append(line)
                count += len(recorded.action.events)
                if recorded.action.outcome.verdict and not recorded.action.declared.secret:
                    last_check = recorded.action.number
                if count >= events:
                    break
            recorder.add(Line("reveal"), defaults=True)
        recorder.presence.unmark(PLAYER)
    script.write_text("\n".join(lines), "utf-8")
    return Session(path, empty, script, count, last_check)


def fresh(folder, source=None):
    """A new path, holding a copy of `source` if there is one."""
    path = folder / f"{os.urandom(6).hex()}.tosslog"
    if source:
        shutil.copyfile(source, path)
        forget_dealing()
    return path
