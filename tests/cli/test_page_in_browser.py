"""The exported page as a reader meets it, in two engines and at two sizes."""

import os
import random
import re

import pytest

from cli.main import run
from tests.browser import DESKTOP, PHONE, accessibility_faults, require, tab_in
from tests.chat_logs import a_nights_chat, classic_page

HOSTILE = "note </script><script>document.title='owned'</script>"
FIGHTERS = ["Aki", "Ben", "Mio", "Wolf", "Imp"]


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")

    def tosslog(*arguments):
        names = [str(folder / word) if word.endswith((".tosslog", ".html")) else word for word in arguments]
        assert run([names[0], "--lang", "en", *names[1:]]) == 0

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TOSSLOG_SEEDS", str(folder / "seeds"))
        tosslog("demo", "--keep", "demo.tosslog")
        for line in (HOSTILE, "set Ben mind=3 --about 38", "character Dragon power=1 speed=1 toughness=999 mind=999"):
            tosslog("record", "demo.tosslog", line)
        tosslog("export", "demo.tosslog", "demo.html")
        tosslog("export", "demo.tosslog", "gm.html", "--gm")
        for count in (1_500, 12_000):
            (folder / "log.html").write_text(classic_page(a_nights_chat(random.Random(1), count)), "utf-8")
            tosslog("import", "log.html", f"{count}.tosslog")
            tosslog("export", f"{count}.tosslog", f"{count}.html")
        for rules in ("3d6", "step"):
            tosslog("demo", "--rules", rules, "--keep", f"{rules}.tosslog")
        tosslog("export", "3d6.tosslog", "step.tosslog", "campaign.html", "--lang", "ja")
    return lambda name, anchor="": (folder / f"{name}.html").as_uri() + anchor


@pytest.fixture(scope="module", params=["chromium", "webkit"])
def any_tab(request):
    require(request.param)
    with tab_in(request.param) as tab:
        yield tab


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def visit(request, any_tab, pages):
    def visit(name="demo", anchor=""):
        any_tab.open(pages(name, anchor), request.param)
        any_tab.settle()
        assert any_tab.js("document.documentElement.scrollWidth") <= request.param[0]
        return any_tab

    yield visit
    assert any_tab.problems == []


in_chromium = pytest.mark.parametrize("any_tab", ["chromium"], indirect=True)


def card(who):
    return f'#sheets [data-who="{who}"]'


def current(tab):
    return int(tab.js("document.querySelector('article.current').id").rpartition("a")[2])


def wolf_is_as_the_story_has_it(tab):
    """And the action that the sheets are for is on the screen."""
    tab.settle()
    number, place = current(tab), tab.box("article.current")
    expected = next(value for since, value in ((46, 0), (42, 1), (38, 6), (15, 7), (0, 11)) if number >= since)
    return tab.text(f"{card('Wolf')} b") == f"{expected}/11" and place["bottom"] > 0 and place["top"] < 500


@pytest.mark.parametrize("key", ["Space", "PageDown"])
def test_the_sheets_follow_the_keyboards_scrolling_and_the_arrows_go_on_from_there(visit, key):
    tab, reached = visit(), []
    for _ in range(2):
        tab.press(key)
        assert wolf_is_as_the_story_has_it(tab)
        reached.append(current(tab))
    tab.press("ArrowRight")
    assert 12 < reached[0] < reached[1] < current(tab) <= reached[1] + 3


def test_the_sheets_follow_find_and_a_reload(visit):
    tab = visit(anchor="#a13")
    tab.js("window.find('Wolf counters')")
    tab.until("document.querySelector('#a38.current')")
    assert tab.text(f"{card('Wolf')} b") == "6/11"
    tab.js("scrollBy(0, 200)")
    tab.settle()
    tab.reload()
    assert wolf_is_as_the_story_has_it(tab)


def test_every_fighter_is_in_sight_the_changed_are_marked_and_tags_are_a_tap_away(visit):
    tab = visit(anchor="#a29")
    assert tab.js("document.title") == "The Wolf at the Mill"
    assert all(tab.in_sight(card(who)) for who in FIGHTERS)
    assert tab.js("[...document.querySelectorAll('#sheets .changed')].map((one) => one.dataset.who)") == ["Aki", "Imp"]
    assert (tab.text(f"{card('Imp')} em"), tab.text(f"{card('Imp')} b")) == ("-4", "0/4")
    tab.click(f"{card('Ben')} summary")
    assert "rook, analyst" in tab.text(card("Ben")) and tab.in_sight(f"{card('Ben')} p:last-child")
    tab.click("#previous")
    assert (current(tab), tab.text(f"{card('Imp')} b")) == (28, "4/4") and "analyst" in tab.text(card("Ben"))


def test_a_tall_action_starts_at_the_top_with_its_result_and_ruling_in_sight(visit):
    tab = visit(anchor="#a29")
    assert 0 <= tab.box("#a29")["top"] < 20
    assert tab.in_sight("#a29 .result") and tab.in_sight("#a29 .sequel")
    tab.click("#a29 summary")
    assert "Power 4 + half of 6 tosses" in tab.text("#a29") and "Chance of the dice" in tab.text("#a29")


