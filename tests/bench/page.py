"""The exported page in a browser, at a phone's size: opening it, and stepping through it."""

import os
import random
import statistics
import time

from tests.bench.measure import TOSSLOG, duration, fresh, process, row, session, table
from tests.browser import PHONE, tab_in
from tests.chat_logs import a_nights_chat, classic_page

# From the press of the button until the browser has laid out the result. The longer moves are the slider's.
_STEPS = """[...Array(200)].map((_, count) => {
    const slider = document.querySelector("#slider"), next = document.querySelector("#next");
    const began = performance.now();
    if (count % 10) next.click();
    else (slider.value = (count * 7919) % slider.max), slider.dispatchEvent(new Event("input"));
    document.documentElement.getBoundingClientRect();
    return (performance.now() - began) / 1000;
})"""


def run(folder):
    log, imported = folder / "night.html", fresh(folder)
    log.write_text(classic_page(a_nights_chat(random.Random(3), 12_000)), "utf-8")
    process(TOSSLOG, "import", log, imported)()
    sources = {
        "12,000 imported messages": imported,
        "A coin battle of 20,000 events": session(folder, "coin", 20_000).path,
    }
    pages = {name: folder / f"page{index}.html" for index, name in enumerate(sources)}
    for name, source in sources.items():
        process(TOSSLOG, "export", source, pages[name], "--lang", "ja")()
    os.chdir(folder)
    table("Page", "Size", "Engine", "Opening", "Median step", "Slowest step", "Slowest jump")
    for engine in ("chromium", "webkit"):
        with tab_in(engine) as tab:
            for name, page in pages.items():
                opening = statistics.median(_opening(tab, page) for _ in range(5))
                moves = tab.js(_STEPS)
                steps = [seconds for count, seconds in enumerate(moves) if count % 10]
                times = opening, statistics.median(steps), max(steps), max(moves[::10])
                row(name, f"{page.stat().st_size / 1e6:.1f} MB", engine, *map(duration, times))
    os.chdir(folder.parent)


def _opening(tab, page):
    began = time.perf_counter()
    tab.open(f"{page.as_uri()}#a1000", PHONE)
    tab.until("document.body.classList.contains('live')")
    return time.perf_counter() - began
