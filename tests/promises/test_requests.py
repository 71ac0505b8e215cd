"""Whatever a phone sends, the server answers it, and records nothing that is not that seat's own."""

import json
import random
from urllib.parse import quote

import pytest

from rules.grammar.options import ENGINE_OPTIONS
from tests.play import GAMES, NAMES, cast, propose
from tests.serving import ask, served

ODD = [
    "",
    "-1",
    "0",
    "9" * 30,
    "１",
    "null",
    "[]",
    "{}",
    '"',
    "\\",
    "\0",
    "\n",
    "%",
    "..",
    "あ" * 200,
    "{Aki.x}",
    "@",
    "GM",
]
ODD += ["--help", "--to", "answer", "a" * 32, "\u202e", *ENGINE_OPTIONS, *NAMES]


def mangled(rng, words):
    words = list(words)
    for _ in range(rng.choice((0, 0, 1, 2))):
        place = rng.randrange(len(words) + 1)
        words[place : place + rng.randrange(2)] = [rng.choice(ODD)] * rng.randrange(2)
    return words


@pytest.mark.parametrize("rules", GAMES)
def test_random_requests(start, length, rules):
    rng = random.Random(rules)
    game = start(rules, *cast(rules, rng), *(f"player P{seat} Aki Ben" for seat in range(12)))
    prepared, statuses = game.view.last, set()
    with served(game.path) as server:
        for _ in range(length(250, 12_000)):
            link, state = rng.choice([*server.seats.values(), server.table]), game.recorder.state()
            waiting = game.view.waiting()
            line = f"answer {waiting.question.default}" if waiting else propose(rules, rng, state, game.view.last)
            words, odd = mangled(rng, line.split()), lambda: quote(rng.choice(ODD), safe="")
            body = {"command": " ".join(words), rng.choice(("after", "device")): rng.choice((0, -5, 10**30, "x", None))}
            page, body = rng.choice(
                [
                    *[("record", body)] * 4,
                    ("record", rng.choice(ODD).encode()),
                    (f"step?words={quote(json.dumps(words[: rng.randrange(7)]))}", None),
                    (f"step?words={odd()}", None),
                    (f"story?first={rng.choice((odd(), 0))}&last={rng.choice((odd(), game.view.last))}", None),
                    (f"working/{rng.choice((odd(), rng.randrange(game.view.last + 2)))}", None),
                    (odd(), None),
                ]
            )
            status = ask(link + page, body, Accept_Language=rng.choice(("ja", "en;q=x", "*", "")))[0]
            assert status in (200, 400, 403, 404, 409, 429), (page, body)
            statuses.add(status)
            if waiting and rng.random() < 0.3 and game.recorder.state() and game.view.waiting():
                game(f"answer {game.view.waiting().question.default}")
    assert statuses >= {200, 400, 403, 404, 409}
    game.recorder.state()
    for action in game.view.actions(prepared + 1):
        declared = action.declared
        assert declared.by and not (declared.secret or declared.ruled or declared.faces)
        assert set(declared.args.decides_for) <= {"Aki", "Ben"}
        assert all(answer.who in ("Aki", "Ben") for answer in action.answers if answer.by)
