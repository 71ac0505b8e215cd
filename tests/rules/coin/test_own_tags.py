"""A table's own tags, the surroundings, and the house rules on trust and cover."""

from tests.support import AKI, WOLF, fighter


def test_the_surroundings_count_for_everyone_in_their_fields_and_leave_the_turn_alone(start):
    game = start("coin", AKI, WOLF, "define dark --slot system --need 1 --in firearms", "scene battle", "next")
    game("system dark")
    assert (game.board["environment"], game.board["turn"]) == ("dark", ["Aki"])
    assert [game.odds(f"do Aki {field}").results["success"] for field in ("firearms", "force")] == [0.25, 0.5]
    assert game.odds("do Wolf firearms").results["success"] == 0.125
    game.refuses("set Aki fate=dark", "wrong-slot")
    game("system none")
    assert game.odds("do Aki firearms").results["success"] == 0.5


def test_an_own_tag_lowers_the_need_or_gives_spare_coins(start):
    game = start("coin", AKI, "define blessed --slot fate --spare 2", "define sure --slot variable --need -1")
    game("set Aki fate=blessed")
    assert game.odds("do Aki force").results["success"] == 0.875
    game("tag Aki sure")
    assert game.odds("do Aki force").results == {"success": 1}
    game.refuses("define idle --slot fate --in force", "in-needs-effect")


def test_trust_once_gives_again_only_after_leaving_the_slot(start):
    game = start("coin", AKI, fighter("Ben", "variable=trust"), house=["trust=once"])
    game("do Aki force --faces T --choose trust=no", "do Aki force --faces TT", "do Aki force --faces T")
    game("tag Ben trust", "do Aki force --faces T", "tag Ben focus", "set Ben variable=trust")
    assert game("do Aki force --faces TH")["result"] == "success"


def test_anyone_but_the_attacker_may_cover_under_the_house_rule(start):
    game = start("coin", AKI, WOLF, fighter("Ben"), house=["cover=anyone"])
    question = game.asks("attack Aki force Wolf --faces HHHH --choose assist=no --choose react=none")
    assert (question["key"], question["options"]) == ("cover", ["none", "Ben"])
