import random
import re
import zipfile

import pytest

from ledger.files import MOST_BYTES
from sessions.importing.printed import read_rolls
from sessions.importing.spotting import split_roll
from tests.chat_logs import article_page, classic_page, json_log, page_of_2019, udonarium_xml
from tests.support import faults, forge, replace

TALK = ("main", "アキ", "扉 ＞ 開ける <b>")
STATUS = [("main", "system", "[ アキ ] HP : 10 → 8"), ("main", "system", "[ アキ ] HP : 7 → 5")]
TYPED, OUTPUT = "2d6+1 命中(1)", "(2D6+1) ＞ 7[3,4]+1 ＞ 8"
LOGS = {
    "classic": classic_page([TALK, ("main", "アキ", f"{TYPED} {OUTPUT}"), *STATUS]),
    "2019": page_of_2019(
        [TALK, ("", "アキ", f"{TYPED} \nDiceBot : {OUTPUT}"), *(("", "GM", text) for *_, text in STATUS)]
    ),
    "articles": article_page([TALK, ("main", "アキ", TYPED, OUTPUT), *STATUS]),
    "json": json_log([TALK, ("main", "アキ", TYPED, OUTPUT), *STATUS]),
    "json in seconds": json_log([TALK, ("main", "アキ", TYPED, OUTPUT), *STATUS], unit=1),
}
BOT = {"from": "System-BCDice", "originFrom": "u1", "name": "<BCDice：アキ>", "tag": "system"}
UDONARIUM = udonarium_xml(
    {
        "メイン": [
            ({"from": "u1", "name": "アキ", "timestamp": 1_790_000_003_000}, "2d6+1"),
            (BOT | {"timestamp": 1_790_000_003_001}, "🎲2D6+1 → 7[3,4]+1 → 8"),
            ({"from": "u1", "name": "アキ", "timestamp": 1_790_000_004_000}, "s1d6 HIDDEN"),
            (BOT | {"timestamp": 1_790_000_004_001, "tag": "system secret"}, "(1D6) ＞ 4"),
        ],
        "雑談": [
            ({"from": "u2", "name": "ベン", "timestamp": 1_790_000_001_000, "to": ""}, "first"),
            ({"from": "u2", "name": "ベン", "timestamp": 1_790_000_005_000, "to": "u1"}, "HIDDEN"),
        ],
    }
)


@pytest.fixture
def take_in(tosslog, tmp_path):
    """Imports a log, or a dict of them as a ZIP, and gives the summary and the session's path."""

    def take_in(log, *options, status=0):
        source, path = tmp_path / "log.dat", tmp_path / f"{len(list(tmp_path.iterdir()))}.tosslog"
        if isinstance(log, dict):
            with zipfile.ZipFile(source, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, text in log.items():
                    archive.writestr(name, text)
        else:
            source.write_bytes(log if isinstance(log, bytes) else log.encode())
        ran = tosslog("import", source, path, "--json", *options, status=status)
        assert path.exists() == (status == 0)
        return (ran.err if status else ran.json), path

    return take_in


@pytest.mark.parametrize("form", LOGS)
def test_each_ccfolia_export_gives_talk_rolls_and_status(take_in, tosslog, form):
    summary, path = take_in(LOGS[form])
    assert [summary[key] for key in ("messages", "rolls", "status_changes")] == [4, 1, 2]
    assert tosslog("state", path, "--at", 3, "--json").json["characters"] == {"アキ": {"HP": 8}}
    assert "アキ: 扉 ＞ 開ける <b>" in tosslog("replay", path).out
    assert [event["faces"] for event in tosslog("log", path, "--kind", "tossed", "--json").lines] == [[3, 4]]
    audit = tosslog("audit", path, "--json").json
    assert ([(one["action"], one["kind"]) for one in audit["findings"]], audit["rolls_checked"]) == ([(4, "gap")], 1)
    times = {event["at"] for event in tosslog("log", path, "--from", 1, "--to", 1, "--json").lines}
    assert times == {None if form in ("classic", "2019") else 1_790_856_000}


@pytest.mark.parametrize("form", [*LOGS, "udonarium"])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "\n" + text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", "\n\t  "),
        lambda text: text.replace(" → ", "\xa0→\xa0").replace(" ＞ ", "\xa0＞\xa0"),
    ],
    ids=["crlf", "bom", "blank lines", "indented", "no-break spaces"],
)
def test_a_log_reads_the_same_after_an_editor_saved_it(take_in, tosslog, form, resave):
    log = LOGS.get(form, UDONARIUM)
    clean, saved = (tosslog("log", take_in(text)[1], "--from", 1, "--gm", "--json").out for text in (log, resave(log)))
    assert clean == saved


