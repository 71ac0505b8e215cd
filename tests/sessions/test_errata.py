"""A corrected rule does not make an honest old file fail, and excuses nothing else."""

import shutil

import pytest

from rules.engine.table import Table
from tests.support import ROOT, faults, findings, forge, replace


@pytest.fixture
def released(tmp_path):
    return lambda name: tmp_path / shutil.copy(ROOT / "tests" / "released" / "1.0.0" / f"{name}.tosslog", name)


def test_an_action_from_before_a_correction_is_a_notice_with_both_outcomes(released, tosslog):
    path = released("errata")
    assert [action for action, kind in findings(path) if kind == "errata"] == [2, 3, 4]
    shown = tosslog("explain", path, 4).out
    recorded, expected = shown[shown.index("Recorded:") :].split("Expected:")
    assert "divided before it is subtracted" in shown
    assert "follows from the rules" not in shown
    assert tosslog("explain", path, 2, "--json").json["chance"] is None
    assert ("4-2 ＞ 2/2" in recorded, "4-1 ＞ 3/3" in expected) == (True, True)
    assert tosslog("record", path, "--json", "roll GM 1U6[6]-3/2 --faces 4").json["total"] == 3
    assert faults(path) == []


def test_any_other_difference_in_an_old_file_is_a_fault(released):
    assert faults(forge(released("errata"), replace(5, '"total":7', '"total":12'), rechain=True)) == [(5, "differs")]


def test_the_old_rule_is_a_fault_under_the_new_revision(released):
    relabelled = [replace(action, '"revision":1', '"revision":2') for action in (4, 5, 6)]
    assert faults(forge(released("errata"), *relabelled, rechain=True)) == [(4, "differs")]


def test_a_revision_may_not_go_down(start):
    game = start("free", "note one", "note two")
    assert faults(forge(game.path, replace(2, '"revision":3', '"revision":1'), rechain=True)) == [(2, "differs")]


def test_nothing_is_recorded_after_a_later_revision(start, tosslog):
    later = forge(start("free", "note one").path, replace(1, '"revision":3', '"revision":9'), rechain=True)
    assert "Please upgrade" in tosslog("record", later, "note two", status=2).err


def test_the_working_may_change_between_revisions_but_not_within_one(released, start, monkeypatch):
    game, note = start("coin", "character A power=1 speed=1 toughness=1 mind=1", "do A force"), Table.note
    with monkeypatch.context() as changed:
        changed.setattr(Table, "note", lambda table, rule, **facts: note(table, rule, **facts, one_more=1))
        assert (faults(released("coin")), faults(game.path)) == ([], [(2, "differs")])
