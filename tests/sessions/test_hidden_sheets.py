"""Hidden sheets, whispers and disclosure, case by case."""

import pytest

from rules.engine.events import Tossed
from tests.support import AKI, WOLF, faults, findings, forge, replace

BOSS = "character Boss power=6 speed=1 toughness=77 mind=66 armour=1 side=foes fixed=rook variable=courage --secret"


@pytest.fixture
def game(start):
    return start("coin", AKI, WOLF, "player Mina Aki", "player Ken", BOSS)


def withheld(path):
    return [action for action, kind in findings(path) if kind == "withheld"]


def test_a_secret_character_is_unknown_until_it_enters_and_then_only_a_name(game, tosslog):
    game("set Boss mind=55", "say Boss Soon", "always Boss react=dodge", "scene battle")
    assert "Boss" not in tosslog("log", game.path).out + tosslog("odds", game.path, "do Bos force", status=1).err
    game("enter foes")
    state = tosslog("state", game.path, "--json").json
    assert state["characters"]["Boss"] == {"hidden": True, "side": "foes", "down": False}
    assert state["order"] == [["Wolf"], ["Aki"], ["Boss"]]
    game("set Boss toughness=0")
    assert tosslog("state", game.path, "--json").json["characters"]["Boss"]["down"]
    assert "HIDDEN from the players" in tosslog("state", game.path, "--gm").out


def test_the_players_story_still_reads_as_a_fight_and_the_gms_marks_the_rest(game, tosslog):
    game("enter Boss", "attack Boss force Aki --faces HT HHHTTT")
    game("attack Aki force Boss --faces H HHH HHT --choose react=dodge")
    assert tosslog("replay", game.path, "--from", 7).out.splitlines() == [
        "#7 Boss attacks Aki with force",
        "    Aki: toughness 10 → 7 (hit)",
        "    => {Success, Normal}",
        "#8 Aki attacks Boss with force",
        "    Aki needs 1 head in force: 1 as belligerent selects it",
        "    Aki tosses for the Do: H",
        "    Enough heads",
        "    Aki tosses for damage: H H H",
        "    Boss tries to dodge",
        "    Boss's reaction is spent",
        "    Boss avoids the worst",
        "    => {Success, Normal}",
    ]
    assert "[hidden] Boss: toughness 77 → 76" in game.story()
    assert "[hidden] Aki" not in game.story()
    assert "rest on something hidden" in tosslog("odds", game.path, "attack Aki force Boss", status=1).err
    game("disclose 8")
    assert ["[hidden]" in tosslog("explain", game.path, number, "--gm").out for number in (7, 8)] == [True, False]


def test_what_would_name_an_unknown_character_to_the_players_is_refused(game):
    for line in ("player Mina Boss", "set Aki fate=enthralled:Boss", "always Wolf cover=Boss"):
        game.refuses(line, "not-entered")
    game.refuses("order Aki Boss", "absent")


def test_a_whisper_reaches_only_its_players_in_the_file_and_in_their_copies(game, tosslog):
    game("note --for mina The key is MARKER", "enter Boss", "attack Aki force Boss --for Mina,Ken --faces H HHH")
    for viewer, sees in ((), False), (("--for", "Ken"), False), (("--for", "Mina"), True), (("--gm",), True):
        assert ("MARKER" in tosslog("replay", game.path, *viewer).out) == sees
    for player in ("Mina", "Ken"):
        receipt = tosslog("export", game.path, f"{player}.tosslog", "--for", player, "--json").json["receipt"]
        stored = game.path.with_name(f"{player}.tosslog").read_bytes()
        assert (b"MARKER" in stored, b":77" in stored, receipt) == (player == "Mina", False, str(game.view.receipt()))
        story = tosslog("replay", f"{player}.tosslog").out
        assert story == tosslog("replay", game.path, "--for", player).out and "Aki attacks Boss" in story
        assert tosslog("audit", f"{player}.tosslog", "--json").json["ok"]
    assert "Did you mean: Mina" in tosslog("state", game.path, "--for", "Mena", status=2).err
    game.refuses("note The key --for Mina", "misplaced-secret")
    game.refuses("note --for Mena x", "unknown")