def test_udonarium_is_merged_by_time_and_keeps_its_secrets(take_in, tosslog):
    summary, path = take_in({"data.xml": "<room/>", "fly_chat.xml": UDONARIUM})
    story = tosslog("replay", path, "--from", 1).out.split("\n")
    assert story[:3] == ["#1 <雑談> ベン: first", "#2 <メイン> アキ: 2d6+1", "#3 <メイン> アキ: 🎲2D6+1 → 7[3,4]+1 → 8"]
    assert (summary["secrets"], "HIDDEN" in str(story)) == (3, False)
    assert [tosslog("audit", path, "--json", *gm).json["rolls_checked"] for gm in ((), ["--gm"])] == [1, 2]


@pytest.mark.parametrize("whole", ["すべて", "Todo"])
def test_a_ccfolia_zip_is_not_read_twice(take_in, whole):
    main, other = [("main", "A", "1"), ("main", "A", "2")], [("other", "B", "3")]
    files = {f"R[{whole}]_2.html": article_page(other, first_minute=2), f"R[{whole}]_1.html": article_page(main)}
    files |= {"R[main].html": article_page(main), "R[other].html": article_page(other, first_minute=2)}
    assert take_in(files)[0]["messages"] == 3


def test_private_tabs_and_secret_rolls_are_secret_and_tabs_can_be_chosen(take_in, tosslog):
    messages = [
        ("秘匿(A,GM)", "A", "HIDDEN"),
        ("main", "A", "S1d6 HIDDEN (1D6) ＞ 2"),
        ("HO", "KP", "HIDDEN"),
        ("ooc", "A", "pizza"),
    ]
    log = classic_page([*messages, ("main", "KP", "one|two"), ("main", "A", "[ A ] HP : 1 → 99")])
    summary, path = take_in(log, "--open-tab", "all", "--secret-tab", "ho", "--skip-tab", "ooc", "--rename", "KP=GM")
    assert [tab["kept"] for tab in summary["tabs"]] == ["secret", "open", "secret", "left-out"]
    assert (summary["speakers"], summary["status_changes"]) == ({"A": 3, "GM": 2}, 0)
    public, whole = tosslog("replay", path).out, tosslog("replay", path, "--gm").out
    assert ("HIDDEN" in public, whole.count("HIDDEN"), "pizza" in whole) == (False, 3, False)
    assert "GM: one\n  | two" in public
    assert "Unknown tab 'HO1'" in take_in(log, "--secret-tab", "HO1", status=2)[0]


@pytest.mark.parametrize(
    "message",
    [
        "2d6+1 (2D6+1) ＞ 7[3,4]+1 ＞ 9",
        "2d6+1>=9 (2D6+1>=9) ＞ 8[3,4]+1 ＞ 9 ＞ 成功",
        "2d6 (2D6) ＞ 13[6,7] ＞ 13",
        "1d6 (1D6) ＞ 7",
        "2d6>=7 (2D6>=7) ＞ 7[3,4] ＞ 12 ＞ 成功 ＞ スペシャル",
        "4b6>=5 (4B6>=5) ＞ 1,1,5,2 ＞ 成功数3 ＞ グリッチ",
        "2d6 HP : 10 → 8 (1) → 攻撃 (2D6) ＞ 7[3,4] ＞ 8",
        "2d9 (2D9) ＞ 7[3,4] ＞ 9",
        "4d6kh3 (4D6KH3) ＞ 10[1,2,3,4] ＞ 10",
        "3b6>=4 (3B6>=4) ＞ 1,4,5 ＞ 成功数3",
        "x2 2d6 #1\n(2D6) ＞ 3[1,2] ＞ 3\n#2\n(2D6) ＞ 3[1,2] ＞ 4",
    ],
)
def test_a_common_roll_that_does_not_add_up_differs(take_in, tosslog, message):
    path = take_in(classic_page([("main", "A", message)]))[1]
    assert [one["kind"] for one in tosslog("audit", path, "--json", status=1).json["findings"]] == ["differs"]


