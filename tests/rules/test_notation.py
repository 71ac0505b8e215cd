import random

import pytest

from rules.notation.systems import WITH_COMMANDS
from rules.refusal import Refused
from sessions.importing.printed import read_rolls


@pytest.fixture
def game(start):
    return start("free")


@pytest.mark.parametrize(
    ("expression", "faces", "text"),
    [
        ("3d8-2>=12 to hit", "8,1,5", "(3D8-2>=12) ＞ 14[8,1,5]-2 ＞ 12 ＞ 成功"),
        ("d12", "11", "(1D12) ＞ 11"),
        ("２Ｄ＜４　回避", "1,3", "(2D6<4) ＞ 4[1,3] ＞ 4 ＞ 失敗"),
        ("2d6≧7", "3,4", "(2D6>=7) ＞ 7[3,4] ＞ 7 ＞ 成功"),
        ("1d100≤50", "51", "(1D100<=50) ＞ 51 ＞ 失敗"),
        ("2d6>=?", "1,3", "(2D6>=?) ＞ 4[1,3] ＞ 4"),
        ("(1+2)d4--1", "1,2,3", "(3D4+1) ＞ 6[1,2,3]+1 ＞ 7"),
        ("4d8kh2+3d4dl", "7,2,8,1,4,1,2", "(4D8KH2+3D4DL1) ＞ 15[1,2,7,8]+6[1,2,4] ＞ 21"),
        ("3d8min*3d8dh2", "7,2,8,5,3,4", "(3D8KL1*3D8DH2) ＞ 2[2,7,8]*3[3,4,5] ＞ 6"),
        ("1d10/4", "5", "(1D10/4) ＞ 5[5]/4 ＞ 1"),
        ("1d10/4c", "5", "(1D10/4U) ＞ 5[5]/4U ＞ 2"),
        ("1d10/2r", "5", "(1D10/2R) ＞ 5[5]/2R ＞ 3"),
        ("-1d10/2r", "5", "(-1D10/2R) ＞ -5[5]/2R ＞ -3"),
        ("1d66+1", "4,2", "(1D66+1) ＞ 42[42]+1 ＞ 43"),
        ("d66a", "4,2", "(D66A) ＞ 24"),
        ("3b8+1b4>5", "6,5,8,4", "(3B8+1B4>5) ＞ 6,5,8,4 ＞ 成功数2"),
        ("2b2", "1,2", "(2B2) ＞ 1,2"),
        ("3r8>=7", "7,8,1,8,2,3", "(3R8[7]>=7) ＞ 7,8,1 + 8,2 + 3 ＞ 成功数3"),
        ("2r8[<2]>=7", "1,7,8", "(2R8[<2]>=7) ＞ 1,7 + 8 ＞ 成功数2"),
        ("2u8[8]-1", "8,8,3,5", "(2U8[8]-1) ＞ 19[8,8,3],5-1 ＞ 18/23(最大/合計)"),
        ("2u8>=9@8", "8,1,5", "(2U8[8]>=9) ＞ 9[8,1],5 ＞ 成功数1"),
        ("3ty4", "4,1,4", "(3TY4) ＞ 4,1,4 ＞ [1]×1, [4]×2"),
        ("2tz3", "3,3", "(2TZ3) ＞ 3,3 ＞ [1]×0, [2]×0, [3]×2"),
        ("choice[北、南、西] 道", "2", "(choice[北,南,西]) ＞ 南"),
        ("choice(防御,攻撃(強),回避)", "3", "(choice(防御,攻撃(強),回避)) ＞ 回避"),
        ("choice[a,b[1]] which, [2]?", "2", "(choice[a,b[1]]) ＞ b[1]"),
        ("choice(a),b)", "1", "(choice(a),b)) ＞ a)"),
        ("choice(:(,b)", "1", "(choice(:(,b)) ＞ :("),
        ("choice(泣く:(,笑う) どっち,かな", "2", "(choice(泣く:(,笑う)) ＞ 笑う"),
        ("choice[:[,ok] well, go", "1", "(choice[:[,ok]) ＞ :["),
        ("1U6[6]-3/2", "4", "(1U6[6]-1) ＞ 4-1 ＞ 3/3(最大/合計)"),
        ("1U6[6]+-3/2", "5", "(1U6[6]-2) ＞ 5-2 ＞ 3/3(最大/合計)"),
        ("1U6[6]--3/2", "5", "(1U6[6]+2) ＞ 5+2 ＞ 7/7(最大/合計)"),
        ("choice2 w-z", "4,1", "(choice2 w x y z) ＞ z w"),
        ("x2 1d4+1", "1,4", "#1\n(1D4+1) ＞ 1[1]+1 ＞ 2\n\n#2\n(1D4+1) ＞ 4[4]+1 ＞ 5"),
    ],
)
def test_the_output_is_bcdices(game, expression, faces, text):
    assert game(f"roll GM {expression} --faces {faces}")["text"] == text


