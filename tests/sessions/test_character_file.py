import json

import pytest

PALETTE = ["CC<={SAN} 【正気度】", "CC<=65 【目星】", "CC<={DEX} 【DEX】", "1d3+{DB} こぶし", "1d4なし 【ナイフ】"]
PALETTE += ["CC<=1 【目星】", "「失礼」", "1d6", ""]
SHEET = {
    "name": "葵　ハル",
    "commands": "\n".join(PALETTE),
    "status": [{"label": "SAN", "value": 60, "max": 70}, {"label": "幸運", "value": 45, "max": 0}, {"label": "メモ"}],
    "params": [{"label": "DEX", "value": "55"}, {"label": "DB", "value": "-1D4"}],
}
FILE = json.dumps({"kind": "character", "data": SHEET}, ensure_ascii=False)


@pytest.fixture
def game(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "haru.json").write_text(FILE, "utf-8")
    return start("free", "house bcdice=Cthulhu")


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode(),
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("60", "60.0").replace("70", "70.00").encode(),
        json.dumps(json.loads(FILE.replace("\\n", "\\r\\n")), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["plain", "marked", "utf-16", "points", "pretty"],
)
def test_it_gives_the_same_sheet_however_it_was_saved(game, tmp_path, saved):
    (tmp_path / "haru.json").write_bytes(saved)
    game("character --from haru.json")
    rolls = dict(zip(["正気度", "目星", "DEX", "こぶし"], PALETTE, strict=False))
    assert game["葵 ハル"] == {"SAN": 60, "max_SAN": 70, "幸運": 45, "DEX": 55, "DB": "-1D4", "rolls": rolls}
    assert game.story().endswith("メモ, 1d4なし 【ナイフ】, CC<=1 【目星】, 「失礼」, 1d6")
    assert b"haru.json" not in game.path.read_bytes()


def test_its_palette_is_rolled_by_name_and_follows_the_sheet(game):
    game("character Haru --from haru.json SAN=30/70")
    assert game("roll Haru 正気度 --faces 31")["text"] == "(1D100<=30) ＞ 31 ＞ 失敗"
    assert game("roll Haru dex --faces 31")["text"] == "(1D100<=55) ＞ 31 ＞ 成功"
    assert game("roll Haru こぶし 全力で --faces 3,1")["total"] == 2
    game("set Haru 目星=CC<=70")
    assert game("roll Haru 目星 --faces 70")["result"] == "success"
    assert game.last.declared.args.skill == "目星"
    assert game("roll Haru 【目星】 --faces 70")["result"] == "success"
    assert "目星=CC<=70" in game.refuses("set Haru 目星=75", "is-a-roll")
    game("set Haru DEX=60 こぶし=none")
    assert (game["Haru"]["DEX"], list(game["Haru"]["rolls"])) == (60, ["正気度", "目星", "DEX"])
    assert "正気度, 目星" in game.refuses("roll Haru 聞き耳", "not-a-roll")
    game.refuses("roll GM 目星", "not-a-roll")


def test_a_secret_characters_palette_stays_secret(game, tosslog):
    game("character Haru --from haru.json --secret", "enter Haru", "roll Haru 目星")
    assert not any(word in tosslog("log", game.path, "--json").out for word in ("目星", "ナイフ", "<=65"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"data": ', "not valid JSON"),
        ("[]", "not a character"),
        ('{"messages": []}', "not a character"),
        ('{"data": {"name": "A", "status": 3}}', "not a character"),
        ('{"data": {"name": null}}', "has no name"),
    ],
)
def test_another_file_is_refused(game, tosslog, tmp_path, text, said):
    (tmp_path / "other.json").write_text(text)
    ran = tosslog("record", game.path, "character --from other.json", status=None)
    assert ran.status and said in ran.err


def test_a_sheet_that_its_file_marks_secret_is_hidden(game, tosslog, tmp_path):
    (tmp_path / "haru.json").write_text(json.dumps({"data": SHEET | {"secret": True}}))
    game("character Haru --from haru.json")
    assert "Haru" not in tosslog("log", game.path).out