@pytest.mark.parametrize(
    ("message", "checked", "faces"),
    [
        ("1d6/2 (1D6/2) ＞ 3[3]/2 ＞ 2", 1, 1),
        ("3d6 (3D6) ＞ 9[6,2,1] ＞ 9", 1, 3),
        ("3d6kh2 (3D6KH2) ＞ 8[6,2,1] ＞ 8", 1, 3),
        ("2d6>=3 (2D6>=3) ＞ 2[1,1] ＞ 2 ＞ 自動的成功", 1, 2),
        ("2d6+1+2 (2D6+1+2) ＞ 7[3,4]+3 ＞ 10", 0, 2),
        ("2d6 (2D6) ＞ 7", 0, 0),
        ("1d9 (1D9) ＞ 0", 0, 0),
        ("2b10+2b6 (2B10+2B6) ＞ 1,2,7,9", 0, 0),
        ("2d6 (2D6) ＞ 12[6,6] ＞ 17 ＞ ボーナス+5", 0, 0),
        ("2d6>=7 (2D6>=7) ＞ 2[1,1] ＞ 0 ＞ ファンブル", 0, 0),
        ("2d10>=9 (2D10>=9) ＞ 5[2,5] ＞ 5 ＞ 失敗", 0, 0),
        ("FT ファンブル表(3) ＞ 転倒する", 0, 0),
        ("CCB<=65 (1D100<=65) ＞ 98 ＞ 致命的失敗", 1, 1),
        ("CC<=65 (1D100<=65) ボーナス・ペナルティダイス[0] ＞ 12 ＞ 12 ＞ 成功", 1, 2),
        ("AT+3 (2D6+3) ＞ 12[6,6]+3 ＞ 25", 0, 0),
        ("3dx (3R10[10]) ＞ 10[1,2,10]+6[6] ＞ 16", 1, 4),
        ("k20 KeyNo.20c[10] ＞ 2D:[3,4]=7 ＞ 5", 0, 0),
        ("choice[a,b] (choice[a,b]) ＞ b", 0, 0),
    ],
)
def test_what_another_game_may_print_is_never_accused(take_in, tosslog, message, checked, faces):
    summary, path = take_in(classic_page([("main", "A", message)]))
    audit = tosslog("audit", path, "--json").json
    assert (summary["rolls"], audit["findings"], audit["rolls_checked"], audit["rolls_unchecked"]) == (
        1,
        [],
        checked,
        1 - checked,
    )
    assert sum(len(event["faces"]) for event in tosslog("log", path, "--kind", "tossed", "--json").lines) == faces
    assert "never proved honest" in tosslog("audit", path).out


@pytest.mark.parametrize(
    ("message", "secret"),
    [
        ("x3 s1d6 x #1\n(1D6) ＞ 2", 1),
        ("　ｓ1d6 x (1D6) ＞ 2", 1),
        ("sFT x ファンブル表(3) ＞ 転倒する", 1),
        ("sk20 x\nSwordWorld2.5 : KeyNo.20c[10] ＞ 2D:[3,4]=7 ＞ 5", 1),
        ("sK20 x|二行目 KeyNo.20c[10] ＞ 2D:[3,4]=7 ＞ 5", 1),
        ("シークレットダイス ???", 1),
        ("SANチェックは 成功 ＞ 0 です", 0),
        ("シークレットダイスで振ります", 0),
        ("メモ HP : 10 → 8", 0),
    ],
)
def test_secret_rolls_are_told_from_talk(take_in, message, secret):
    summary = take_in(classic_page([("main", "A", message)]))[0]
    assert (summary["secrets"], summary["rolls"]) == (secret, secret)


def test_a_wholly_blank_message_is_kept_and_shown(take_in, tosslog):
    path = take_in(page_of_2019([("", "", "")]))[1]
    for ending in ("html", "md"):
        tosslog("export", path, f"out.{ending}")
    assert tosslog("explain", path, 1).out.startswith("#1")
    assert tosslog("log", path, "--kind", "say", "--json").json["args"] == {"who": "", "text": ""}


