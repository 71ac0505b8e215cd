from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

BONUS = "ボーナス・ペナルティダイス"


def playing(start, system):
    return start("free", f"house bcdice={system}", "character Aki SAN=45")


ROLLS = {
    "Cthulhu": [
        ("CC<={SAN} 正気度", "9", "special", "(1D100<=45) ＞ 9 ＞ スペシャル"),
        ("ccb<=20", "5", "critical", "(1D100<=20) ＞ 5 ＞ 決定的成功"),
        ("ＣＣＢ≦８０", "96", "fumble", "(1D100<=80) ＞ 96 ＞ 致命的失敗"),
        ("CC<=80", "96", "failure", "(1D100<=80) ＞ 96 ＞ 失敗"),
        ("CC(90)<=95", "91", "failure", "(1D100<=95) 故障ナンバー[90] ＞ 91 ＞ 故障"),
        ("CC", "7", None, "(1D100) ＞ 7"),
        ("RESB(9-14)", "4", "critical", "(1d100<=25) ＞ 4 ＞ 決定的成功/スペシャル"),
        ("CBR(20,(30+30))", "41", "partial", "(1d100<=20,60) ＞ 41[失敗,成功] ＞ 部分的成功"),
        ("CBRB(20,60)", "97", "fumble", "(1d100<=20,60) ＞ 97[致命的失敗,致命的失敗] ＞ 失敗"),
    ],
    "Cthulhu7th": [
        ("CC(1)<=60", "8,1,2", "extreme", f"(1D100<=60) {BONUS}[1] ＞ 82, 12 ＞ 12 ＞ イクストリーム成功"),
        ("CC-1<=60", "10,3,10", "fumble", f"(1D100<=60) {BONUS}[-1] ＞ 100, 30 ＞ 100 ＞ ファンブル"),
        ("CC<=61h", "1,10", "success", f"(1D100<=30) {BONUS}[0] ＞ 10 ＞ 10 ＞ 成功"),
        ("CC<=45", "9,6", "fumble", f"(1D100<=45) {BONUS}[0] ＞ 96 ＞ 96 ＞ ファンブル"),
        ("CBR(80,40)", "33", "success", "(1d100<=80,40) ＞ 33[ハード成功,レギュラー成功] ＞ 成功"),
    ],
    "DoubleCross": [
        ("3DX+2@9>=20", "9,2,10,9,1,4", "success", "(3DX9+2>=20) ＞ 10[2,9,10]+10[1,9]+4[4]+2 ＞ 26 ＞ 成功"),
        ("2dx+5", "1,1", "fumble", "(2DX10+5) ＞ 1[1,1]+5 ＞ 0 (ファンブル)"),
        ("1DX7-3/2", "4", None, "(1DX7-1) ＞ 4[4]-1 ＞ 3"),
    ],
    "ShinobiGami": [
        ("3SG-1#3>=8", "6,1,3", "success", "(3SG-1@12#3>=8) ＞ [1,3,6] ＞ 9[3,6]-1 ＞ 8 ＞ 成功"),
        ("SG+9>=5", "1,1", "fumble", "(SG+9@12#2>=5) ＞ 2[1,1]+9 ＞ 11 ＞ ファンブル"),
    ],
    "Emoklore": [
        ("3DM<=6", "1,10,6", "critical", "(3DM<=6) ＞ [1, 10, 6] ＞ 2 ＞ 成功数2 ダブル"),
        ("1DA4+1", "10,7", "fumble", "(1DA4+1) ＞ (2DM<=5) ＞ [10, 7] ＞ -1 ＞ 成功数-1 ファンブル"),
        ("2DM<=4E-1", "3", "success", "(2DM<=4E-1) ＞ (1DM<=4) ＞ [3] ＞ 1 ＞ 成功数1 成功"),
    ],
}


@pytest.mark.parametrize("system", ROLLS)
def test_a_games_own_commands(start, system):
    game = playing(start, system)
    for expression, faces, result, text in ROLLS[system]:
        reply = game(f"roll Aki {expression} --faces {faces}")
        assert (reply.get("result"), reply["text"]) == (result, text)


def test_a_leading_s_is_secret_only_before_the_command(start):
    game = playing(start, "シノビガミ")
    game("roll Aki SG>=5")
    assert not game.last.declared.secret
    game("roll Aki SSG>=5")
    assert game.last.declared.secret


def test_another_games_command_is_refused_with_the_house_rule_that_allows_it(start):
    start("free").refuses("roll GM CCB<=50", "another-games-roll")


@pytest.mark.parametrize(
    ("system", "expression", "key"),
    [
        ("Cthulhu", "CC<=50+", "not-a-roll"),
        ("Cthulhu", "CC<=5(0)", "not-a-roll"),
        ("Cthulhu", "CC <= 50", "spaces-in-roll"),
        ("Cthulhu7th", "CC(101)<=50", "bonus-dice"),
        ("DoubleCross", "3DX@1", "critical-too-low"),
        ("DoubleCross", "3DX8@9", "not-a-roll"),
        ("DoubleCross", "201DX", "dice-count"),
        ("ShinobiGami", "1SG", "dice-count"),
        ("Emoklore", "999DM<=4", "dice-count"),
    ],
)
def test_what_would_give_a_wrong_number_is_refused(start, system, expression, key):
    playing(start, system).refuses(f"roll Aki {expression}", key)


def test_the_odds_of_a_bonus_die(start):
    odds = playing(start, "Cthulhu7th").odds("roll Aki CC1<=50")
    assert sum(odds.results[miss] for miss in ("failure", "fumble")) == Fraction(1, 4)
    assert odds.results["fumble"] == Fraction(1, 1000)


def test_the_odds_of_emoklore_match_counting_every_roll(start):
    counted = Counter(
        sum(face <= 4 for face in faces) + faces.count(1) - faces.count(10) for faces in product(range(1, 11), repeat=3)
    )
    odds = playing(start, "Emoklore").odds("roll Aki 3DM<=4")
    assert odds.totals == {total: Fraction(ways, 1000) for total, ways in counted.items()}


def test_the_odds_of_double_cross_follow_its_criticals(start):
    game = playing(start, "DoubleCross")
    # One die reaches 14 by a critical and then a 4 or more, and of two dice either may.
    assert game.odds("roll Aki 2DX@8>=14").results["success"] == 1 - (1 - Fraction(3, 10) * Fraction(7, 10)) ** 2
    assert game.odds("roll Aki 2DX@8>=14").results["fumble"] == Fraction(1, 100)
    assert game.odds("roll Aki 1DX>=95").results["success"] == Fraction(6, 10**10)
    assert game.odds("roll Aki 1DX").totals[13] == Fraction(1, 100)
    assert sum(game.odds("roll Aki 30DX@5>=100").results.values()) == 1
