"""A forged file gets an answer or a refusal from every verb. Any exception fails the test, since none is caught."""

import json
import random
import sqlite3
from contextlib import closing
from itertools import islice

import pytest

from tests.play import GAMES, random_play
from tests.support import AKI, WOLF, forge, replace

ODD_VALUES = (None, True, 0, -1, 2**40, 1.5, "", "Aki", "Nobody", "<b>", "a:b", [], [[]], [1], ["Aki"], {}, {"a": []})


def verbs(action):
    return [
        ("state",),
        ("state", "--at", f"{action}.2"),
        ("log", "--gm"),
        ("replay", "--lang", "ja"),
        ("luck",),
        ("explain", action, "--gm"),
        ("explain", action, "--json"),
        ("export", "out.html", "--force"),
        ("export", "out.md", "--force"),
        ("odds", "roll GM 1d6"),
        ("record", "undo"),
    ]


@pytest.mark.parametrize(("old", "new"), [('"attack"', '"zzz"'), ('["Wolf"]', "5"), ('"after":7', '"after":"<b>"')])
def test_an_unreadable_action_is_named_by_every_verb_that_needs_it(start, tosslog, old, new):
    game = start("coin", AKI, WOLF, "attack Aki force Wolf --faces H HHT")
    forged = forge(game.path, replace(3, old, new), rechain=True)
    assert "#3" in tosslog("audit", forged, status=1).out
    for verb, *rest in verbs(3):
        if (verb, *rest) not in [("state",), ("odds", "roll GM 1d6")] or old == '"after":7':
            assert "tosslog audit" in tosslog(verb, forged, *rest, status=2).err
    for verb, *rest in verbs(3):
        assert tosslog(verb, game.path, *rest).out


def places(value):
    """Each container in the JSON, with each key or index in it."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def mangle(events, others, rng):
    container, key = rng.choice([*places(events), *((events, index) for index in range(len(events)))])
    how = rng.random()
    if how < 0.25:
        del container[key]
    elif container is events:
        events.insert(key, rng.choice(others))
    else:
        alike = [place[name] for place, name in places(others) if name == key]
        container[key] = rng.choice(alike if alike and how < 0.6 else ODD_VALUES)


@pytest.mark.parametrize("rules", GAMES)
def test_no_verb_crashes_on_a_forged_file(start, tosslog, length, rules):
    game, rng = start(rules), random.Random(1)
    list(islice(random_play(rules, rng, game.recorder, game.recorder.record), 60))
    with closing(sqlite3.connect(game.path)) as db:
        rows = db.execute("SELECT position, action, body FROM commits").fetchall()
    statuses = set()
    for _ in range(length(12, 1500)):
        position, action, body = rng.choice(rows)
        events = json.loads(body)
        mangle(events, [event for *_, other in rng.sample(rows, 5) for event in json.loads(other)], rng)
        text = json.dumps(events).replace("'", "''")
        forged = forge(game.path, f"UPDATE commits SET body = '{text}' WHERE position = {position}", rechain=True)
        for verb, *rest in [("audit", "--gm"), *verbs(action)]:
            ran = tosslog(verb, forged, *rest, status=None)
            assert ran.err.startswith("tosslog: ") if ran.status == 2 else ran.out, (verb, text)
            statuses.add(ran.status)
        forged.unlink()
    assert statuses == {0, 1, 2}


def test_luck_reads_an_attack_that_was_forged_to_have_no_field(start, tosslog):
    game = start("coin", AKI, WOLF, "attack Aki force Wolf")
    assert (
        tosslog("luck", forge(game.path, replace(3, '["force"]', "[]"), rechain=True), "--json").json["uncounted"] == 1
    )
