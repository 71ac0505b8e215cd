"""The audit vouches for no more than it has checked."""

import shutil

import pytest

from tests.chat_logs import classic_page
from tests.support import AKI, WOLF, faults, findings, forge, replace


def found(tosslog, *arguments, kind, status=0):
    reports = tosslog("audit", *arguments, "--json", status=status).lines
    return [finding for report in reports for finding in report["findings"] if finding["kind"] == kind]


def test_typed_faces_are_typed_wherever_an_amendment_takes_them(start, tosslog):
    game = start("free")
    game.asks("roll GM 4d20 --faces 20,20,20")
    game("amend roll GM 3d20", "amend roll GM 2d20", "roll GM 1d6", "amend roll GM 1d6+1")
    assert [(one["action"], one["faces"]) for one in found(tosslog, game.path, kind="typed")] == [(2, 3), (3, 2)]
    assert "3 faces were typed by hand" in tosslog("explain", game.path, 2).out


def test_an_amendment_that_tosses_anew_is_called_a_reroll(start, tosslog):
    game = start("free", "roll GM 1d100", "amend roll GM 1d10", "amend roll GM 1d100", "amend roll GM 2d100")
    notices = found(tosslog, game.path, kind="amended")
    assert [(one["reason"], one["kept"], one.get("dropped"), one["new"]) for one in notices] == [
        ("rerolled", 0, 1, 1),
        ("rerolled", 0, 1, 1),
        ("seen", 1, None, 1),
    ]
    assert "which was a reroll" in notices[0]["message"]


def test_a_house_rule_changed_after_play_began_is_a_notice_however_it_changed(start):
    game = start("coin", AKI, "house last-toss=free", "mental Aki --faces TH", "house last-toss=counts", "undo")
    game("house last-toss=free", "amend house toss-cap=special")
    assert [action for action, kind in findings(game.path) if kind == "house"] == [4, 5, 7]


def test_without_gm_the_gms_file_and_the_players_copy_audit_alike(start, tosslog):
    game = start("coin", AKI, WOLF, "attack Aki force Wolf --secret --ruled success --why x --faces T HHH")
    game("mental Aki", "amend mental Wolf --secret", "undo", "ruling --secret 3 So be it.", "reveal")
    tosslog("export", game.path, "players.tosslog")
    mine, theirs = (tosslog("audit", path, "--json").json for path in (game.path, "players.tosslog"))
    assert mine | {"file": ""} == theirs | {"file": ""}
    assert (3, "withheld") in findings(game.path) and (3, "overruled") in findings(game.path, gm=True)


class TestContinuity:
    @pytest.fixture
    def week1(self, start):
        return start("coin", AKI, "mental Aki --faces TTH")

    def test_an_honest_sequel_meets_in_any_order_and_after_a_later_reveal(self, week1, tosslog):
        tosslog("new", "week2", "--from", week1.path, "--house", "last-toss=free")
        week1("reveal")
        tosslog("export", week1.path, "players.tosslog")
        assert "It starts where players.tosslog ends" in tosslog("audit", "week2", "players.tosslog").out
        assert len(found(tosslog, week1.path, "week2", kind="house")) == 1

    def test_a_sequel_of_a_doctored_copy_does_not(self, week1, tosslog):
        tosslog("record", shutil.copy(week1.path, "doctored"), "set Aki mind=8")
        tosslog("new", "week2", "--from", "doctored")
        [fault] = found(tosslog, week1.path, "week2", kind="continuity", status=1)
        assert (fault["reason"], fault["recorded"][0]["after"]) == ("receipt", 8)

    def test_nor_does_one_of_an_earlier_copy(self, week1, tosslog):
        tosslog("new", "week2", "--from", week1.path)
        week1("set Aki toughness=0")
        assert found(tosslog, week1.path, "week2", kind="continuity", status=1)[0]["reason"] == "sheets"

    def test_nor_one_whose_opening_sheets_were_rewritten(self, week1, tosslog, tmp_path):
        tosslog("new", "week2", "--from", week1.path)
        forged = forge(tmp_path / "week2", replace(0, '"mind":5', '"mind":8'), rechain=True)
        assert faults(forged) == []
        assert "Aki: mind 5 → 8" in tosslog("audit", week1.path, forged, status=1).out

    def test_a_missing_week_is_no_fault_but_is_not_vouched_for(self, week1, tosslog):
        tosslog("new", "week2", "--from", week1.path)
        tosslog("new", "week3", "--from", "week2")
        assert "its opening sheets are unchecked" in tosslog("audit", week1.path, "week3").out


def test_an_import_claims_no_seal_and_no_check_that_it_did_not_make(tosslog, tmp_path):
    rolls = ["1d6 (1D6) ＞ 4", "k20 KeyNo.20c[10] ＞ 2D:[3,4]=7 ＞ 5"]
    (tmp_path / "log").write_text(classic_page([("main", "A", roll) for roll in rolls]), "utf-8")
    tosslog("import", "log", "room")
    assert "seal" not in tosslog("replay", "room").out + tosslog("audit", "room").out
    checked, unchecked = (tosslog("explain", "room", number).out for number in (1, 2))
    assert ("nothing inconsistent" in checked, "nothing inconsistent" in unchecked) == (True, False)
    assert "was not checked" in unchecked


@pytest.mark.parametrize(
    ("lines", "dice", "said"),
    [
        (["note hello"], "sealed", ["No dice have been tossed"]),
        (["roll GM 1d6 --faces 6"], "table", ["The dice were tossed at the table"]),
        (["roll GM 1d6 --faces 6"], "sealed", ["1 action has faces typed by hand"]),
        (["cut GM x", "roll GM 2d6"], "sealed", ["2 drawn faces rest on the GM's word", "A GM who copies"]),
        (["roll GM 2d6", "reveal"], "sealed", ["2 faces came from a seed", "Nobody had cut the seal for 2"]),
    ],
)
def test_the_opening_lines_say_how_far_the_dice_can_be_trusted(start, tosslog, lines, dice, said):
    opening = tosslog("audit", start("free", *lines, dice=dice).path).out.split("\n")[1:]
    assert [line.strip()[: len(start)] for line, start in zip(opening, said, strict=False)] == said
