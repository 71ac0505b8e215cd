"""Makes the README's pictures again: `python -m tests.pictures`. It needs Chromium and the `browser` extra."""

import os
import tempfile
from base64 import b64encode
from html import escape
from pathlib import Path

from cli.main import run
from tests.browser import DESKTOP, PHONE, chromium
from tests.serving import served
from tests.terminal import ROOT, Terminal

IMAGES = ROOT / "docs" / "images"
COLOURS = {"red": "#f29191", "green": "#74cf92", "brown": "#e8bf4a", "blue": "#83b5f2", "magenta": "#d9a0e8"}
COLOURS |= {"cyan": "#79d2d8", "brightblack": "#9a9aa3"}
INK, PAPER = "#e8e6e0", "#1b1b1f"


def screen_as_html(screen):
    def cell(character, next_character):
        ink = COLOURS.get(character.fg, INK)
        style = f"color:{PAPER};background:{ink}" if character.reverse else f"color:{ink}"
        style += f";width:{1 if next_character.data else 2}ch;font-weight:{700 if character.bold else 400}"
        return f'<span style="{style}">{escape(character.data)}</span>' if character.data else ""

    rows = (screen.buffer[row] for row in range(screen.lines))
    lines = "\n".join("".join(cell(row[x], row[x + 1]) for x in range(screen.columns)) for row in rows)
    style = f"display:inline-block;margin:0;padding:12px;background:{PAPER};font:14px/18px 'DejaVu Sans Mono',monospace"
    return (
        f'<style>span{{display:inline-block;height:18px;vertical-align:top}}</style><pre style="{style}">{lines}</pre>'
    )


def picture(browser, url, width, scheme, anchor):
    page = browser.new_page(viewport={"width": width, "height": PHONE[1]}, color_scheme=scheme)
    page.goto(url + anchor)
    if width > PHONE[0]:
        page.click("#a29 summary")
    return page.screenshot()


def side_by_side(browser, pictures, name):
    page = browser.new_page(viewport={"width": 2000, "height": 900})
    images = (
        f'<img style="border:1px solid #888" src="data:image/png;base64,{b64encode(one).decode()}">' for one in pictures
    )
    page.set_content(f'<div style="display:inline-flex;gap:12px">{"".join(images)}</div>')
    page.locator("div").screenshot(path=IMAGES / name)


_SCENES = {
    "en": """character Aki power=3 speed=5 toughness=10 mind=8 fixed=belligerent variable=courage
        character Ben power=3 speed=2 toughness=12 mind=8 fixed=rook
        character Wolf power=2 speed=4 toughness=9 mind=4 side=foes
        character Ogre power=6 speed=1 toughness=20 mind=8 side=foes --secret
        player Mina Aki
        enter Ogre
        scene battle At the gate
        say GM Something big is behind the wolf.
        note --for Mina You know this smell.""",
    "ja": """キャラ アキ 力=3 速度=5 強度=10 精神=8 固定=好戦的 可変=勇気
        キャラ ベン 力=3 速度=2 強度=12 精神=8 固定=rook
        キャラ 狼 力=2 速度=4 強度=9 精神=4 陣営=敵
        キャラ 鬼 力=6 速度=1 強度=20 精神=8 陣営=敵 --秘密
        プレイヤー ミナ アキ
        登場 鬼
        シーン 戦闘 城門にて
        発言 GM 狼の後ろに、大きな影が見える。
        メモ --宛先 ミナ この匂いには覚えがある。""",
}
_TAPS = {"en": ("attack", "force", "Wolf"), "ja": ("攻撃", "威力", "狼")}


def phones(browser, session, language):
    script = session.with_suffix(".txt")
    script.write_text(_SCENES[language], "utf-8")
    run(["new", str(session), "--rules", "coin", "--title", "The gate" if language == "en" else "城門の狼"])
    run(["record", str(session), "--script", str(script)])
    with served(session) as server:
        page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, locale=language)
        page.goto(*server.seats.values())
        command, field, target = (f"#steps button:has-text('{words}')" for words in _TAPS[language])
        for taps in ((command, field), (target, "#steps .go")):
            for selector in taps:
                page.click(selector)
            page.wait_for_timeout(600)
            yield page.screenshot()
        run(["record", str(session), "--defaults", "answer", "no"])
        page.emulate_media(color_scheme="dark")
        page.click("article.roll summary")
        page.wait_for_timeout(600)
        page.evaluate("document.querySelector('article.roll').scrollIntoView()")
        yield page.screenshot()


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["TOSSLOG_SEEDS"] = folder
        for language, last_key in (("en", "q quit"), ("ja", "q 終了")):
            session, export = Path(folder, f"{language}.tosslog"), Path(folder, f"{language}.html")
            run(["demo", "--keep", str(session), "--json", "--lang", language])
            run(["export", str(session), str(export), "--lang", language])
            views = ((DESKTOP[0] * 3 // 4, "light", "#a28"), (PHONE[0], "dark", "#a29"))
            side_by_side(browser, [picture(browser, export.as_uri(), *view) for view in views], f"page.{language}.png")
            side_by_side(
                browser,
                list(phones(browser, Path(folder, f"live.{language}.tosslog"), language)),
                f"phones.{language}.png",
            )
            with Terminal("replay", session, "--from", 29, "--lang", language, rows=28, columns=104) as terminal:
                terminal.wait_for(last_key)
                page = browser.new_page()
                page.set_content(screen_as_html(terminal.screen))
            page.locator("pre").screenshot(path=IMAGES / f"viewer.{language}.png")


if __name__ == "__main__":
    main()
