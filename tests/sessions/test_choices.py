"""The buttons by which a player acts."""

import re

import pytest

from sessions.telling.live.choices import Choices
from sessions.telling.wording import Wording


@pytest.fixture
def game(start):
    cast = "character Aki DX=12 hp=9", "character Ben DX=10 hp=9", "character Ogre DX=9 hp=9 --secret", "enter Ogre"
    return start("3d6", *cast, "player Mina Aki")


def tapping(game, *labels):
    view = game.view.for_player("Mina")
    choices = Choices(Wording("en", view.game), view, view.state(), "Mina")
    step = choices.step([])
    for label in labels:
        [button] = [button for group in step.groups for button in group.buttons if button.label.startswith(label)]
        step = choices.step(button.words)
    return step


def labels_of(step):
    return [button.label for group in step.groups for button in group.buttons]


def test_a_response_is_tapped_together_from_the_actions_that_can_be_answered(game):
    game("check Ben DX --faces 6,6,5", "check Ben DX --faces 3,3,3")
    assert labels_of(tapping(game, "respond", "DX", "In answer to")) == ["#7 Ben: DX check"]
    ready = tapping(game, "respond", "DX", "In answer to", "#7").ready
    assert (ready.command, ready.odds) == ("respond Aki DX --to 7", "success 74.1%")


def test_only_their_own_numbers_are_offered_to_lose(game):
    view = game.view.for_player("Mina")
    step = Choices(Wording("en", view.game), view, view.state(), "Mina").step(["roll", "Aki", "1d6", "--lose"])
    assert "Aki:hp" in labels_of(step) and all(label.startswith("Aki:") for label in labels_of(step))


def test_what_needs_a_hidden_sheet_is_sent_to_the_gm_at_once(game):
    assert "The GM has to record this" in tapping(game, "oppose", "DX", "Ogre").problem


@pytest.mark.parametrize(
    ("rules", "sheet"),
    [
        ("coin", "力=3 速度=3 強度=9 精神=9 固定=好戦的"),
        ("3d6", "DX=12 剣=14"),
        ("step", "ego=3 knack=2 empathy=1 xp=2"),
    ],
)
def test_no_button_on_a_japanese_page_is_in_english(start, rules, sheet):
    view = start(rules, f"character アキ {sheet}", f"character 狼 {sheet}", "player ミナ アキ").view.for_player("ミナ")
    choices, labels, to_tap = Choices(Wording("ja", view.game), view, view.state(), "ミナ"), set(), [[]]
    while to_tap:
        words = to_tap.pop()
        buttons = [button for group in choices.step(words).groups for button in group.buttons]
        labels.update(button.label for button in buttons)
        to_tap += [button.words for button in buttons[: 1 if words else None] if len(words) < 5]
    assert len(labels) > 8 and [label for label in labels if re.search("[a-z]{3}", label)] == []
