import pytest

from tests.support import fighter


@pytest.fixture
def game(start):
    return start("coin", fighter("A"), fighter("B"), fighter("X", "side=foes"), fighter("Y", "side=foes"))


def toughness(game, names="ABXY"):
    return [game[who]["toughness"] for who in names]


def test_a_hit_adds_the_weapon_and_takes_off_armour(game):
    game("set A weapon=3", "set X armour=1", "attack A force X --faces H HHT")
    assert game["X"]["toughness"] == 6


def test_special_damage_is_power_and_half_the_tosses(game):
    game("attack A force X --choose assist=yes --faces T HH TTTH")
    assert game["X"]["toughness"] == 5
    game("house last-toss=free", "attack A force Y --choose assist=yes --faces T HH TTTH")
    assert game["Y"]["toughness"] == 6


def test_damage_coins_are_capped_at_twice_the_toughness(game):
    game("set X toughness=1", "attack A force X --faces H TT")
    game("attack A force X --choose assist=yes --faces H HH TT", "undo")
    game("house toss-cap=special", "attack A force X --faces H TTH")
    assert game["X"]["down"]


def test_several_targets_share_one_do(game):
    game.refuses("attack A force X Y", "too-many-targets")
    game("set A targets=2", "attack A force X Y --faces H HTT HHT")
    assert toughness(game, "XY") == [9, 8]
    game.refuses("attack A force X X", "named-twice")


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("attack A senses X", "cannot-attack-with"),
        ("attack A force A", "needs-another"),
        ("attack A force+agility+parry X", "too-many-fields"),
    ],
)
def test_some_attacks_are_refused(game, line, key):
    assert game.refuses(line, key)


def test_a_fumble_hits_oneself_or_an_ally_without_bloodlust(game):
    game("tag A bloodlust")
    assert game.asks("attack A force X --choose assist=yes --faces HH TT")["options"] == ["A", "B"]
    game("answer B --faces HHT")
    assert toughness(game) == [10, 8, 10, 10]


def test_bloodlust_keeps_the_higher_and_endurance_the_lower(game):
    game("tag A bloodlust", "tag X endurance", "attack A force X --faces HH HTT HHH T")
    assert game["X"]["toughness"] == 7
    game("attack A force X --faces HH HHH TTT H HTT")
    assert game["X"]["toughness"] == 6


def test_a_counter_lands_first_for_half_and_halves_the_hit(game):
    game("attack A force X --choose react=counter --faces H HHH H HHH")
    assert toughness(game, "AX") == [9, 8]
    assert game("attack A force X --choose react=counter --faces H HHH")["unused"] == ["--choose react=counter"]


def test_a_counter_to_a_combine_uses_both_fields(game):
    game("attack A force+agility X --choose react=counter --faces H H HHH H T")
    assert toughness(game, "AX") == [10, 7]


@pytest.mark.parametrize(
    ("react", "faces", "left"),
    [
        ("dodge", "HHH HH", 9),
        ("parry", "HHH HT", 7),
        ("sprint", "HHH TH", 9),
        ("sprint", "HHH TT", 7),
        ("dodge", "TTT HH", 10),
    ],
)
def test_avoiding_cuts_the_damage_to_one(game, react, faces, left):
    game(f"attack A force X --choose react={react} --faces H {faces}")
    assert (game["X"]["toughness"], game["X"]["reaction"]) == (left, False)


def test_a_special_avoid_allows_a_riposte(game):
    game("attack A force X --choose react=dodge --choose X:assist=on-fail --faces H HHH TT HH H HHT")
    assert toughness(game, "AX") == [9, 9]


def test_a_surprise_allows_no_reaction(game):
    assert game("surprise A force X --choose assist=no --faces H HHH", defaults=False)["status"] == "done"
    assert game["X"]["toughness"] == 7


def test_whoever_covers_takes_the_hit_in_their_own_armour(game):
    game("set Y armour=1", "attack A force X --choose cover=Y --choose guard=parry --faces H HHH HH")
    assert toughness(game, "XY") == [10, 9]


def test_an_apathetic_cover_spends_the_reaction_and_does_nothing(game):
    game("tag Y apathy", "attack A force X --choose cover=Y --faces H HHH T")
    assert (toughness(game, "XY"), game["Y"]["reaction"]) == ([7, 10], False)


@pytest.mark.parametrize(("house", "left"), [("first", 1), ("last", 0)])
def test_the_damage_cap_comes_before_a_counter_unless_the_house_says_last(game, house, left):
    game(f"house damage-cap={house}", "set A weapon=5", "set X toughness=3")
    game("attack A force X --choose react=counter --faces H HHH H TTT")
    assert game["X"]["toughness"] == left


def test_the_enthralled_never_strike_their_enthraller(game):
    game("set A fate=enthralled:X")
    game.refuses("attack A force X", "enthralled")
    assert "counter" not in game.asks("attack X force A --choose assist=no --faces H HHH")["options"]
