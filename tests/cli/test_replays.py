"""The story that the page and the written replay tell."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from sessions.telling.exports.markdown import escape
from tests.chat_logs import classic_page
from tests.support import AKI, WOLF, forge, replace


@pytest.fixture
def export(tosslog, tmp_path):
    def export(ending, *arguments):
        tosslog("export", *arguments, f"out.{ending}", "--force")
        text = (tmp_path / f"out.{ending}").read_text("utf-8")
        return LexborHTMLParser(text) if ending == "html" else text

    return export


@pytest.fixture
def game(start):
    return start(
        "coin",
        AKI,
        WOLF,
        "scene action The mill",
        "say Aki SLIP",
        "undo",
        "note --secret HIDDEN",
        "attack Aki force Wolf --faces HHHT",
        "say Wolf two\nlines",
        "scene after Dawn",
        title="One",
    )


def test_a_check_is_two_lines_and_the_routine_is_left_out(export, game):
    blocks = export("md", game.path).split("\n\n")
    assert blocks[2:7] == [
        "**Cast**: Aki, Wolf",
        "## Scene (action): The mill",
        "> #7 Aki attacks Wolf with force: H / HHT → **success**  \n> Wolf: toughness 9 → 7",
        "**Wolf**: two  \nlines",
        "## Scene (after): Dawn",
    ]


@pytest.mark.parametrize("ending", ["md", "html"])
def test_only_the_full_replay_has_declined_questions_slips_and_secrets_marked(export, game, ending):
    story, full = (export(ending, game.path, *options) for options in ((), ("--full",)))
    story, full = (story, full) if ending == "md" else (story.text(), full.text())
    for words in ("Wolf does not react", "SLIP", "Something is said or done in secret"):
        assert words in full and words not in story
    assert "HIDDEN" not in full


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("rules", ["coin", "3d6", "step"])
def test_the_story_is_under_half_as_long_as_the_working(export, tosslog, rules, language):
    tosslog("demo", "--rules", rules, "--keep", "demo.tosslog", "--lang", language)
    story, full = (export("md", "demo.tosslog", "--lang", language, *options) for options in ((), ("--full",)))
    assert len(story) < len(full) / 2
    assert language == "en" or "Success" not in full


def test_what_a_secret_does_to_an_open_sheet_is_told(export, start):
    game = start("free", "character Aki HP=9/9", "roll GM 1d6 --lose Aki:HP --faces 4 --secret")
    assert "\n> Aki: HP 9 → 5\n" in export("md", game.path)


def test_a_result_that_a_correction_changed_is_struck(export, start):
    game = start("free", "character Aki HP=9/9", "set Aki HP=8", "roll Aki 1d6<={HP} --faces 6", "amend 2 set Aki HP=3")
    replay = export("md", game.path)
    assert (
        "→ ~~success~~  \n> It came out otherwise after the correction #4" in replay and "#3 becomes: failure" in replay
    )
    assert export("html", game.path).css_first("#a3 .result.void")


def test_a_check_opens_to_its_working_its_rules_and_its_odds(export, game, tosslog):
    working = export("html", game.path).css_first("#a7 .working").text()
    explained = [line.strip().removeprefix("Rule: ") for line in tosslog("explain", game.path, 7).out.splitlines()]
    rules = [line for line in explained if line.startswith("A Do")]
    assert rules and all(line in working for line in rules)
    assert "Damage to Wolf: 2" in working and "= 50.0%" in working


def test_a_range_has_its_own_actions_and_ends_on_their_sheets(export, game):
    page = export("html", game.path, "--from", 3, "--to", 4)
    assert [article.id for article in page.css("article")] == ["a3", "a4"]
    assert "An excerpt, from #3 to #4" in page.css_first("header").text()
    assert "9/9" in page.css_first("#final").text() and "9/9" in page.css_first("template").html
    assert export("md", game.path, "--from", 7, "--to", 7).count("\n> #") == 1


def test_a_campaign_is_joined_in_order_with_a_list_of_scenes(export, game, start):
    second = start("3d6", "scene The duel", "scene Dusk", "undo", title="Two")
    assert (
        "- Session 1: One\n  - Scene (action): The mill\n  - Scene (after): Dawn\n"
        "- Session 2: Two\n  - Scene: The duel\n\n" in export("md", game.path, second.path)
    )
    page = export("html", game.path, second.path)
    links = [link.attributes["href"] for link in page.css("nav li a")]
    assert links == ["#s1a3", "#s1a9", "#s2a1"] and all(map(page.css_first, links))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["game.tosslog", "out.csv"], "can join several"),
        (["game.tosslog", "out.md", "--from", 2], "of one session"),
        (["out.tosslog", "--to", 2], "always whole"),
        (["out.md", "--from", 5, "--to", 2], "comes before"),
    ],
)
def test_what_cannot_be_joined_or_cut_is_refused(game, tosslog, tmp_path, arguments, cause):
    assert cause in tosslog("export", game.path, *arguments, status=2).err
    assert not list(tmp_path.glob("out.*"))


def test_the_page_gives_the_verdict_with_each_notice_at_its_action(export, game):
    game("roll GM 2d6")
    page = export("html", game.path)
    assert "found no fault" in page.css_first("header").text() and "word of whoever exported" in page.text()
    assert [chip.text() for chip in page.css("#a7 .chip")] == ["typed"]
    assert [chip.text() for chip in page.css("#a10 .chip")] == ["uncut", "unrevealed"]
    assert (len(page.css("#a7 .typed")), page.css("#a10 .typed")) == (4, [])


def test_the_page_of_a_forged_file_says_so(export, game):
    page = export("html", forge(game.path, replace(7, '"after":7', '"after":1'), rechain=True))
    assert "found 1 fault" in page.css_first("header").text() and page.css_first("#a7 .chip.fault")


@pytest.mark.parametrize("ending", ["md", "html"])
def test_a_replay_with_secrets_says_whose_it_is(export, game, ending):
    game("player Mina Aki")
    texts = [export(ending, game.path, *options) for options in ((), ("--gm",), ("--for", "Mina"))]
    texts = texts if ending == "md" else [page.css_first("header").text() for page in texts]
    assert [("GM's copy" in text, "Mina's copy" in text) for text in texts] == [
        (False, False),
        (True, False),
        (False, True),
    ]


def test_an_imported_roll_is_its_command_its_faces_and_its_ending(export, tosslog, tmp_path):
    messages = [
        ("main", "Aki", "CCB<=50 【目星】 (1D100<=50) ＞ 35 ＞ 成功"),
        ("main", "Aki", "2d6+1>=9 (2D6+1>=9) ＞ 7[3,4]+1 ＞ 8 ＞ 失敗"),
        ("other", "Ben", "hello"),
    ]
    (tmp_path / "log.html").write_text(classic_page(messages), "utf-8")
    tosslog("import", "log.html", "log.tosslog")
    assert export("md", "log.tosslog").split("\n\n")[2:5] == [
        "> #1 **Aki**: CCB\\<=50 【目星】: 35 → **成功**",
        "> #2 **Aki**: 2d6+1\\>=9: 3,4 → **8 失敗**",
        "\\[other\\] **Ben**: hello",
    ]


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("1. one", "1\\. one"),
        ("a\n- b\n\n# c", "a  \n\\- b  \n\\# c"),
        ("see #29.", "see #29."),
        ("-# small", "\\-\\# small"),
    ],
)
def test_no_line_of_a_players_text_starts_a_list_or_a_heading(text, escaped):
    assert escape(text) == escaped


def test_a_correction_that_reaches_back_is_told_with_what_it_changed(export, start):
    game = start("free", "character Ben HP=9/9", "set Ben HP-=6", "roll Ben 1d6 --lose Ben:HP --faces 2", "undo 2")
    replay = export("md", game.path)
    assert "~~Ben: HP 9 → 3~~" in replay and "> Undo #2  \n> Ben: HP 1 → 7\n" in replay


def test_so_is_a_sheet_that_was_put_right_and_the_check_that_it_bore_on_is_marked(export, start):
    game = start("coin", AKI, WOLF, "attack Aki force Wolf --faces HHHH", f"amend 2 {WOLF} armour=2")
    replay = export("md", game.path)
    assert "Its effect changed with the correction #4" in replay and "Wolf: toughness 6 → 8" in replay
    assert replay.count("Cast") == 1 and "**Cast**: Aki, Wolf" in replay


def test_words_that_were_amended_stand_where_they_were_first_said(export, start):
    game = start("free", "scene Celar", "say GM Wat?", "scene Attic", "amend 1 scene Cellar", "amend 2 say GM Wht?")
    game("amend 5 say GM What?")
    assert export("md", game.path).split("\n\n")[2:-2] == ["## Scene: Cellar", "**GM**: What?", "## Scene: Attic"]
    assert "**GM**: What?" in export("md", game.path, "--from", 3)
    assert [link.text() for link in export("html", game.path).css("nav a")] == ["Scene: Cellar", "Scene: Attic"]


def test_the_pages_sheets_reach_the_end_though_the_last_actions_are_left_out(export, start):
    game = start("free", "character Ben HP=9/9", "roll Ben 1d6 --lose Ben:HP --faces 2", "undo")
    assert "9/9" in export("html", game.path).css_first("#a3 template").html


def test_what_stands_again_or_was_replaced_in_secret_says_so(export, start):
    game = start(
        "free", "roll GM 1d6 --faces 2", "undo", "redo", "roll GM 1d4 --faces 1", "amend roll GM 1d4+1 --secret"
    )
    page = export("html", game.path)
    assert "undone" not in [chip.text() for chip in page.css("#a1 .chip")]
    assert page.css_first("#a4 .sequel").html == '<p class="sequel">Replaced in secret</p>'


def test_repeats_are_one_line_and_a_verdict_is_in_the_readers_language(export, start):
    replay = export("md", start("free", "roll GM x2 2d6 --faces 1,2,3,4", "roll GM 2d6>=7 --faces 3,4").path)
    assert "→ **3 / 7**\n" in replay and "3,4 → **7 success**\n" in replay
