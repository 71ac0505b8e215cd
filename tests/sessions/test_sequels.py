import pytest

from sessions.reading.sequels import Fate, Sequel, sequels_from


@pytest.fixture
def game(start):
    return start("free", "character Aki HP=9/9", "roll Aki 1d6 --lose Aki:HP --faces 2", "roll Aki 1d6<={HP} --faces 6")


def test_an_action_knows_what_replaced_it_and_what_was_said_of_it(game):
    game(
        "ruling 3 fair enough", "set Aki HP+=1 --about 3 --why mercy", "amend 2 roll Aki 1d6+3 --lose Aki:HP --why slip"
    )
    assert sequels_from(game.view, 0) == {
        2: [Sequel(Fate.REPLACED, 6, "slip")],
        3: [Sequel(Fate.RULED, 4, "fair enough"), Sequel(Fate.SET, 5, "mercy"), Sequel(Fate.REPLAYED, 6)],
    }


def test_what_is_put_back_has_no_sequel_and_what_is_undone_leaves_none(game):
    game("amend 2 roll Aki 1d6+3 --lose Aki:HP", "undo", "ruling 3 hasty", "undo")
    assert sequels_from(game.view, 0) == {4: [Sequel(Fate.UNDONE, 5)], 6: [Sequel(Fate.UNDONE, 7)]}


def test_the_printed_story_marks_what_was_taken_back(game, tosslog):
    game("undo")
    assert "Taken back by #4" in tosslog("replay", game.path, "--to", 3).out
