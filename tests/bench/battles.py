"""Long plain sessions, as whole processes: the audit against the peer's replay, and other verbs against the audit."""

import random
import sys
from contextlib import suppress

import orjson

from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.codec import encode
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from sessions.recording.starting import start
from tests.bench.measure import TOSSLOG, duration, fresh, process, row, side_by_side, table
from tests.bench.peer import Tuned
from tests.play import NAMES, SeededStore

COIN_ACTIONS, CHECKS = 30_000, 20_000
_REPLAY = "import sys; from tests.bench.peer import replay_as_a_process; replay_as_a_process(*sys.argv[1:])"


def _coin_battle(rng):
    for index, who in enumerate(NAMES):
        sheet = f"power={rng.randint(2, 6)} speed={9 - index} toughness=900000 mind=9 fixed=belligerent"
        yield f"character {who} {sheet} side={('party', 'foes')[index % 2]}"
    yield "scene battle"
    while True:
        for index, who in enumerate(NAMES):
            yield f"attack {who} force {rng.choice(NAMES[1 - index % 2 :: 2])}"
            yield "next"


def _checks(rng):
    traits = ("ST", "DX", "IQ", "HT", "sword", "bow")
    for who in NAMES:
        yield f"character {who} hp=900000 " + " ".join(f"{trait}={rng.randint(8, 16)}" for trait in traits)
    while True:
        for _ in range(10):
            yield f"check {rng.choice(NAMES)} {rng.choice(traits)}{rng.choice(('', '', '+1', '+2', '-1', '-2', '-4'))}"
        yield f"effect {rng.choice(NAMES)} damage 1d6+1 --lose {rng.choice(NAMES)}:hp"


def played(folder, game, lines, actions):
    start(path := fresh(folder), game, seeds=(seeds := SeededStore(game)))
    with View.open(path, THE_GM) as view, (recorder := Recorder(view, seeds)).all_or_nothing():
        while recorder.view.last < actions:
            with suppress(Refused):
                recorder.add(Line(next(lines)), defaults=True)
        recorder.add(Line("reveal"), defaults=True)
    return path


def _peers_replay(folder, path):
    with View.open(path, THE_GM) as view:
        peer = Tuned(store := fresh(folder))
        peer.append(orjson.loads(encode(action.events)) for action in view.actions())
    peer.app.close()
    return process(sys.executable, "-c", _REPLAY, store, peer.id)


def run(folder):
    table("Session", "Process", "Time", "Against", "Its time", "As a multiple")
    battle = played(folder, "coin", _coin_battle(random.Random(1)), COIN_ACTIONS)
    ours, theirs = side_by_side(7, process(TOSSLOG, "audit", battle), _peers_replay(folder, battle))
    fight = f"A coin battle of {COIN_ACTIONS:,} actions"
    row(fight, "`audit`", duration(ours), "The tuned peer's bare replay", duration(theirs), f"{ours / theirs:.2f}×")
    checks = played(folder, "3d6", _checks(random.Random(1)), CHECKS * 11 // 10)
    for name, path in ((fight, battle), (f"{CHECKS:,} 3D6 checks", checks)):
        verbs = {
            "luck": (),
            "export .html": (folder / "out.html", "--force"),
            "export .md": (folder / "out.md", "--force"),
        }
        works = [process(TOSSLOG, verb.split()[0], path, *rest) for verb, rest in verbs.items()]
        audit, *times = side_by_side(3, process(TOSSLOG, "audit", path), *works)
        for verb, seconds in zip(verbs, times, strict=True):
            row(name, f"`{verb}`", duration(seconds), "`audit`", duration(audit), f"{seconds / audit:.2f}×")
