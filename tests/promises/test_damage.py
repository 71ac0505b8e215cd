"""Random damage: the audit names it or the record reads the same, and no verb shows a damaged record as sound."""

import random
from itertools import islice

import pytest

from sessions.reading import projection
from tests.play import random_play
from tests.support import Devices, fighter

PAGE = 4096


def damage(data, rng):
    data = bytearray(data)
    # Half of it is aimed at the start of a page, where SQLite keeps its structure.
    place = rng.choice((rng.randrange(len(data)), rng.randrange(len(data) // PAGE) * PAGE + rng.randrange(120)))
    kind = rng.random()
    if kind < 0.6:
        data[place] ^= 1 << rng.randrange(8)
    elif kind < 0.95:
        size = min(rng.choice((2, 16, 512, PAGE)), len(data) - place)
        data[place : place + size] = rng.choice((rng.randbytes(size), bytes(size)))
    else:
        del data[place:]
    return data


@pytest.mark.parametrize("part", range(4))
def test_random_damage(start, tosslog, tmp_path, monkeypatch, length, part):
    monkeypatch.setattr(projection, "SNAPSHOT_INTERVAL", 20)
    game, rng, path = start("coin"), random.Random(part), tmp_path / "damaged.tosslog"
    for _ in islice(random_play("coin", rng, game.recorder, game.recorder.record), 90):
        pass
    game("undo", "ruling 12 It stands.", "player Mina", "scene after", fighter("Boss", "--secret"), "enter Boss")
    for line in (
        "note --for Mina psst",
        "do Boss force",
        "amend do Boss dodge",
        "roll GM 3d6",
        "disclose Boss",
        "reveal",
    ):
        Devices(game, "Mina")(line, defaults=True)
    sound = game.path.read_bytes()
    verbs = [("log", "--gm"), ("state",), ("state", "--at", 25), ("replay", "--from", 30), ("explain", 12)]
    verbs += [("log", "--for", "Mina", "--from", 60)]
    expected = [tosslog(verb, game.path, "--json", *rest).out for verb, *rest in verbs]
    named = 0
    for _ in range(length(40, 2500)):
        path.write_bytes(damage(sound, rng))
        audit = tosslog("audit", path, status=None)
        named += audit.status != 0
        for (verb, *rest), whole in zip(verbs, expected, strict=True):
            ran = tosslog(verb, path, "--json", *rest, status=None)
            if ran.status == 0:
                assert ran.out == whole
            else:
                assert (ran.status, audit.status != 0, whole.startswith(ran.out)) == (2, True, True)
    assert named > 10
