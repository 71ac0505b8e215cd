import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from rules.engine.events import Tossed
from sessions.codec import encode
from sessions.events import Revealed, Sealed
from sessions.reading.projection import SNAPSHOT_INTERVAL
from tests.support import AKI, WOLF, faults, findings, forge, replace


@pytest.fixture
def game(start):
    attack = "attack Aki force Wolf --faces H HHT"
    return start("coin", AKI, WOLF, attack, "note Later.", attack, "roll GM 1d10000", "roll GM 1d10000", "reveal")


def face_of(game, action):
    return game.view.action(action).of(Tossed)[0].faces[0]


def test_an_edited_face_breaks_the_chain_there(game):
    assert faults(forge(game.path, replace(3, "HHT", "HHH"), replace(4, "Later", "Never")))[0] == (3, "tampered")


def test_an_edited_face_with_the_chain_recomputed_differs(game, tosslog):
    forged = forge(game.path, replace(3, "HHT", "HHH"), rechain=True)
    assert faults(forged) == [(3, "differs")]
    recorded, expected = tosslog("audit", forged, status=1).out.split("Expected:")
    assert "toughness 9 → 7" in recorded and "toughness 9 → 6" in expected


def test_a_changed_result_differs_and_does_not_cascade(game):
    assert faults(forge(game.path, replace(3, '"after":7', '"after":8'), rechain=True)) == [(3, "differs")]


def test_every_forged_action_is_found(game):
    forgeries = [replace(action, '"result":"success"', '"result":"fail"') for action in (3, 5)]
    assert faults(forge(game.path, *forgeries, rechain=True)) == [(3, "differs"), (5, "differs")]


def test_an_illegal_action_differs_and_a_malformed_one_was_tampered_with(game):
    assert faults(forge(game.path, replace(3, '["Wolf"]', '["Aki"]'), rechain=True))[0] == (3, "differs")
    assert faults(forge(game.path, replace(4, '"text"', '"who":[],"x"'), replace(4, "note", "do"), rechain=True)) == [
        (4, "tampered")
    ]


def test_a_cut_tail_needs_a_receipt_to_be_seen(game):
    cut = forge(game.path, "DELETE FROM commits WHERE action > 6", rechain=True)
    assert faults(cut) == faults(cut, game.receipt) == []
    assert faults(cut, game.view.receipt()) == [(None, "receipt")]


def test_a_careless_cut_is_seen_without_one(game):
    assert faults(forge(game.path, "DELETE FROM commits WHERE action > 6")) == [(7, "tampered")]


def test_a_rewritten_tail_fails_the_receipt(game, tosslog):
    receipt = game.view.receipt()
    rewritten = forge(game.path, replace(4, "Later", "Never"), rechain=True)
    assert (faults(rewritten), faults(rewritten, receipt)) == ([], [(None, "receipt")])
    both = tosslog("audit", game.path, rewritten, "--receipt", receipt, "--json", status=1)
    assert [report["ok"] for report in both.lines] == [True, False]
    assert "matches the receipt you kept" in tosslog("audit", game.path, "--receipt", receipt).out


def test_a_deleted_row_is_found(game):
    assert faults(forge(game.path, "DELETE FROM commits WHERE action = 4")) == [(4, "tampered")]


def test_a_face_that_is_not_the_seeds_is_found_though_all_else_fits(game):
    face = face_of(game, 6)
    edits = [replace(6, old.format(face), old.format(face % 9999 + 1)) for old in ("[{}]", ":{},", ":{}}}", "＞ {}")]
    assert faults(forge(game.path, *edits, rechain=True)) == [(6, "dice")]


def test_a_swapped_seed_is_found(game):
    seed = game.last.of(Revealed)[0].seed
    assert faults(forge(game.path, replace(8, seed, "ab" * 32), rechain=True)) == [(8, "dice")]


def test_a_skipped_draw_is_found_even_before_the_reveal(game):
    forged = forge(game.path, "DELETE FROM commits WHERE action = 8", replace(7, '"draw":2', '"draw":3'), rechain=True)
    assert faults(forged) == [(7, "dice")]


def test_a_withheld_public_row_is_a_fault(game):
    assert faults(forge(game.path, "UPDATE commits SET body = NULL WHERE action = 3")) == [(3, "tampered")]
    passed_as_secret = "UPDATE commits SET audience = 'gm', digest = zeroblob(32), body = NULL WHERE action = 3"
    assert faults(forge(game.path, passed_as_secret)) == [(3, "tampered")]


def test_a_forged_snapshot_is_found_and_a_damaged_one_is_passed_over(start, tosslog):
    game = start("coin", AKI, *["next"] * SNAPSHOT_INTERVAL)
    damaged = forge(game.path, """UPDATE snapshots SET body = replace(body, '"power":3', '"power":9')""")
    assert tosslog("state", damaged, "--json").json["characters"]["Aki"]["power"] == 3
    assert faults(damaged) == [(SNAPSHOT_INTERVAL, "tampered")]
    with closing(sqlite3.connect(damaged)) as db, db:
        query = "SELECT commits.hash, CAST(snapshots.body AS BLOB) FROM snapshots JOIN commits USING (position)"
        chain_hash, body = db.execute(query).fetchone()
        db.execute(
            "UPDATE snapshots SET hash = ?", (sha256(b"%b%d:%b" % (chain_hash, SNAPSHOT_INTERVAL, body)).digest(),)
        )
    assert tosslog("state", damaged, "--json").json["characters"]["Aki"]["power"] == 9
    assert faults(damaged) == [(SNAPSHOT_INTERVAL, "tampered")]


def test_a_redefined_view_is_found(game):
    assert faults(forge(game.path, "DROP VIEW tosses", "CREATE VIEW tosses AS SELECT 1")) == [(None, "tampered")]


def test_drawn_faces_are_unrevealed_until_the_reveal(start):
    game = start("free", "cut GM wind", "roll GM 1d6")
    assert findings(game.path) == [(2, "unrevealed")]
    game("reveal")
    assert findings(game.path) == []


def test_a_reveal_cannot_leave_out_a_seed(game):
    for event in game.last.of(Revealed):
        without = replace(8, encode([event]).decode()[1:-1] + ",", "")
        assert (8, "dice") in faults(forge(game.path, without, rechain=True))


def test_a_reseal_inside_an_action_is_never_silent(game):
    revealed, sealed = game.last.of(Revealed)[0], game.view.action(0).of(Sealed)[0]
    for events, finding in (([revealed, sealed], (6, "dice")), ([sealed], (6, "unrevealed"))):
        inserted = replace(6, '["tossed"', encode(events).decode()[1:-1] + ',["tossed"')
        assert finding in findings(forge(game.path, inserted, rechain=True))


def test_a_secret_erased_from_the_gms_own_file_is_a_fault(game):
    assert faults(forge(game.path, "UPDATE commits SET body = NULL, salt = NULL WHERE audience = 'gm'")) == [
        (8, "tampered")
    ]


def test_a_snapshot_of_the_future_is_found(game):
    assert faults(forge(game.path, "INSERT INTO snapshots VALUES (9, 2, '{}', x'00')")) == [(9, "tampered")]


@pytest.mark.parametrize(("old", "new"), [('"ruled":"success-special', '"ruled":"banana'), (',"why":"x"', "")])
def test_a_ruling_that_the_grammar_would_refuse_differs(start, old, new):
    game = start("coin", AKI, "do Aki force --ruled success-special --why x")
    assert faults(forge(game.path, replace(2, old, new), rechain=True)) == [(2, "differs")]