def test_one_secret_roll_is_opened_and_checked_without_the_rest(game, tosslog):
    game("roll GM s2d6*0+4321", "note --secret MARKER", "disclose 6")
    tosslog("export", game.path, "copy.tosslog")
    copy = game.path.with_name("copy.tosslog")
    assert ["4321" in (story := tosslog("replay", copy).out), "MARKER" in story] == [True, False]
    assert withheld(copy) == withheld(game.path) == [5, 7]
    assert faults(forge(copy, replace(6, '"total":4321', '"total":1'), rechain=True)) == [(6, "differs")]
    game.refuses("disclose 6", "nothing-withheld")
    game.refuses("undo 8", "cannot-correct")
    game("undo")
    assert "4321" in tosslog("replay", game.path).out


def test_disclosing_a_sheet_opens_what_was_kept_only_for_its_sake(game, tosslog):
    game("character Imp power=1 speed=1 toughness=88 mind=1 --secret", "set Boss weapon=2", "enter Boss")
    game(
        "attack Boss force Aki --faces HT HHHTTT", "mental Boss --secret --faces H", "rename Boss King", "disclose King"
    )
    tosslog("export", game.path, "copy.tosslog")
    copy = game.path.with_name("copy.tosslog")
    assert withheld(copy) == withheld(game.path) == [6, 10]
    assert tosslog("state", copy, "--json").json["characters"]["King"]["mind"] == 65
    assert "toughness 77/77" in tosslog("replay", copy).out and b"Imp" not in copy.read_bytes()
    assert "follows from the rules" in tosslog("explain", copy, 9).out
    game.refuses("disclose King", "not-hidden")


def test_no_correction_hides_a_disclosed_sheet_again(game, tosslog):
    game("enter Boss", "mental Boss --faces H", "disclose Boss", "undo", "undo", "undo", "redo", "undo 4")
    assert tosslog("state", game.path, "--json").json["characters"]["Boss"]["toughness"] == 77
    game("remove Boss", BOSS, "enter Boss")
    assert tosslog("state", game.path, "--json").json["characters"]["Boss"]["hidden"]


def test_a_forgotten_secret_can_be_put_right_for_what_is_still_to_come(game, tosslog):
    game("set Wolf mind=3", f"amend 2 {WOLF} --secret")
    assert "Wolf" not in tosslog("state", game.path, "--json").json["characters"]


def test_a_disclosed_row_may_not_be_left_out_of_a_copy(game, tosslog):
    game("disclose all")
    tosslog("export", game.path, "copy.tosslog")
    erased = "UPDATE commits SET body = NULL, salt = NULL WHERE audience = 'gm' AND action = 5"
    assert (5, "tampered") in faults(forge(game.path.with_name("copy.tosslog"), erased))


def test_the_next_session_keeps_what_is_hidden(game, tosslog):
    game("character Imp power=1 speed=1 toughness=88 mind=1 --secret", "enter Boss")
    tosslog("new", "next.tosslog", "--from", game.path)
    characters = tosslog("state", "next.tosslog", "--json").json["characters"]
    assert (list(characters), characters["Boss"]["hidden"]) == (["Aki", "Wolf", "Boss"], True)
    for name in ("game", "next"):
        tosslog("export", f"{name}.tosslog", f"{name}-copy.tosslog")
    assert b"Imp" not in game.path.with_name("next-copy.tosslog").read_bytes()
    for files in (["game.tosslog", "next.tosslog", "--gm"], ["game-copy.tosslog", "next-copy.tosslog"]):
        assert "It starts where" in tosslog("audit", *files).out
    tosslog("record", "next.tosslog", "disclose Imp")
    assert tosslog("state", "next.tosslog", "Imp", "--json").json["characters"]["Imp"]["toughness"] == 88
    assert tosslog("audit", "next.tosslog", "--json").json["ok"]


def test_a_whisper_does_not_tell_how_many_secret_faces_came_before_it(game, tosslog):
    game("roll GM s7d6", "roll Aki 1d6 --for Mina")
    [toss] = tosslog("log", game.path, "--for", "Mina", "--kind", "tossed", "--json").lines
    assert (toss["draw"], game.last.of(Tossed)[0].draw) == (0, 8)


@pytest.fixture
def free(start):
    return start("free", "character Aki HP=10/10", "player Mina Aki", "character Ogre HP=611/611 --secret")


def test_amending_a_whisper_with_secret_keeps_it_from_its_player(free, tosslog):
    free("note --for Mina Smoke", "amend note Fire")
    assert "Fire" in tosslog("replay", free.path, "--for", "Mina").out
    free("amend note --secret Traitor")
    assert "Traitor" not in tosslog("replay", free.path, "--for", "Mina").out