def test_what_was_amended_is_struck_through_and_links_lead_both_ways(visit):
    tab = visit(anchor="#a40")
    assert [tab.style(f"#a40 {part}", "textDecorationLine") for part in (".first", ".result")] == ["line-through"] * 2
    assert tab.style("#a40 .result", "color") != tab.style("#a42 .result", "color")
    tab.click("#a40 .sequel a")
    assert current(tab) == 44
    tab = visit(anchor="#a38")
    tab.click("#a38 .sequel a")
    assert "The GM sets the sheet of Ben" in tab.text("article.current")
    tab = visit(anchor="#a31")
    tab.click("#a31 .first a")
    assert current(tab) == 29 and tab.in_sight("#a29")


def test_a_link_to_an_action_that_is_left_out_leads_to_the_next(visit):
    assert current(visit(anchor="#a14")) == 15


def test_a_roll_is_found_in_an_imported_log(visit):
    tab = visit("1500", "#a700")
    tab.click("#filter")
    for name, value in (("who", "Aki"), ("tab", "other"), ("sort", "roll")):
        tab.choose(f"select[name={name}]", value)
    found = []
    for _ in range(3):
        assert (tab.text(".current .tab"), tab.text(".current b")) == ("other", "Aki") and tab.in_sight(".current")
        found.append(current(tab))
        tab.click("#next")
    assert 700 <= found[0] < found[1] < found[2]
    assert tab.style(".current .first", "borderLeftColor") == "rgb(76, 175, 80)"
    looks = {
        tuple(tab.style(f".current {part}", name) for name in ("fontFamily", "fontWeight", "fontSize"))
        for part in (".tab", "code", ".result")
    }
    assert len(looks) == 3
    tab.click("#number")
    tab.press(*"1234", "Enter")
    assert current(tab) == 1234 and tab.in_sight("#a1234")
    tab.click("#previous")
    assert current(tab) == 1233


def test_a_long_log_lays_out_only_what_is_near_and_cuts_no_number_off(visit):
    tab = visit("12000", "#a11234")
    assert 0 <= tab.box("#a11234")["top"] < 20
    is_laid_out = "(one) => one.checkVisibility({contentVisibilityAuto: true})"
    assert 0 < tab.js(f"[...document.querySelectorAll('article')].filter({is_laid_out}).length") < 400
    number = tab.box("#a11234 .number")
    assert number["left"] >= 0 and number["right"] <= tab.box("#a11234 .first")["left"]
    assert tab.js("((box) => box.scrollWidth <= box.clientWidth)(document.querySelector('#number'))")
    tab.press("ArrowLeft", "ArrowLeft")
    assert current(tab) == 11232 and tab.in_sight("#a11232")
    tab.js("scrollBy(0, -30000)")
    tab.settle()
    assert current(tab) < 11000 and tab.in_sight(".current .first")


def test_the_panel_is_opaque_with_no_need_of_new_css(visit):
    tab = visit(anchor="#a29")
    assert tab.style("#dock", "backgroundColor") == "rgb(251, 249, 244)"
    assert not re.search(r"light-dark\(|color-mix\(|:has\(|&", tab.js("document.querySelector('style').textContent"))


def test_the_slider_has_a_name_and_room_for_a_thumb(visit):
    tab = visit(anchor="#a54")
    assert tab.js("document.querySelector('#slider').ariaLabel") == "Place in the story"
    assert all(tab.box(control)["height"] >= 44 for control in ("#slider", "#next", "#previous", "#number"))
    assert tab.text(f"{card('Dragon')} b") == "999/999" and tab.in_sight(f"{card('Dragon')} b")


def test_the_gms_page_says_so(visit):
    tab = visit("gm")
    assert "GM's copy" in tab.text(".whose") and tab.in_sight(".whose")


def test_a_campaigns_sheets_are_those_of_the_session_being_read(visit):
    tab = visit("campaign")
    tab.click('nav a[href="#s2a9"]')
    assert tab.js("[...document.querySelectorAll('#sheets .card')].map((one) => one.dataset.who)") == [
        "Aki",
        "Mio",
        "Drowned",
    ]


@in_chromium
def test_it_reads_without_javascript_and_prints_with_its_sheets(any_tab, pages):
    any_tab.open(pages("demo", "#a29"), (360, 700), java_script_enabled=False)
    any_tab.click("#a29 summary")
    assert "Power 4 + half" in any_tab.text("#a29") and not any_tab.page.locator("#dock").is_visible()
    assert "0/11" in any_tab.text('#final [data-who="Wolf"]')
    any_tab.open(pages("demo"), DESKTOP, color_scheme="dark")
    any_tab.page.emulate_media(media="print")
    assert not any_tab.page.locator("#dock").is_visible() and "rook, nimble" in any_tab.text("#final")
    assert any_tab.style("body", "color") == "rgb(36, 34, 30)"


@in_chromium
@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
@pytest.mark.parametrize("name", ["gm", "campaign", "1500"])
def test_an_accessibility_check_finds_nothing(any_tab, pages, name, size, scheme):
    any_tab.open(pages(name, "#a29"), size, color_scheme=scheme)
    any_tab.click("#filter")
    any_tab.js("document.querySelectorAll('.leaf:nth-child(n + 3)').forEach((leaf) => leaf.remove())")  # More alike.
    any_tab.js("document.querySelectorAll('article details').forEach((one) => (one.open = true))")
    assert accessibility_faults(any_tab.page) == []


def test_find_reaches_the_far_end_of_a_long_log(visit):
    tab = visit("12000")
    tab.until("!document.querySelector('.leaf:not(.ready)')")
    tab.js("window.find('#11987')")
    tab.until("document.querySelector('#a11987.current')")
