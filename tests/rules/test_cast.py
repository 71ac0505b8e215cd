"""The cast and the turn order, in every game."""

import pytest

from tests.support import AKI, WOLF, fighter

NUMBERS = {"coin": "power=1 speed=1 toughness=5 mind=5", "3d6": "DX=10", "step": "ego=2", "free": "HP=5"}
KEY = {"coin": "toughness", "3d6": "DX", "step": "ego", "free": "HP"}
every_game = pytest.mark.parametrize("rules", NUMBERS)


@pytest.fixture
def three(start, rules):
    return start(rules, f"character Aki {NUMBERS[rules]}", f"character Rat count=2 {NUMBERS[rules]} side=foes")


def cast(game):
    return list(game.recorder.state().sheets)


def turns(game):
    board = game.board
    return ["+".join(place) for place in board["order"]], board["turn"], board["round"]


@every_game
def test_a_side_is_set_taken_off_and_removed_at_once(three, rules):
    key = KEY[rules]
    before = three["Aki"][key]
    three("character Mayor", f"set foes {key}-=1", f"set party Rat1 {key}-=1")
    assert [before - three[who][key] for who in ("Aki", "Rat1", "Rat2")] == [1, 2, 1]
    three("leave Rat1", "leave foes")
    three.refuses("leave foes", "absent")
    three("enter foes")
    three.refuses("enter Rat2", "already-present")
    three("remove foes Mayor")
    assert cast(three) == ["Aki"]
    three("undo")
    assert set(cast(three)) == {"Aki", "Rat1", "Rat2", "Mayor"}
    three.refuses("set Aki", "nothing-to-set")
    three.refuses("remove fose", "unknown")


@every_game
def test_the_turn_goes_round_an_order_set_by_hand(three):
    three("order Rat1 Aki,Rat2", "next")
    assert turns(three) == (["Rat1", "Aki", "Rat2"], ["Aki"], 1)
    three("say @ Mine", "order Aki foes")
    assert turns(three) == (["Aki", "Rat1", "Rat2"], ["Aki"], 1)
    three("next", "remove Rat1")
    assert turns(three) == (["Aki", "Rat2"], [], 1)
    three("next", "next", "rename Aki Akira")
    assert turns(three) == (["Akira", "Rat2"], ["Akira"], 2)
    three("order Rat2+Akira")
    assert turns(three) == (["Rat2+Akira"], ["Rat2", "Akira"], 2)
    three.refuses("order Akira Akira", "named-twice")
    three("order none")
    assert turns(three) == ([], [], None)


@every_game
def test_reinforcements_join_the_order_and_extras_do_not(three, rules):
    three("order Aki foes", "character Mayor", f"character Rat count=1 {NUMBERS[rules]} side=foes")
    assert turns(three)[0] == ["Aki", "Rat1", "Rat2", "Rat3"]


def test_the_turn_passes_on_when_its_holder_is_left_out_of_a_new_order(start):
    game = start("free", *(f"character {name} HP=1" for name in "ABC"), "order A B C", "next", "order C A", "next")
    assert turns(game) == (["C", "A"], ["C"], 1)


def test_only_the_coin_game_refuses_a_check_out_of_turn_but_all_refuse_one_off_stage(start):
    game = start("3d6", "character Aki DX=10", "character Ben DX=10")
    game.refuses("next", "no-order")
    game("order Aki Ben", "check Ben DX", "leave Ben")
    game.refuses("check Ben DX", "absent")
    coin = start("coin", AKI, WOLF, "order Aki Wolf")
    coin.refuses("do Wolf force", "out-of-turn")
    assert coin.odds("do Wolf force").results["success"] == 0.25


def test_a_renamed_character_keeps_holds_tags_answers_players_and_luck(start, tosslog):
    game = start("coin", AKI, WOLF, fighter("Ben", "variable=resonance:Aki"), "player Mina Aki")
    game("always Aki react=dodge", "always Ben cover=Aki", "restrain Aki force Wolf force --faces HT", "rename Aki Rin")
    assert (game["Wolf"]["held_by"], game["Ben"]["variable"]) == ("Rin", "resonance:Rin")
    board = game.recorder.state().board
    assert board.standing == {"react:character:Rin": "dodge", "cover:character:Ben": "Rin"}
    assert board.players == {"Mina": ("Rin",)}
    game("release Rin", "do Rin force --faces T")
    assert tosslog("luck", game.path, "--json").json["checks"]["Rin"]["checks"] == 2
    assert "Aki (force) tries to hold Wolf" in tosslog("replay", game.path).out
    game.refuses("rename Rin wolf", "name-taken")
    game("remove Rin")
    assert (game["Ben"]["variable"], game.recorder.state().board.standing) == (None, {})


