import os
from importlib.util import find_spec

import pytest

from tests.browser import chromium, find_chromium

pytestmark = pytest.mark.skipif(
    not (find_chromium() and find_spec("playwright")) and not os.environ.get("TOSSLOG_NEEDS_BROWSER"),
    reason="the page's browser tests need Chromium on PATH (or in CHROMIUM) and the `browser` extra",
)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tosslog, tmp_path):
    tosslog("demo", "--keep", "demo.tosslog")
    tosslog("record", "demo.tosslog", "note </script><script>document.title='owned'</script>")
    tosslog("export", "demo.tosslog", "demo.html")
    problems = []

    def visit(anchor="", **options):
        page = browser.new_page(**options)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
        page.goto((tmp_path / "demo.html").as_uri() + anchor)
        return page

    yield visit
    assert problems == []


def toughness(page, who):
    return page.locator(f'#sheets [data-who="{who}"] b').first.inner_text()


def test_the_sheets_follow_links_keys_and_the_scrubber(visit):
    page = visit("#a28")
    assert (toughness(page, "Imp"), page.title()) == ("4/4", "The Wolf at the Mill")
    page.keyboard.press("ArrowRight")
    assert (toughness(page, "Imp"), page.locator("article.current").get_attribute("id")) == ("0/4", "a29")
    page.keyboard.press("ArrowLeft")
    assert toughness(page, "Imp") == "4/4"
    page.locator("#scrubber input").fill("2")
    assert page.locator("#sheets h3").all_inner_texts() == ["Aki", "Ben"]
    page.locator('a[href="#a46"]').click()
    assert toughness(page, "Wolf") == "0/11"


def test_it_reads_on_a_phone_with_and_without_javascript(visit):
    for script in (True, False):
        page = visit("#a29", viewport={"width": 360, "height": 700}, java_script_enabled=script)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("#a29 .coin").first.is_visible()
        assert page.locator("#scrubber").is_visible() == script
    assert (toughness(page, "Wolf"), page.locator("figure").count()) == ("0/11", 5)
