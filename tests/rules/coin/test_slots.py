import pytest

from tests.support import fighter


@pytest.fixture
def game(start):
    return start("coin", fighter("A"), fighter("X", "side=foes"))


@pytest.mark.parametrize("sticky", ["flight", "confusion", "apathy"])
def test_a_sticky_tag_leaves_on_two_heads(game, sticky):
    game(f"tag A {sticky}")
    assert (game("tag A focus --faces HT")["result"], game["A"]["variable"]) == ("fail", sticky)
    assert (game("tag A focus --faces HH")["result"], game["A"]["variable"]) == ("success", "focus")


@pytest.mark.parametrize(
    ("faces", "result"),
    [("TT H", "success"), ("TT TH", "fail"), ("HH TT H", "fail"), ("HH TT TH", "success"), ("HH HH H", "success")],
)
def test_the_rewriter_tosses_first_unless_only_the_owner_has_strong_will(game, faces, result):
    assert (game(f"retag X A focus --faces {faces}")["result"], game["X"]["mind"]) == (result, 9)


def test_the_gm_pays_nothing_and_a_sticky_tag_still_resists(game):
    assert game("tag A confusion", "retag GM A focus --choose A:will=no --faces H HT")["result"] == "fail"


def test_blocked_slots_refuse_tags(game):
    game("set A fixed+=emotionless,optimist")
    for line in ("tag A focus", "retag GM A focus", "set A fate=hollow", fighter("C", "fixed=optimist fate=hollow")):
        assert game.refuses(line, "slot-blocked")


def test_a_tag_belongs_to_its_slot(game):
    assert game.refuses("tag A lucky", "wrong-slot")
    assert game.refuses("tag A resonance", "tag-needs-name")
    assert game.refuses("tag A resonance:A", "tag-names-owner")
    assert "Did you mean: courage" in game.refuses("tag A corage", "unknown")


def test_a_table_defines_its_own_tags(game):
    game("define 狩人 --slot fixed --selects senses", "define Smug --slot variable", "set A fixed=狩人", "tag A smug")
    assert (game("do A senses --faces H")["result"], game["A"]["variable"]) == ("success", "Smug")
    game.refuses("define 勇気 --slot variable", "tag-taken")
    game.refuses("define odd --slot fate --selects force", "only-fixed-selects")


def test_numbers_stay_between_zero_and_their_maximum(game):
    game("set A toughness=99 mind-=99 power-=9")
    assert [game["A"][key] for key in ("toughness", "mind", "power", "down")] == [10, 0, 0, True]
    game("set A toughness=20 max_toughness=15")
    assert game["A"]["toughness"] == 15
    game.refuses("character B power=1 speed=1 toughness=0 mind=1", "too-low")
    assert "needs mind" in game.refuses("character B power=1 speed=1 toughness=1", "missing-keys")