def test_an_extra_only_speaks_until_given_numbers(start):
    game = start("coin", AKI, "character Mayor", "say Mayor Help", "scene battle")
    game.refuses("attack Aki force Mayor", "extra")
    game.refuses("set Mayor power=1", "missing-keys")
    game("set Mayor power=1 speed=1 toughness=4 mind=4")
    assert (game["Mayor"]["max_toughness"], turns(game)[0]) == (4, ["Aki", "Mayor"])


def test_a_number_with_a_maximum_dice_and_text(start):
    game = start("free", "character Aki HP=7/10 damage=2d6+1 bag=rope", "set Aki HP+=9 bag+=lamp,key bag-=rope")
    assert game["Aki"] == {"HP": 10, "max_HP": 10, "damage": "2d6+1", "bag": "lamp, key"}
    game("set Aki max_HP=12 HP+=9", "set Aki damage=none")
    assert game["Aki"] == {"HP": 12, "max_HP": 12, "bag": "lamp, key"}
    game.refuses("set Aki HP=lots", "holds-a-number")
    game.refuses("set Aki bag-=sword", "not-in-list")
    game.refuses("set Aki speed=1.5", "not-a-number")


def test_a_coin_sheet_takes_free_entries_but_no_misspelt_key(start):
    game = start(
        "coin", f"{AKI} 所持品=ロープ", WOLF, "set Aki +gold=5 belongings+=松明", "set Wolf gold=1", "set Aki gold+=2"
    )
    assert (game["Aki"]["belongings"], game["Aki"]["gold"], game["Wolf"]["gold"]) == ("ロープ、松明", 7, 1)
    assert "Did you mean: toughness" in game.refuses("set Aki toughnes=3", "new-key")


@pytest.mark.parametrize(
    ("rules", "line"),
    [("step", "character B specialtys=swim"), ("3d6", "character B sid=foes"), ("free", "set Aki sanitty=3")],
)
def test_a_key_that_is_nearly_a_known_one_must_be_meant(start, rules, line):
    game = start(rules, "character Aki sanity=5")
    game.refuses(line, "new-key")
    head, _, entry = line.rpartition(" ")
    game(f"{head} +{entry}")
    assert entry.partition("=")[0] in game[line.split()[1]]


def test_dice_use_the_sheets_and_a_roll_can_take_its_total_off(start):
    game = start("free", "character Aki 目星=60 damage=1d6+2 weapon=knife", "character Mr.Orc HP=9/9 armour=1")
    assert game("roll Aki 1d100<=｛目星｝ {not a key} --faces 60")["result"] == "success"
    assert game("roll Aki {damage}-{Mr.Orc.armour} --lose Mr.Orc:hp --faces 4")["total"] == 5
    game("roll GM 1d6-9 --lose Mr.Orc:HP --faces 1")
    assert game["Mr.Orc"]["HP"] == 4
    game.refuses("roll Aki 1d100<={聞き耳}", "not-on-sheet")
    game.refuses("roll Aki 1d6+{weapon}", "not-a-roll")
    game.refuses("roll GM {damage}", "whose-entry")
    game.refuses("roll Aki choice[a,b] --lose Mr.Orc:HP", "no-total-to-lose")


@pytest.mark.parametrize(("rules", "left"), [("coin", 0), ("step", 0), ("3d6", -90)])
def test_a_loss_stops_at_the_games_own_floor(three, rules, left):
    three(f"roll GM 1d100 --lose Aki:{KEY[rules]} --faces 100")
    assert three["Aki"][KEY[rules]] == left


def test_the_next_session_starts_with_the_players_but_nothing_of_the_fight(start, tosslog):
    game = start("coin", AKI, WOLF, "player Mina Aki", "restrain Aki force Wolf force --faces HT")
    game("set Aki busy=yes reaction=no")
    tosslog("new", "next.tosslog", "--from", game.path)
    state = tosslog("state", "next.tosslog", "--json").json
    aki = state["characters"]["Aki"]
    assert (aki["holding"], aki["busy"], aki["reaction"], state["players"]) == (None, False, True, {"Mina": ["Aki"]})
    assert all(report["ok"] for report in tosslog("audit", game.path, "next.tosslog", "--json").lines)


def test_the_coin_games_usual_entries_have_one_id_and_count_from_nothing(start):
    game = start("coin", AKI, "set Aki 所持金=5 experience+=3")
    assert (game["Aki"]["money"], game["Aki"]["experience"]) == (5, 3)
    assert "経験点" in game.story("ja")


def test_a_side_is_named_in_japanese(start):
    assert "陣営 敵" in start("free", "character 鬼 HP=5 side=敵").story("ja")