def test_a_calculation_tosses_nothing(game):
    assert game("roll GM c(9/2C--3)")["text"] == "c(9/2C--3) ＞ 8"


def test_a_leading_s_makes_it_secret(game):
    assert [game(f"roll GM {roll}") and game.last.declared.secret for roll in ("s1d6", "x2 s1d6", "1d6")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("expression", "key"),
    [
        ("1d6/0", "divide-by-zero"),
        ("201d6", "dice-count"),
        ("1d10001", "dice-sides"),
        ("2r6>=1", "endless-reroll"),
        ("1r1=1", "endless-reroll"),
        ("2u6[1]", "endless-reroll"),
        ("200r10000>=2", "too-many-rerolls"),
        ("2r6", "reroll-needs-target"),
        ("(" * 30 + "1d6" + ")" * 30, "roll-too-deep"),
        ("1d6" + "+1" * 500, "roll-too-long"),
        ("1d6+" + "9" * 5000, "out-of-range"),
        ("x101 1d6", "repeat-count"),
        ("x2 x2 1d6", "not-a-roll"),
        ("choice[1-999999999]", "choice-items"),
        ("17", "not-a-roll"),
    ],
    ids=lambda value: value[:20],
)
def test_what_bcdice_would_get_wrong_or_never_finish_is_refused(game, expression, key):
    assert game.refuses(f"roll GM {expression}", key)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d6 + 3", "2d6+3"),
        ("4B6 >=4", "4B6>=4"),
        ("2d6 +3攻撃", "2d6+3"),
        ("2d 10", "2d10"),
        ("2d6 ≧7", "2d6≧7"),
        ("x2 s1d100 ≦ 60 目星", "x2 s1d100≦60"),
        ("2d6 ≠7命中", "2d6≠7"),
        ("2d6 –1", "2d6-1"),
    ],
)
def test_a_roll_with_spaces_is_refused_with_its_spelling(game, typed, meant):
    assert game.refuses(f"roll GM {typed}", "spaces-in-roll").endswith(meant)


def test_random_expressions_are_rolled_or_refused(game, length):
    rng, rolled = random.Random(6), 0
    parts = [
        *"ddddbrucsx+-*/()[]<>=@?,  FRＤ²",
        "kh",
        "dl",
        "max",
        "ty",
        "choice",
        "66",
        "0",
        "１",
        *map(str, range(1, 9)),
        "200",
    ]
    for _ in range(length(3000, 300_000)):
        expression = rng.choice(("", "2d6", "3b6", "2r6", "2u6", "x3 ")) + "".join(
            rng.choices(parts, k=rng.randint(0, 6))
        )
        try:
            rolled += "＞" in game(f"roll GM {expression}")["text"]
        except Refused:
            continue
    assert rolled > 100


@pytest.mark.parametrize("system", WITH_COMMANDS)
def test_any_text_in_a_games_own_notation_is_rolled_or_refused_and_what_is_rolled_reads_back(start, length, system):
    game, rng, rolled = start("free", f"house bcdice={system}"), random.Random(system), 0
    parts = [*"+-*/()@#,HERCB?sＤ", "<=", ">=", "<=", ">=", "0", "-1", "１", *map(str, range(1, 13)), "50", "99", "201"]
    heads = ("CC", "CCB", "RES(", "RESB(", "CBR(", "5DX", "DX", "SG", "3SG", "2DM<=", "DA", "2DA", "sCC", "x2 CC")
    for _ in range(length(1200, 40_000)):
        expression = rng.choice(heads) + "".join(rng.choices(parts, k=rng.randint(0, 5)))
        try:
            text = game(f"roll GM {expression}")["text"]
        except Refused:
            continue
        rolled += 1
        assert all(reading.expected is None for reading in read_rolls(expression, text)), (expression, text)
    assert rolled > 10
