"""The manual's examples are run.

In a `console` block, each `$ tosslog` line must print the lines under it, where `...` stands for any lines.
A `tosslog` block is table commands, recorded to the page's latest new session.
"""

import re
import shlex
from pathlib import Path

import pytest

from cli.main import VERBS
from rules import limits
from rules.games import GAMES, load_game
from sessions.codec import EVENTS
from tests.chat_logs import classic_page
from tests.support import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
ROOM = [
    ("main", "Aki", "2d6+1 (2D6+1) ＞ 7[3,4]+1 ＞ 8"),
    ("main", "Ben", "2d6+1 (2D6+1) ＞ 5[1,4]+1 ＞ 9"),
    ("main", "Aki", "CCB<=60 (1D100<=60) ＞ 4 ＞ 決定的成功"),
    ("main", "system", "[ Aki ] HP : 10 → 8"),
    ("handout", "KP", "You are the culprit."),
]


def read(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def steady(text):
    """Without what differs from run to run."""
    return re.sub(r"[0-9a-f]{32,}|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", "*", text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_the_page_shows_and_the_links_lead_somewhere(tosslog, monkeypatch, page):
    text, session = page.read_text("utf-8"), None
    monkeypatch.setenv("TOSSLOG_LANG", "ja" if page.name.endswith(".ja.md") else "en")
    Path("room.html").write_text(classic_page(ROOM), "utf-8")
    for kind, block in re.findall(r"^```(console|tosslog)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        if kind == "tosslog":
            tosslog("record", session, "--defaults", stdin=block)
            continue
        for command, shown in re.findall(r"^\$ tosslog (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            arguments = shlex.split(command)
            session = arguments[1] if arguments[0] == "new" else session
            ran = tosslog(*arguments, status=None if shown else 0)
            pattern = "(?:.*\n)*?".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", steady(shown or "...\n"))))
            assert re.fullmatch(pattern, steady(ran.out + ran.err)), f"{command}\n{ran.out}{ran.err}"
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("rules", GAMES)
def test_every_command_option_question_and_house_rule_is_in_the_manual(rules):
    game = load_game(rules)
    manual = read("commands.md") + ("" if rules == "free" else read(f"{rules}.md"))
    commands, japanese = game.commands.values(), game.catalogue.entries("ja")
    names = [
        *(f"`{command.name}" for command in commands),
        *(japanese[f"name.command.{name}"].split()[0] for name in game.commands),
    ]
    names += [
        *(option for command in commands for option in command.signature.options),
        *game.questions,
        *game.house.defaults(),
    ]
    assert [name for name in (*names, *(f"`{verb}" for verb in VERBS)) if name not in manual] == []


def test_every_event_and_limit_is_in_the_manual():
    assert [wire for wire in EVENTS if f"`{wire}`" not in read("file-format.md")] == []
    assert [
        name for name, limit in vars(limits).items() if name.isupper() and f"{limit:,}" not in read("limits.md")
    ] == []
