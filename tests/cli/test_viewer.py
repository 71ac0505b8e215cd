import pytest

pytest.importorskip("pexpect", reason="the viewer's tests need a POSIX pseudo-terminal")

from cli.viewer.screen import Screen
from sessions.telling.layout import width
from sessions.telling.wording import Wording
from tests.support import AKI, fighter
from tests.terminal import Terminal


@pytest.fixture
def viewer(tosslog):
    tosslog("demo", "--keep", "demo.tosslog")
    with Terminal("replay", "demo.tosslog") as terminal:
        terminal.wait_for("q quit")
        yield terminal


def test_it_steps_by_action_event_round_and_scene(viewer):
    steps = [
        ("right", "2"),
        ("pagedown", "6"),
        ("]", "12"),
        ("]", "25"),
        ("right", "26"),
        ("down", "27.1"),
        ("up", "26"),
    ]
    for key, place in [*steps, ("[", "25"), ("pageup", "12"), ("left", "11"), ("end", "51"), ("home", "0")]:
        viewer.press(key)
        viewer.wait_for(f"#{place} / 51")
    viewer.press("q")
    assert viewer.finish() == 0


def test_it_jumps_searches_explains_and_shows_what_changed(viewer):
    viewer.press("g", "29", "enter")
    viewer.wait_for("0/4 -4")
    assert "Aki *  confusion" in viewer.text and "Order: Wolf → Aki" in viewer.text
    viewer.press("e")
    viewer.wait_for("What happened, and why")
    viewer.press("escape")
    viewer.wait_for("e explain")
    viewer.press("/", "something IS pushing", "enter")
    viewer.wait_for("#8 / 51")
    viewer.press("/", "dragon", "enter")
    viewer.wait_for("Not found: dragon")


def test_it_plays_by_itself_and_survives_resizing(viewer):
    viewer.press(" ", "+", "+", "+", "+")
    viewer.wait_for("playing ×16")
    viewer.wait_for("#6 Scene")
    viewer.resize(8, 20)
    viewer.resize(40, 140)
    viewer.press(" ", "g", "29", "enter")
    viewer.wait_for("power 4, speed 4, weapon 1")


def test_it_follows_a_game_and_shows_no_secret(start):
    game = start("coin", AKI)
    with Terminal("replay", game.path, "--follow") as terminal:
        terminal.wait_for("#1 / 1  following")
        game("note --secret MARKER", "mental Aki --faces TTH")
        terminal.wait_for("5/8 -3")
        terminal.press("/", "MARKER", "enter")
        terminal.wait_for("Not found")
        assert "Note" not in terminal.raw


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (30, 6), (200, 60)])
def test_every_screen_fits(start, columns, rows):
    game = start("coin", fighter("とても長い名前のゴブリン", "count=12"), f"note {'長い文。' * 300}", "scene battle")
    viewer = Screen(Wording("ja", game.view.game), game.view, 0, None, follow=False, colour=False)
    for key in ("home", "right", "right", "right", "up", "c-i", "e", "down"):
        viewer.press(key)
        lines = "".join(text for _, text in viewer.draw(columns, rows)).split("\n")
        assert len(lines) == rows and max(map(width, lines)) <= columns


def test_it_tells_the_story_and_on_request_the_working_and_marks_what_was_taken_back(viewer):
    viewer.press("g", "42", "enter")
    viewer.wait_for("HHHH => success")
    assert "Replaced by #44" in viewer.text and "#41" not in viewer.text and "No toss is needed" not in viewer.text
    viewer.press("d")
    viewer.wait_for("No toss is needed")
    assert "Replaced by #44" in viewer.text and "#41 Next" in viewer.text
