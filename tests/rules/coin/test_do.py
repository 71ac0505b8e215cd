import pytest

from tests.support import fighter

SELECTS = {
    "belligerent": "force firearms",
    "rook": "force agility",
    "nimble": "parry dodge",
    "keen": "dodge senses",
    "perfectionist": "precision knowledge",
    "tinkerer": "knowledge machines",
    "sociable": "psychology senses",
    "erudite": "precision knowledge",
    "analyst": "parry psychology",
    "calm": "precision psychology",
    "deft": "precision machines first-aid",
}
FIELDS = "force agility firearms parry dodge precision machines psychology senses knowledge first-aid"


def coins_tossed(game, line):
    """The number of coins that the first toss asks for."""
    count = game.asks(line)["count"]
    game("undo")
    return count


def fields_needing_one(game):
    return {field for field in FIELDS.split() if coins_tossed(game, f"do A {field}") == 1}


@pytest.mark.parametrize(("tag", "fields"), SELECTS.items())
def test_a_fixed_tag_selects_just_its_fields(start, tag, fields):
    assert fields_needing_one(start("coin", fighter("A", f"fixed={tag}"), dice="table")) == set(fields.split())


@pytest.mark.parametrize(
    ("tag", "fields"),
    [
        ("fighting-spirit", "force firearms"),
        ("compassion", "parry psychology first-aid"),
        ("focus", "dodge machines first-aid"),
        ("flight", "dodge"),
    ],
)
def test_a_variable_tag_eases_just_its_fields(start, tag, fields):
    game = start("coin", fighter("A", f"fixed=none variable={tag}"), dice="table")
    assert fields_needing_one(game) == set(fields.split())


@pytest.mark.parametrize(
    ("slots", "do", "attack"),
    [("variable=confusion", 2, 2), ("fate=hollow", 2, 2), ("variable=flight", 1, 2), ("variable=bloodlust", 1, 2)],
)
def test_some_tags_raise_the_need_always_and_some_only_to_attack(start, slots, do, attack):
    game = start("coin", fighter("A", slots), fighter("B"), dice="table")
    assert [coins_tossed(game, line) for line in ("do A force", "attack A force B")] == [do, attack]


def test_lucky_and_courage_each_add_a_coin_for_the_same_need(start):
    game = start("coin", fighter("A", "fixed=rook,lucky variable=courage"))
    assert game("do A force --faces TTH")["result"] == "success"
    assert game("do A force --hard --faces TTTH")["result"] == "fail"
    assert "needs 2 heads in force: 1 as rook selects it, hard +1; spare coins: lucky +1, courage +1" in game.story()


def test_a_need_of_zero_takes_no_toss_unless_the_house_says_so(start):
    game = start("coin", fighter("A", "variable=fighting-spirit"), dice="table")
    assert game("do A force")["result"] == "success"
    assert game("house zero-tosses=toss-one", "do A force --faces T")["result"] == "fail"


@pytest.mark.parametrize(
    ("faces", "result", "mind"),
    [("T HH", "success-special", 9), ("T HT", "fail", 8), ("H TH", "success", 8), ("H TT", "fail-special", 7)],
)
def test_an_assist_costs_one_mind_and_one_for_each_tail(start, faces, result, mind):
    game = start("coin", fighter("A"))
    assert (game(f"do A force --choose assist=yes --faces {faces}")["result"], game["A"]["mind"]) == (result, mind)


def test_both_in_a_resonance_may_assist_twice(start):
    game = start("coin", fighter("A"), fighter("B", "variable=resonance:A"))
    for who in "AB":
        assert game(f"do {who} force --choose assist=yes --faces T HT HH")["result"] == "success-special"
        assert game[who]["mind"] == 7


def test_resonance_mirrors_a_tag_but_not_another_resonance(start):
    game = start("coin", fighter("A", "variable=confusion"), fighter("B", "variable=resonance:A"), dice="table")
    game(fighter("C", "variable=resonance:B"), "set A toughness=0")
    assert [coins_tossed(game, f"do {who} force") for who in "BC"] == [2, 1]
    assert game("tag B none")["result"] == "success"


def test_trust_stacks_but_only_from_standing_allies(start):
    trusting = [
        fighter("B", "variable=trust"),
        fighter("C", "variable=trust"),
        fighter("D", "variable=trust side=foes"),
    ]
    game = start("coin", fighter("A", "variable=trust"), *trusting)
    assert game("do A force --faces TTH")["result"] == "success"
    assert game("do A force --choose B:trust=no --faces TT")["result"] == "fail"
    assert game("set B mind=0", "leave C", "do A force --faces T")["result"] == "fail"


def test_apathy_tosses_once_in_an_action_and_never_for_a_mental(start):
    game = start("coin", fighter("A", "variable=apathy"))
    assert game("do A force --faces T")["result"] == "skipped"
    assert game("combine A force agility --faces H H H")["result"] == "success"
    assert game("do A force --no-gate --faces T")["result"] == "fail"
    game("mental A --faces H")
    assert game["A"]["mind"] == 9


def test_a_combine_rounds_the_mean_down_and_allows_two_assists(start):
    game = start("coin", fighter("A"), fighter("B", "variable=resonance:A"))
    assert game("combine A force agility --faces H T")["result"] == "fail"
    assert game("combine A force agility --choose assist=yes --faces T HT HH T")["result"] == "success"
    game.refuses("combine A force force", "same-field")


def test_obsession_buys_a_success_with_the_next_turn(start):
    game = start("coin", fighter("A", "variable=obsession"), fighter("B", "speed=1"), "scene battle")
    assert game("do A force --choose persist=yes --faces T")["result"] == "fail"
    assert game("oppose A senses B force --choose persist=yes --faces TT H")["result"] == "fail"
    assert game("do A senses --choose persist=yes --faces TT")["result"] == "success"
    game("next", "next")
    game.refuses("do A force", "busy")
    game("next")
    assert not game["A"]["busy"]
