import json
import os
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from rules.engine.events import Tossed
from sessions.dice.derivation import faces_of, mix_in
from sessions.dice.seeds import seed_folder
from sessions.events import Revealed
from tests.play import forget_dealing
from tests.support import AKI, ROOT, Devices, findings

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
        assert str(*faces_of(bytes(range(32)), mix, int(draw), 1, sides)) == face
        assert str(manual["face"](bytes(range(32)), theirs, int(draw), sides)) == face


def test_a_session_can_be_checked_without_our_code(start, manual):
    game = start("coin", AKI, "do Aki dodge", "cut Aki 北風", "roll Aki 20d100", "amend roll Aki 25d100", "reveal")
    game("mental Aki --secret", "roll GM 3d6", "reveal")
    assert manual["check"](game.path) == 30
    game("player Mina Aki", "cut Aki wind")
    Devices(game, "Mina")("roll Aki 8d100")
    game.recorder.presence.unmark("Mina")
    game("roll Aki 2d100", "reveal")
    assert manual["check"](game.path) == 40


def test_a_word_that_would_bias_the_die_is_drawn_again():
    sides = 3 * 2**30
    faces = Counter(face > sides // 3 for face in faces_of(b"seed", "", 0, 6000, sides))
    assert faces[True] == pytest.approx(4000, abs=150)


def test_a_cut_changes_the_faces_and_other_actions_do_not(start, tosslog, tmp_path):
    game, totals = start("free"), []
    for name, lines in enumerate(("", "note steering the chain\n", "cut GM wind\n")):
        shutil.copyfile(game.path, tmp_path / str(name))
        forget_dealing()
        totals.append(tosslog("record", name, "--json", stdin=f"{lines}roll GM 9d10000").lines[-1]["total"])
    assert totals[0] == totals[1] != totals[2]


def test_an_unrevealed_seed_is_only_in_the_users_own_folder(tosslog, tmp_path):
    tosslog("new", "a.tosslog", "--rules", "free")
    tosslog("record", "a.tosslog", "roll GM 1d6")
    [kept] = [file for file in seed_folder().iterdir() if not file.suffix]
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
    assert findings(game.path) == [(1, "uncut"), (2, "unrevealed"), (2, "uncut")]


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


ROLL = "roll GM 9d10000"


@pytest.mark.parametrize("peek", [ROLL, f"{ROLL} --secret", "reveal"])
@pytest.mark.parametrize("going_on", [ROLL, f"{ROLL} --secret"])
def test_a_copy_does_not_foretell_the_next_faces(start, tosslog, peek, going_on):
    game = start("free", "cut GM wind", "roll GM 3d6")
    seen = tosslog("record", shutil.copy(game.path, "copy"), "--json", peek).json
    reply = tosslog("record", game.path, "--json", going_on).json
    assert (reply["new_seal"], reply["text"] != seen.get("text")) == (True, True)
    assert "new_seal" not in tosslog("record", game.path, "--json", going_on).json
    assert (3, "forked") in findings(game.path)


def test_a_restored_backup_says_so_and_its_earlier_faces_can_still_be_proved(start, tosslog, manual):
    game = start("free", "cut GM wind", "roll GM 3d6")
    shutil.copyfile(game.path, backup := game.path.with_name("backup"))
    game("roll GM 1d6")
    assert "a copy or a later version" in tosslog("record", backup, "roll GM 2d6").out
    assert findings(backup) == [(3, "forked"), (3, "uncut"), (2, "unrevealed")]
    assert "new_seal" not in tosslog("record", game.path, "--json", "roll GM 1d6").json
    tosslog("record", backup, "reveal")
    tosslog("export", backup, "players.tosslog")
    for path in (backup, backup.with_name("players.tosslog")):
        assert findings(path) == [(3, "forked"), (3, "uncut")]
        assert tosslog("audit", path, "--json").json["proved_faces"] == manual["check"](path) == 5
    assert "match the revealed seed" in tosslog("explain", backup, 2).out


def test_a_reveal_does_not_hide_that_the_file_was_rolled_back(start, tosslog):
    game = start("free")
    shutil.copyfile(game.path, backup := game.path.with_name("backup"))
    game("roll GM 1d6")
    tosslog("record", backup, stdin="reveal\ncut GM wind\nroll GM 1d6\nreveal")
    assert findings(backup) == [(1, "forked")]


def test_faces_that_nobody_saw_are_no_fork(start, tosslog, tmp_path):
    game = start("free", "cut GM wind")
    (tmp_path / "script").write_text("roll GM 3d6\nreveal\nbogus")
    tosslog("record", game.path, "--script", "script", status=1)
    game.refuses("roll GM 1d6/(1d1-1)", "divide-by-zero")
    game("roll GM 3d6", "reveal")
    assert findings(game.path) == []


def test_faces_drawn_before_a_cut_are_uncut_and_so_are_those_after_a_reveal(start, tosslog):
    game = start("free", "roll GM 2d6", "roll GM 1d6", "cut GM wind", "roll GM 4d6", "reveal", "roll GM 1d6", "reveal")
    found = tosslog("audit", game.path, "--json").json["findings"]
    assert [(one["action"], one["kind"], one["faces"]) for one in found] == [(1, "uncut", 3), (6, "uncut", 1)]


def test_a_new_seal_in_a_secret_toss_is_cached_as_the_audit_finds_it(start, tosslog, monkeypatch):
    monkeypatch.setattr("sessions.reading.projection.SNAPSHOT_INTERVAL", 1)
    game = start("free")
    shutil.rmtree(seed_folder())
    for line in ("roll GM s1d6", "note cached"):
        tosslog("record", game.path, line)
    assert tosslog("audit", game.path, "--json").json["ok"]
