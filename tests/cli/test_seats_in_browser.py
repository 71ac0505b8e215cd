"""The players' pages, on phones."""

import re
import shutil
import time
from pathlib import Path

import pytest

from tests.browser import PHONE, WebKitTab, accessibility_faults, chromium, require, webkit
from tests.serving import Device, Served, record, served
from tests.support import fighter, spawn

SLEEP = """(asleep) => {
    Object.defineProperty(document, "hidden", {value: asleep, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def browser():
    require("chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    contexts, problems = [], []

    def phone(link, locale="en-GB", **options):
        contexts.append(browser.new_context(viewport={"width": PHONE[0], "height": PHONE[1]}, locale=locale, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda message: "Failed to load" in message.text or problems.append(message.text))
        page.on(
            "request", lambda request: re.match("http://127.0.0.1|blob:", request.url) or problems.append(request.url)
        )
        page.goto(link)
        connected(page)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def game(start):
    sure = "variable=fighting-spirit"
    return start(
        "coin",
        fighter("Aki", f"speed=9 toughness=90 {sure}"),
        fighter("ベン", f"speed=5 toughness=90 {sure}"),
        fighter("Ogre", "speed=1 toughness=8 weapon=1 side=foes --secret"),
        "player Mina Aki",
        "player Ren ベン",
        title="The gate",
    )


def connected(page):
    page.wait_for_selector("#status:empty", state="attached")


def tap(page, selector):
    page.wait_for_selector("body:not(.busy)")
    page.locator(selector).first.click()


def say(page, text, button="say"):
    page.fill("#said", text)
    tap(page, f"button[value={button}]")


def alarms(page):
    return page.locator("#alarms p").all_inner_texts()


def saved(page, link):
    page.evaluate("document.querySelector('#menu').open = true")
    with page.expect_download() as download:
        page.click(link)
    download.value.save_as(download.value.suggested_filename)
    return download.value.suggested_filename


class Fight:
    """The GM at the console, and each player's phone."""

    def __init__(self, game, console, phones):
        self.game, self.console, self.phones = game, console, phones

    def state(self):
        return self.game.recorder.state()

    def after(self, move):
        """Makes the move, and waits until it and any shake are on record."""
        self.state()
        end, deadline = self.game.view.end, time.monotonic() + 30
        move()
        while self.game.recorder.open_shake() or self.game.view.end == end:
            assert time.monotonic() < deadline, self.console.text
            self.phones["Aki"].wait_for_timeout(20)

    def gm(self, line):
        self.after(lambda: self.console.press(line, "enter"))
        self.console.wait_for(f"#{self.game.view.last} |")

    def answer_questions(self):
        while waiting := self.game.view.waiting():
            if page := self.phones.get(waiting.question.who):
                button = f'#prompt button[data-command$="--to {waiting.question_id}"]'
                self.after(lambda page=page, button=button: tap(page, button))
            else:
                self.after(lambda waiting=waiting: self.answer_at_the_console(waiting))

    def answer_at_the_console(self, waiting):
        """By its id, which works at the question as at the prompt."""
        self.console.press(f"answer {waiting.question.default} --to {waiting.question_id}", "enter")

    def take_turn(self):
        [who] = self.state().board.turn
        if page := self.phones.get(who):
            for words in ("attack", "force", "Ogre") if who == "Aki" else ("攻撃", "威力", "Ogre"):
                tap(page, f"#steps button:text-is('{words}')")
            assert page.locator("#steps .go small").count() == 0  # The odds rest on the hidden sheet.
            self.after(lambda: page.locator("#steps .go").dblclick())
        else:
            self.gm("attack Ogre force Aki --choose assist=no")
        self.answer_questions()


def test_a_whole_fight_from_two_phones_and_the_console(game, phone, tosslog):
    pytest.importorskip("pexpect")
    from tests.terminal import Terminal

    server = Served(game.path)
    try:
        with Terminal("record", game.path, rows=50, columns=120) as console:
            console.wait_for("#5 |")
            mina, ren, table = phone(server.seats["Mina"]), phone(server.seats["Ren"], "ja-JP"), phone(server.table)
            fight = Fight(game, console, {"Aki": mina, "ベン": ren})
            assert "Ogre" not in mina.content()
            for line in ("enter Ogre", "scene battle At the gate"):
                fight.gm(line)
            fight.after(lambda: say(mina, "<b>Stand back!</b>"))
            console.wait_for("Aki: <b>Stand back!</b>  [Mina]")
            fight.take_turn()

            ren.evaluate(SLEEP, True)
            for line in ("note --for Ren It limps", "next"):
                fight.gm(line)
            ren.evaluate(SLEEP, False)
            ren.wait_for_selector(".whisper:has-text('It limps')")
            fight.take_turn()

            assert server.kill() == ""
            mina.wait_for_selector("#status:has-text('Connecting')")
            fight.gm("say GM While the server was down")
            server = Served(game.path, port=server.port)
            for page in (mina, ren, table):
                page.wait_for_selector("article:has-text('While the server was down')")
            while not fight.state().sheets["Ogre"].is_down():
                fight.gm("next")
                fight.take_turn()
            fight.gm("reveal")

            for page in (mina, ren, table):
                page.wait_for_selector('[data-who="Ogre"]:has-text("DOWN"), [data-who="Ogre"]:has-text("行動不能")')
                assert alarms(page) == [] and "/8" not in page.inner_text('[data-who="Ogre"]')
            assert "It limps" not in mina.content() + table.content() and table.locator("aside button").count() == 0
            assert mina.locator("article:has-text('<b>Stand back!</b>')").count() == 1
            tap(mina, "article.roll summary")
            mina.wait_for_selector(".working:has-text('shaken by Mina')")
            copy, kept = saved(ren, "a[href$=tosslog]"), saved(ren, "#list")
    finally:
        assert server.kill() == ""
    audited = tosslog("audit", copy, "--witness", kept, "--json").json
    assert {finding["kind"] for finding in audited["findings"]} == {"withheld"}
    assert audited["witnessed_faces"] == audited["proved_faces"] > 0
    commands = [(action.declared.command, action.declared.by) for action in game.view.actions(9)]
    assert commands.count(("attack", "Mina")) + commands.count(("attack", "Ren")) + commands.count(
        ("attack", None)
    ) == (commands.count(("next", None)) + 1)


