"""Imported rolls in the games' own commands, and what only looks like a roll."""

import random

import pytest

from sessions.importing.printed import read_rolls
from sessions.importing.spotting import is_secret_roll, split_roll
from tests.chat_logs import article_page, classic_page

BONUS = "ボーナス・ペナルティダイス"


@pytest.fixture
def take_in(tosslog, tmp_path):
    def take_in(log, status=0):
        (tmp_path / "log.html").write_text(log, "utf-8")
        return tosslog("import", "log.html", "room.tosslog", status=status)

    return take_in


def said(*texts, who="Aki"):
    return classic_page([("main", who, text) for text in texts])


def reading(message):
    [one] = read_rolls(*split_roll(message))
    return one


@pytest.mark.parametrize(
    "message",
    [
        "CCB<=100 x (1D100<=100) ＞ 100 ＞ 失敗",
        "CCB<=100 x (1D100<=100) ＞ 100 ＞ 致命的失敗",
        "ccb(95)<=50 (1D100<=50) Malfunction Number[95] ＞ 97 ＞ Fumble/Malfunction",
        "CC<=50 (1D100<=50) ＞ 70 ＞ すごい成功",
        "CC (1D100) ＞ 70",
        "RES(30-1) (1d100<=195) ＞ 自動成功",
        "CBR(70,30) (1d100<=70,30) ＞ 70[成功,失敗] ＞ 部分的成功",
        "CBR(70,30) (1d100<=70,30) ＞ 50[보통 성공,실패] ＞ 실패",
        "CC<=65 【聞き耳】 (1D100<=65) 獎勵、懲罰骰値[0] ＞ 8 ＞ 8 ＞ 極限的成功",
        f"CC<=60 (1D100<=60) {BONUS}[0] ＞ 20 ＞ 20 ＞ レギュラー成功",
        "CC(2)<=50 (1D100<=50) 보너스, 패널티 주사위[2] ＞ 20, 100, 50 ＞ 20 ＞ 어려운 성공",
        "3dx@8 x\nDoubleCross : (3R10[8]) → 10[1,2,8]+4[4] → 14",
        "2dx+1>=5 x\nDoubleCross : (2R10+1[10]>=5) ＞ 1[1,1]+1 ＞ 2 ＞ ファンブル",
        "SG>=5 x (SG@12#2>=5) ＞ 12[6,6] ＞ 12 ＞ スペシャル(生命点1点か変調1つ回復)",
        "2DM<=7 (2DM<=7) ＞ [3, 6] ＞ 2 ＞ ダブル!",
        "2DA3 (2DA3) ＞ (2DM<=5) ＞ [8, 5] ＞ 1 ＞ 成功数1 成功",
    ],
)
def test_what_some_edition_prints_is_checked_and_not_accused(message):
    found = reading(message)
    assert (found.checked, found.expected, found.typed_target) == (True, None, None)


@pytest.mark.parametrize(
    ("message", "worked"),
    [
        (f"CC<=70 (1D100<=70) {BONUS}[0] ＞ 96 ＞ 96 ＞ イクストリーム成功", "96 ＞ 失敗"),
        ("CC<=70 (1D100<=70) 獎勵、懲罰骰値[0] ＞ 96 ＞ 96 ＞ 極限的成功", "96 ＞ 失敗"),
        (f"CC-1<=70 (1D100<=70) {BONUS}[-1] ＞ 82, 12 ＞ 12 ＞ 聞いたことのない成功", "82 ＞ 失敗"),
        (f"CC1<=70 (1D100<=70) {BONUS}[1] ＞ 82, 13 ＞ 13 ＞ イクストリーム成功", "82, 12 ＞ 12 ＞ イクストリーム成功"),
        (f"CC<=70 (1D100<=70) {BONUS}[0] ＞ 50 ＞ 50 ＞ ハード成功", "レギュラー成功"),
        ("CCB<=50 (1D100<=50) ＞ 97 ＞ 失敗", "致命的失敗"),
        ("CC<=50 (1D100<=50) ＞ 3 ＞ 決定的成功/スペシャル", "3 ＞ スペシャル"),
        ("CC<=50 (1D100<=50) ＞ 101 ＞ 失敗", ""),
        ("CBR(70,30) (1d100<=70,30) ＞ 50[レギュラー成功,レギュラー成功] ＞ 成功", "失敗] ＞ 部分的成功"),
        ("3DX (3DX10) ＞ 10[1,2,10]+4[4] ＞ 24", "＞ 14"),
        ("3DX (3DX10) ＞ 10[1,2,9]+4[4] ＞ 14", ""),
        ("SG>=8 (SG@12#2>=8) ＞ 7[3,4] ＞ 7 ＞ 成功", "失敗"),
        ("2DM<=7 (2DM<=7) ＞ [3, 8] ＞ 1 ＞ 成功数2 成功", "成功数1 成功"),
    ],
)
def test_what_no_edition_prints_differs(message, worked):
    expected = reading(message).expected
    assert expected.endswith(worked) and bool(expected) == bool(worked)


@pytest.mark.parametrize(
    ("system", "commands"),
    [
        ("Cthulhu", ["CC<=60", "CCB(90)<=35", "RESB(3)", "CBRB(20,70)"]),
        ("Cthulhu7th", ["CC<=45", "CC2<=80h", "CC-1", "CBR(20,70)"]),
        ("DoubleCross", ["5DX7-2>=20", "1DX"]),
        ("ShinobiGami", ["SG", "4SG+1@11#4>=9"]),
        ("Emoklore", ["4DM<=6", "2DA3+1"]),
    ],
)
def test_our_own_rolls_read_back_with_the_same_result(start, system, commands):
    game, rng = start("free", f"house bcdice={system}"), random.Random(0)
    for command in rng.choices(commands, k=100):
        reply = game(f"roll GM {command}")
        found = reading(f"{command} 【x】 {reply['text']}")
        assert (found.checked, found.expected, found.result) == (True, None, reply.get("result"))


