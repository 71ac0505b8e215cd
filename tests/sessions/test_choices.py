"""The buttons by which a player acts."""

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