def test_an_absurd_time_is_left_out(take_in, tosslog):
    path = take_in('{"messages": [{"text": "a", "createdAt": -1e308}, {"text": "b", "createdAt": 1e308}]}')[1]
    assert [event["at"] for event in tosslog("log", path, "--from", 1, "--json").lines] == [None, None]


def test_our_own_rolls_always_add_up(start):
    game, rng = start("free"), random.Random(4)
    forms = [
        "{}d{}-3*2",
        "-{}d{}/3r+1d4>=2",
        "{}d{}dl",
        "{}b{}<3",
        "{}r{}>=4",
        "{}u{}[4]+1",
        "{}ty{}",
        "x3 {}d{}",
        "d66n",
        "c(7/2)",
    ]
    for _ in range(300):
        typed = rng.choice(forms).format(rng.randint(1, 5), rng.choice((4, 6, 10)))
        readings = read_rolls(*split_roll(f"{typed} {game(f'roll GM {typed}')['text']}"))
        assert {reading.expected for reading in readings} == {None}, typed


@pytest.mark.parametrize(
    ("log", "said"),
    [
        ("just some notes", "CCFOLIA's exports"),
        ("<html><body><p>A page</p></body></html>", "CCFOLIA's exports"),
        ('{"other": 1}', "CCFOLIA's exports"),
        ({"readme.txt": "hello"}, "CCFOLIA's exports"),
        (LOGS["classic"][:-40], "truncated"),
        (LOGS["json"][:-40], "truncated"),
        (UDONARIUM[:-40], "truncated"),
        ('{"messages": [\n{"text": "a"},]}', "not well-formed at line 2"),
        (b"PK\x03\x04 and no more", "truncated"),
        (LOGS["classic"].encode("cp932"), "not UTF-8"),
        ('<!DOCTYPE a [<!ENTITY b "bb">]><chat-tab-list>&b;</chat-tab-list>', "entities"),
    ],
    ids=range(11),
)
def test_a_bad_log_is_refused_and_leaves_no_file(take_in, log, said):
    assert said in take_in(log, status=2)[0]


def test_a_zip_that_expands_too_far_is_refused(take_in):
    assert "more than 64 MB" in take_in({"chat.xml": " " * (MOST_BYTES + 1)}, status=2)[0]


def test_play_can_go_on_after_an_import(take_in, tosslog):
    path = take_in(LOGS["classic"])[1]
    tosslog("record", path, stdin="undo\nset アキ hp-=1\nroll アキ 1d6\nreveal")
    assert tosslog("state", path, "--json").json["characters"] == {"アキ": {"HP": 7}}
    assert tosslog("audit", path, "--json").json["proved_faces"] == 1


@pytest.mark.parametrize(
    ("action", "old", "new"),
    [(1, "}]]", '}],["joined",{"who":"X","sheet":{"HP":9}}]]'), (2, '"faces":[3,4]', '"faces":[6,6]')],
)
def test_an_imported_action_holds_only_what_its_text_says(take_in, action, old, new):
    assert faults(forge(take_in(LOGS["classic"])[1], replace(action, old, new), rechain=True)) == [(action, "differs")]


TABS = ["main", "雑談", "主頻道", "✧ HO1", "KP用", "秘匿(A,GM)"]