@pytest.mark.parametrize(
    ("message", "secret"),
    [
        ("SG>=5 (SG@12#2>=5) ＞ 7[3,4] ＞ 7 ＞ 成功", False),
        ("sg-1 (SG-1@12#2) ＞ 7[3,4]-1 ＞ 6", False),
        ("ST シーン表(4) ＞ 静かな道。", False),
        ("SRS+1 (SRS+1) ＞ 7[3,4]+1 ＞ 8", False),
        ("SSG>=5 (SG@12#2>=5) ＞ 7[3,4] ＞ 7 ＞ 成功", True),
        ("x2 SSG #1\n(SG@12#2) ＞ 7[3,4] ＞ 7", True),
        ("S3SG (3SG@12#2) ＞ [1,3,4] ＞ 7[3,4] ＞ 7", True),
        ("SG (2D6) ＞ 3[1,2] ＞ 3", True),
        ("SST シーン表(4) ＞ 静かな道。", True),
        ("SET 感情表(4) ＞ 友情", True),
        ("SCC<=50 (1D100<=50) ＞ 7 ＞ スペシャル", True),
    ],
)
def test_a_leading_s_is_secret_unless_it_is_the_commands_own(message, secret):
    assert is_secret_roll(*split_roll(message)) is secret


@pytest.mark.parametrize(
    "talk",
    [
        "I think (1D20) ＞ 20",
        "OK so (2D6) ＞ 7[3,4] ＞ 7",
        "she said (2D6) ＞ 7[3,4] ＞ 7",
        "KP さっきの (1D100<=50) ＞ 3 ＞ 成功 は有効？",
        "たぶん (1D20) ＞ 20 だよ",
        "maybe cats ＞ dogs",
        "Sorry, I meant (1D20) ＞ 20",
        "Should be HP ＞ 10",
        "STR ＞ DEX ＞ POW の順",
        "HP 10 ＞ 8 です",
        "2回目は (1D20) ＞ 20",
        "PC1が (2D6) ＞ 12 を出した",
    ],
)
def test_talk_that_looks_like_a_result_is_no_roll(talk):
    assert split_roll(talk) == (talk, "")


def test_a_contradicted_verdict_and_a_changed_target_are_notices(take_in, tosslog):
    take_in(
        said(
            "1d100<=40 (1D100<=40) ＞ 88 ＞ 成功",
            "1d100<=40 (1D100<=90) ＞ 88 ＞ 成功",
            "CC<=80 (1D100<=30) ＞ 9 ＞ 成功",
        )
    )
    audit = tosslog("audit", "room.tosslog", "--json").json
    assert [(found["action"], found["kind"]) for found in audit["findings"]] == [
        (1, "doubtful"),
        (2, "edited"),
        (3, "edited"),
    ]


def test_an_edited_mark_is_kept_shown_and_noticed(take_in, tosslog):
    page = article_page([("main", "Aki", "1d6", "(1D6) ＞ 2")])
    take_in(page.replace('<div class="message-header">', '<div class="message-header"><span class="edited">x</span>'))
    assert "(1D6) ＞ 2 (edited)" in tosslog("replay", "room.tosslog").out
    assert [found["kind"] for found in tosslog("audit", "room.tosslog", "--json").json["findings"]] == ["edited"]


def test_the_audit_names_the_commonest_commands_that_it_could_not_check(take_in, tosslog):
    sword = "KeyNo.20c[10] ＞ 2D:[3,4]=7 ＞ 5"
    take_in(said("FT 表(3) ＞ 転倒", f"k20 {sword}", f"K20+0 {sword}", "SBT 表(3) ＞ 罠"))
    assert "not checked: K (2), FT (1)." in tosslog("audit", "room.tosslog").out


def test_a_status_starts_from_its_first_value_or_from_none(take_in, tosslog):
    take_in(said("[ Aki ] SAN : 65 → 60", "[ Aki ] HP : 9 → 8", "[ Aki ] Armour : NaN → 2", who="system"))
    story = [line.strip() for line in tosslog("replay", "room.tosslog").out.splitlines()]
    assert {"Aki: SAN 65 → 60", "Aki: HP 9 → 8"} <= set(story) and "Aki: HP → 9" not in story
    assert tosslog("state", "room.tosslog", "--json").json["characters"] == {"Aki": {"SAN": 60, "HP": 8, "Armour": 2}}
    assert tosslog("audit", "room.tosslog", "--json").json["findings"] == []


def test_a_page_from_a_log_formatter_is_refused_with_advice(take_in):
    page = "<html><title>ccfolia - logs</title><body><div class=log><b>Aki</b>: 1d6 (1D6) ＞ 2</div></body></html>"
    assert "CCFOLIA's own export" in take_in(page, status=2).err


def test_a_chart_starts_from_the_first_value(take_in, tosslog, tmp_path):
    take_in(said("[ Aki ] SAN : 65 → 60", "[ Aki ] SAN : 60 → 58", who="system"))
    tosslog("export", "room.tosslog", "room.html")
    assert '<div class="scale"><span>65</span>' in (tmp_path / "room.html").read_text("utf-8")


def test_a_games_critical_or_fumble_on_a_common_roll_is_kept():
    assert reading("1d100<=50 (1D100<=50) ＞ 100 ＞ 致命的失敗").result == "fumble"
    assert reading("1d100<=50 (1D100<=50) ＞ 1 ＞ 決定的成功/スペシャル").result == "critical"