def test_disclosing_a_sheet_leaves_closed_what_was_secret_for_its_own_reasons(free, tosslog):
    free("set Ogre HP-=1 --secret --why Poison", "set Ogre HP-=1 --for Mina", "set Ogre HP-=1 --why Trap")
    free("enter Ogre", "disclose Ogre")
    story = tosslog("replay", free.path).out
    assert ("Trap" in story, "Poison" in story, "for Mina" in story) == (True, False, False)


def test_a_disclosed_roll_of_a_character_yet_to_enter_is_no_fault(free):
    free("roll Ogre 1d6", "disclose 4")
    assert (4, "withheld") in findings(free.path)
    assert {kind for _, kind in findings(free.path)}.isdisjoint({"differs", "tampered"})


@pytest.mark.parametrize("correction", ["amend 4 character Imp HP=6", "undo 4"])
def test_disclosing_after_an_undone_correction_is_no_fault(free, correction):
    free("character Imp HP=5 --secret", "enter Ogre", correction, "undo", "disclose Ogre")
    assert {kind for _, kind in findings(free.path)}.isdisjoint({"differs", "tampered"})


def test_players_are_told_only_what_a_partly_disclosed_correction_did(free, tosslog):
    free("enter Ogre", "note Rain", "set Ogre HP-=1", "undo 5", "disclose 6")
    assert "611" not in tosslog("replay", free.path, "--from", 7, "--to", 7).out
    [undone] = [found for found in tosslog("audit", free.path, "--json").json["findings"] if found["kind"] == "undone"]
    assert "611" not in str(undone)


def test_faces_kept_in_a_closed_row_are_not_told_as_dropped(start, tosslog):
    game = start("free", "character Imp HP=5", "roll Imp 1d6", "amend 1 character Imp HP=6 --secret")
    assert "no longer needed" not in tosslog("replay", game.path).out


def test_the_gm_sees_what_a_whisper_leaves_out(free):
    free("enter Ogre", "roll Aki 1d6 --lose Ogre:HP --for Mina --faces 4")
    assert [line for line in free.story().splitlines() if "[hidden]" in line] == [
        "[hidden] Ogre: HP 611 → 607 (the roll)"
    ]


def test_a_hidden_line_is_marked_though_an_open_one_reads_the_same(game):
    game("enter Boss")
    game(
        "set Boss fixed=nimble", "attack Aki force Boss --choose react=parry --choose Boss:riposte=no --faces H HHH HH"
    )
    lines = [line for line in game.story().splitlines() if "Enough heads" in line]
    assert lines == ["Enough heads", "[hidden] Enough heads"]


@pytest.mark.parametrize("first", ["roll Boss 2d6", "roll Aki 2d6 --for Mina"])
def test_a_reused_face_does_not_tell_how_many_secret_draws_there_have_been(start, tosslog, first):
    game = start("free", "character Aki HP=5", "character Boss HP=9 --secret", "enter Boss", "player Mina Aki")
    game("roll GM 40d6 --secret", first, "amend roll Aki 2d6+1")
    [toss] = tosslog("log", game.path, "--from", 7, "--kind", "tossed", "--for", "Mina", "--json").lines
    assert toss["reused"] == [-1, -1]


def test_disclosing_a_sheet_keeps_the_secret_reason_for_making_it(start, tosslog):
    game = start("free", "character Boss HP=9 --secret --why TRAITOR", "enter Boss", "roll Boss 1d6", "disclose Boss")
    told = tosslog("replay", game.path).out
    assert "TRAITOR" not in told and "HP 9" in told and tosslog("audit", game.path, "--json").json["ok"]


def test_disclosing_a_sheet_does_not_tell_who_knew_of_it(start, tosslog):
    game = start("free", "player Mina", "character Spy HP=5 --for Mina", "enter Spy", "disclose Spy")
    assert "for Mina" not in tosslog("replay", game.path).out


def test_no_session_goes_on_from_a_copy_that_lacks_a_hidden_sheet(start, tosslog, tmp_path):
    tosslog("export", start("free", "character Boss HP=9 --secret", "enter Boss").path, "copy.tosslog")
    assert "hidden sheets of Boss" in tosslog("new", "next.tosslog", "--from", "copy.tosslog", status=2).err
    assert not (tmp_path / "next.tosslog").exists()


@pytest.mark.parametrize(("sheet", "down"), [("侵蝕率=0/100 生命力=30/30", False), ("侵蝕率=9/100 生命力=0/30", True)])
def test_only_a_number_that_stands_for_life_brings_a_hidden_character_down(start, tosslog, sheet, down):
    game = start("free", f"character Boss {sheet} --secret", "enter Boss")
    assert tosslog("state", game.path, "--json").json["characters"]["Boss"]["down"] is down