def test_buttons_have_their_odds_and_the_page_passes_an_accessibility_check(game, phone):
    game("scene battle")
    with served(game.path) as server:
        page = phone(server.seats["Mina"], color_scheme="dark", bypass_csp=True)
        for words in ("attack", "force"):
            tap(page, f"#steps button:text-is('{words}')")
        page.wait_for_selector("#steps button:has-text('success 100.0% · ベン toughness -1.5')")
        assert accessibility_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


def test_a_table_that_tosses_its_own_coins_taps_them_in(start, phone):
    game = start("coin", fighter("Aki"), "player Mina Aki", "always Aki assist=no", dice="table")
    with served(game.path) as server:
        page = phone(server.seats["Mina"])
        for selector in ("#act", "#steps button:text-is('do')", "#steps button:has-text('dodge')", "#steps .go"):
            tap(page, selector)
        for selector in ("[data-face=H]", "[data-face=H]", "#prompt .go"):
            tap(page, selector)
        page.wait_for_selector("#a4 .result.good")


def test_a_phone_that_lost_its_reply_tries_again_and_records_once(game, phone):
    with served(game.path) as server:
        page = phone(server.seats["Mina"])
        page.route("**/record", lambda route: (route.fetch(), route.abort()), times=1)
        say(page, "once")
        page.wait_for_function("() => document.querySelector('#said').value === ''")
        assert page.locator("article.talk").count() == 1 and page.inner_text("#problem") == ""


def test_a_phone_says_if_its_shake_was_passed_over_and_still_says_so_after_a_reload(game, phone, tosslog):
    with served(game.path) as server:
        page = phone(server.seats["Mina"])
        page.route("**/record", lambda route: route.fulfill(json={"status": "done"}))  # As a cheating server would.
        game_over = time.monotonic() + 30
        with spawn("record", game.path, "roll GM 2d6") as recording:
            while recording.poll() is None and time.monotonic() < game_over:
                page.wait_for_timeout(20)
        page.wait_for_selector("#alarms p:has-text('Your shake for #6 was passed over')")
        page.wait_for_selector("#a6 .chip:text('unshaken')")
        page.reload()
        assert len(alarms(page)) == 1
        findings = tosslog("audit", game.path, "--witness", saved(page, "#list"), "--json").json["findings"]
        assert "witness" in [finding["kind"] for finding in findings]
        tap(page, "#alarms button")
        assert alarms(page) == []


def test_a_phone_that_was_too_slow_accuses_nobody(game, phone):
    with served(game.path) as server:
        page = phone(server.seats["Mina"])
        with spawn("record", game.path, "roll GM 2d6") as recording:
            page.route("**/record", lambda route: (recording.wait(), route.continue_()))
            page.wait_for_selector("#alarms p.mild:has-text('may have come too late')")
        assert len(alarms(page)) == 1


def test_a_phone_says_if_another_device_has_its_seat_or_shook_in_its_name(game, phone):
    with served(game.path) as server:
        page = phone(server.seats["Mina"])
        page.evaluate(SLEEP, True)
        with Device(server.seats["Mina"]):
            record(server.seats["Ren"], "roll ベン 2d6")
            page.evaluate(SLEEP, False)
            page.wait_for_selector("#alarms p:has-text('Another device is using your seat')")
            page.wait_for_selector("#alarms p:has-text('#6 did not come from this device')")


@pytest.mark.parametrize(("more", "told"), [(0, "rolled back"), (3, "rewritten")])
def test_a_phone_says_if_the_record_is_no_longer_what_it_saw(game, phone, tosslog, more, told):
    shutil.copyfile(game.path, "served.tosslog")
    with served("served.tosslog") as server:
        page = phone(server.seats["Mina"])
        say(page, "seen")
        page.wait_for_selector("#a6")
    Path("served.tosslog").write_bytes(game.path.read_bytes())
    tosslog("record", "served.tosslog", stdin="say Aki other\n" * more)
    with served("served.tosslog", port=server.port):
        page.wait_for_selector(f"#alarms p:has-text('{told}')")
        assert "seen" not in page.inner_text("#story")
        tosslog("audit", "served.tosslog", "--witness", saved(page, "#list"), status=1)


def test_a_phone_whose_link_was_replaced_says_so(game, phone):
    with served(game.path) as server:
        page = phone(server.seats["Mina"])
    with served(game.path, "--replace", "Mina", port=server.port):
        page.wait_for_selector("#status:has-text('no longer works')")


def test_webkit_acts_shakes_and_keeps_its_list_too(game):
    require("webkit")
    with served(game.path) as server, webkit() as driver:
        driver.get(server.seats["Mina"])
        tab = WebKitTab(driver)
        tab.until("document.querySelector('#speaker option') && !document.querySelector('#status').textContent")
        tab.click("#said")
        tab.press(*"2d6")
        tab.click("button[value=roll]")
        tab.until("document.querySelector('#a6 .result') && !document.querySelector('#a6 .chip')")
        assert game.recorder.state() and game.last.events[2].value in tab.js("witness.list()")
