import json
import os
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from rules.events import Tossed
from sessions.derivation import face_of, mix_in
from sessions.events import Revealed
from sessions.seeds import seed_folder
from tests.support import AKI, ROOT, findings

MANUAL = (ROOT / "docs" / "sealed-dice.md").read_text("utf-8")


@pytest.fixture
def manual():
    """The checker that the manual prints, which uses none of our code."""
    names = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], names)
    return names


def test_the_manuals_vectors_hold_for_its_code_and_for_ours(manual):
    vectors = re.findall(r"^\| (\S.*?) \| (\d+) \| (coin|d\d+) \| (\w+) \|$", MANUAL, re.MULTILINE)
    assert len(vectors) >= 6
    for cuts, draw, die, face in vectors:
        mix = theirs = ""
        for phrase in re.findall("`(.*?)`", cuts):
            mix, theirs = mix_in(mix, phrase), manual["cut"](theirs, phrase)
        sides = 0 if die == "coin" else int(die[1:])
        assert str(face_of(bytes(range(32)), mix, int(draw), sides)) == face
        assert str(manual["face"](bytes(range(32)), theirs, int(draw), sides)) == face


def test_a_session_can_be_checked_without_our_code(start, manual):
    game = start("coin", AKI, "do Aki dodge", "cut Aki 北風", "roll Aki 20d100", "amend roll Aki 25d100", "reveal")
    game("mental Aki --secret", "roll GM 3d6", "reveal")
    assert manual["check"](game.path) == 30


def test_a_word_that_would_bias_the_die_is_drawn_again():
    sides = 3 * 2**30
    faces = Counter(face_of(b"seed", "", draw, sides) > sides // 3 for draw in range(6000))
    assert faces[True] == pytest.approx(4000, abs=150)


def test_a_cut_changes_the_faces_and_other_actions_do_not(start, tosslog, tmp_path):
    game, totals = start("free"), []
    for name, lines in enumerate(("", "note steering the chain\n", "cut GM wind\n")):
        shutil.copyfile(game.path, tmp_path / str(name))
        totals.append(tosslog("record", name, "--json", stdin=f"{lines}roll GM 9d10000").lines[-1]["total"])
    assert totals[0] == totals[1] != totals[2]


def test_an_unrevealed_seed_is_only_in_the_users_own_folder(tosslog, tmp_path):
    tosslog("new", "a.tosslog", "--rules", "free")
    tosslog("record", "a.tosslog", "roll GM 1d6")
    [kept] = seed_folder().iterdir()
    stored = (tmp_path / "a.tosslog").read_bytes()
    for seed in (kept.read_bytes()[:32], kept.read_bytes()[32:]):
        assert seed not in stored and seed.hex().encode() not in stored
    assert os.name == "nt" or (kept.stat().st_mode & 0o077, kept.parent.stat().st_mode & 0o077) == (0, 0)


def test_a_lost_seed_starts_a_new_seal_and_says_so(start, tosslog):
    game = start("free", "roll GM 1d6")
    shutil.rmtree(seed_folder())
    assert "a new seal was started" in tosslog("record", game.path, "roll GM 1d6").out
    assert "seal" not in tosslog("record", game.path, "roll GM 1d6").out
    tosslog("record", game.path, "reveal")
    assert findings(game.path) == [(2, "unrevealed")]


def test_secret_dice_have_their_own_seed_and_counter(start):
    game = start("free", "roll GM 3d6", "roll GM s1d6")
    assert game.last.of(Tossed)[0].draw == 1
    game("reveal")
    secret = game.last.of(Revealed)[1].seed
    with closing(sqlite3.connect(game.path)) as db:
        assert secret not in json.dumps(db.execute("SELECT body FROM commits WHERE audience = 'public'").fetchall())


def test_at_a_real_table_there_is_nothing_to_cut_or_reveal(start):
    game = start("free", dice="table")
    assert game.refuses("roll GM 1d6", "too-few-faces") and game.refuses("reveal", "not-sealed")
    assert not seed_folder().exists()
