"""Headless Chromium and WebKit behind one small interface, for the pages' tests and the README's pictures."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from glob import glob
from importlib.util import find_spec
from pathlib import Path

import pytest

PHONE, DESKTOP = (390, 720), (1280, 800)

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_PATIENCE = 20


def find_chromium():
    return os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None
    )


def require(engine):
    """Skips the test without that browser, unless TOSSLOG_NEEDS_BROWSER says that it must run."""
    is_here = {
        "chromium": find_chromium() and find_spec("playwright"),
        "webkit": shutil.which("WebKitWebDriver") and shutil.which("Xvfb") and find_spec("selenium"),
    }
    if not (is_here[engine] or os.environ.get("TOSSLOG_NEEDS_BROWSER")):
        pytest.skip(f"the pages' tests need {engine} and the `browser` extra")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        yield browser
        browser.close()


def accessibility_faults(page):
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    return [(violation["id"], violation["nodes"][0]["html"][:200]) for violation in violations]


class Tab:
    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not self.js(f"Boolean({condition})"):
            assert time.monotonic() < deadline, condition
            time.sleep(0.02)

    def settle(self):
        """Until any smooth scrolling has ended."""
        before = None
        while before != (before := self.js("scrollY")):
            time.sleep(0.15)

    def text(self, selector):
        return self.js(f"document.querySelector({selector!r}).innerText")

    def style(self, selector, name):
        return self.js(f"getComputedStyle(document.querySelector({selector!r})).{name}")

    def box(self, selector):
        return self.js(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def in_sight(self, selector):
        """Whether all of it is on the screen, with nothing over its top or its bottom."""
        return self.js(
            f"""((element, {{left, right, top, bottom}} = element.getBoundingClientRect()) =>
                bottom > top && left >= 0 && right <= innerWidth && [top + 2, bottom - 2].every((y) => {{
                    const found = document.elementFromPoint((left + right) / 2, y);
                    return element.contains(found) || found?.contains(element);
                }})
            )(document.querySelector({selector!r}))"""
        )


class ChromiumTab(Tab):
    def __init__(self, browser):
        self._browser, self.page, self.problems = browser, None, []

    def open(self, url, size, **options):
        if self.page:
            self.page.close()
        self.page = page = self._browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        page.on("pageerror", self.problems.append)
        page.on("console", lambda message: self.problems.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or self.problems.append(request.url))
        page.goto(url)

    def js(self, expression):
        return self.page.evaluate(expression)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, selector):
        self.page.locator(selector).first.click()

    def choose(self, selector, value):
        self.page.select_option(selector, value)

    def reload(self):
        self.page.reload()


class WebKitTab(Tab):
    def __init__(self, driver):
        self._driver, self.problems = driver, []

    def open(self, url, size):
        """In a frame, since its window cannot be as narrow as a phone."""
        frame = Path("frame.html").resolve()
        frame.write_text(f'<body style="margin:0"><iframe src="{url}" width={size[0]} height={size[1]} frameborder=0>')
        self._driver.get("about:blank")
        self._driver.get(frame.as_uri())
        self._enter_frame()

    def _enter_frame(self):
        self._driver.switch_to.default_content()
        self.js("frames[0].focus()")
        self._driver.switch_to.frame(0)
        self.until("document.readyState === 'complete'")

    def js(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def press(self, *keys):
        from selenium.webdriver import ActionChains, Keys

        names = {"ArrowRight": Keys.RIGHT, "ArrowLeft": Keys.LEFT, "PageDown": Keys.PAGE_DOWN, "Enter": Keys.ENTER}
        ActionChains(self._driver).send_keys(*({**names, "Space": " "}.get(key, key) for key in keys)).perform()

    def click(self, selector):
        self._driver.find_element("css selector", selector).click()

    def choose(self, selector, value):
        from selenium.webdriver.support.select import Select

        Select(self._driver.find_element("css selector", selector)).select_by_value(value)

    def reload(self):
        self.js("(window.isOld = true) && location.reload()")
        time.sleep(0.3)
        self._enter_frame()
        self.until("!window.isOld")


@contextmanager
def _screen():
    """WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    from selenium import webdriver

    with _screen() as display:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0]
        options.add_argument("--automation")
        environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(1400, 1000)
            yield driver


@contextmanager
def tab_in(engine):
    with chromium() if engine == "chromium" else webkit() as browser:
        yield ChromiumTab(browser) if engine == "chromium" else WebKitTab(browser)