@pytest.mark.parametrize("form", [classic_page, article_page, json_log])
@pytest.mark.parametrize(
    ("options", "opened"), [((), 3), (("--open-tab", "✧ ho1"), 4), (("--open-tab", "all"), 5)], ids=str
)
def test_only_built_in_tabs_are_open_unless_others_are_named(take_in, tosslog, tmp_path, form, options, opened):
    summary, path = take_in(form([(tab, "GM", f"text{place}") for place, tab in enumerate(TABS)]), *options)
    assert [tab["name"] for tab in summary["tabs"] if tab["kept"] == "open"] == TABS[:opened]
    tosslog("export", path, "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert [place for place in range(len(TABS)) if f"text{place}" in page] == list(range(opened))


@pytest.mark.parametrize(("tab", "kept"), [("卓", "open"), ("秘匿(A,GM)", "secret")])
def test_the_only_tab_of_a_log_is_open_unless_it_is_marked_private(take_in, tab, kept):
    assert take_in(classic_page([(tab, "A", "hello")]))[0]["tabs"][0]["kept"] == kept


def test_the_summary_names_the_secret_tabs_and_how_to_open_them(tosslog, tmp_path):
    (tmp_path / "log").write_text(classic_page([(tab, "GM", "x") for tab in TABS]), "utf-8")
    assert "Kept secret: ✧ HO1, KP用, 秘匿(A,GM). To open a tab" in tosslog("import", "log", "a.tosslog").out


def test_udonariums_repeats_are_each_a_roll(take_in, tosslog):
    said = [
        ("x2 2d6", "#1 (2D6) ＞ 3[1,2] ＞ 3\n#2 (2D6) ＞ 9[4,5] ＞ 9"),
        ("2 2d4", "#1 (2D4) ＞ 5[1,4] ＞ 5\n#2 (2D4) ＞ 2[1,1] ＞ 7"),
    ]
    chats = [chat for typed, output in said for chat in (({"from": "u1", "name": "アキ"}, typed), (BOT, output))]
    summary, path = take_in(udonarium_xml({"メイン": chats}))
    audit = tosslog("audit", path, "--json", status=1).json
    assert (summary["rolls"], audit["rolls_checked"], faults(path)) == (4, 4, [(4, "differs")])


def test_udonariums_raw_control_characters_are_dropped(take_in, tosslog):
    path = take_in(udonarium_xml({"メイン": [({"from": "u1", "name": "A\x0b"}, "one\x08\x00two")]}))[1]
    assert tosslog("replay", path, "--from", 1).out == "#1 <メイン> A: onetwo\n"


@pytest.mark.parametrize("title", ["R [すべて]", "R [todo]"])
def test_a_zip_with_unreadable_names_keeps_an_untimed_line_in_its_place(take_in, tosslog, title):
    messages = [("main", "A", "one"), ("other", "B", "two"), STATUS[0], ("main", "A", "three")]
    whole = re.sub(r"<time[^>]*12:02[^>]*></time>", "", article_page(messages, title))
    path = take_in({"R[é╖].html": whole, "R[âü].html": article_page(messages[1:2], "R [other]", 1)})[1]
    declared = tosslog("log", path, "--kind", "declared", "--json").lines
    assert [event["args"].get("text") for event in declared] == ["one", "two", None, "three"]


def test_a_status_change_in_a_private_tab_is_secret_until_disclosed(tosslog, tmp_path):
    status = [("main", "[ Aki ] HP : 10 → 8"), ("秘匿", "[ Aki ] HP : 8 → 4321"), ("秘匿", "[ Ghost ] HP : 9 → 7")]
    status += [("秘匿", "[ Ben ] SAN : 9 → 4322"), ("main", "[ Ben ] HP : 9 → 5"), ("秘匿", "[ Ben ] HP : 5 → 4323")]
    status += [("main", "[ Ben ] HP : 3 → 2")]
    (tmp_path / "log.html").write_text(classic_page([(tab, "system", text) for tab, text in status]), "utf-8")
    tosslog("import", "log.html", "room.tosslog")
    tosslog("export", "room.tosslog", "copy.tosslog")
    assert not re.search(b"Ghost|[ :]432[123]", (tmp_path / "copy.tosslog").read_bytes())

    def sheets(*options):
        return tosslog("state", "room.tosslog", "--json", *options).json["characters"]

    assert sheets() == {"Aki": {"HP": 8}, "Ben": {"HP": 2}}
    assert (sheets("--gm")["Aki"], sheets("--gm")["Ben"]) == ({"HP": 4321}, {"HP": 2, "SAN": 4322})
    mine, theirs = tosslog("audit", "room.tosslog", "copy.tosslog", "--json").lines
    assert mine["ok"] and mine["findings"] == theirs["findings"]
    tosslog("record", "room.tosslog", "disclose all")
    assert [sheets()[who]["HP"] for who in ("Aki", "Ghost")] == [4321, 7]
    assert tosslog("audit", "room.tosslog", "--json").json["ok"]
