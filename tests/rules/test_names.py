"""Names and keys that a table makes up are recorded as what was meant."""

import pytest

from rules.engine.events import Cut
from tests.support import fighter


@pytest.fixture
def game(start):
    return start("free", "character Aki hp=10")


@pytest.mark.parametrize("line", ["character hp=10 mp=3", "キャラ ＨＰ＝１０", "table 3-9=cold 10-18=warm"])
def test_a_missing_name_is_not_made_from_the_first_entry(start, line):
    assert "Is the name missing" in start("3d6").refuses(line, "name-is-a-pair")


def test_dice_are_not_taken_for_an_effects_label(start):
    game = start("3d6", "character A")
    assert game.refuses("effect A 1D+1", "label-is-dice")
    assert game("effect A 1D 1D+1 --faces 6")["total"] == 7


@pytest.mark.parametrize("name", ["A\u200bki", "G\u2060M", "\u3164", "Aki\ufe0f", "ア\u200dキ", "Ben\xad", "\u2800"])
@pytest.mark.parametrize("form", ["character {}", "set Aki {}=1", "cut Aki north {}"])
def test_an_invisible_character_is_refused(game, form, name):
    assert "invisible character (U+" in game.refuses(form.format(name), "invisible")


@pytest.mark.parametrize(
    "name", ["👨\u200d👩\u200d👧", "❤\ufe0f\u200d🔥", "葛\U000e0100城", "1\ufe0f\u20e3", "می\u200cرود"]
)
def test_emoji_and_variant_kanji_are_names_and_cuts(game, name):
    game(f"character {name} hp=1", f"cut {name} {name}")
    assert game.last.declared.args.who == game.last.declared.args.phrase == name


def test_a_variant_mark_or_a_second_space_makes_no_twin(game):
    game("character 葛\U000e0100城1 hp=1", 'character "Old Tom"')
    for twin in ("葛城1", "葛\U000e0101城 count=2", '"Old  Tom"'):
        assert game.refuses(f"character {twin}", "name-taken")
    game("set 葛城1 hp=2")
    assert game["葛\U000e0100城1"]["hp"] == 2


@pytest.mark.parametrize(
    ("typed", "mixed"), [("北\U000e0101風", "北風"), ('"north\xa0 wind "', "north wind"), ("か\u3099け", "がけ")]
)
def test_cuts_that_look_alike_cut_alike(game, typed, mixed):
    game(f"cut Aki {typed}")
    assert game.last.of(Cut) == [Cut(mixed)]


@pytest.mark.parametrize("listed", ['"Vex, Jr",Aki', '"Aki, Vex, Jr"', "aki、vex、jr"])
def test_a_name_with_a_comma_can_be_put_in_a_list(start, listed):
    game = start("coin", fighter("Aki"), fighter('"Vex, Jr"'), fighter("Vex", "speed=1"))
    game(f"scene battle --group {listed}")
    assert [list(place) for place in game.board["order"]] == [["Aki", "Vex, Jr"], ["Vex"]]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("rules", ["free", "3d6", "step"])
@pytest.mark.parametrize("key", ["board", "turn", "house", "new", "sheet", "class", "coin", "absent", "round"])
def test_a_tables_own_key_is_told_as_any_other(start, tosslog, rules, key, language):
    game = start(rules, f"character A {key}=1", f"set A {key}=99")
    for verb in ("replay", "audit"):
        assert f"A: {key} 1 → 99" in tosslog(verb, game.path, "--lang", language).out
    assert f"{key} 99" in tosslog("state", game.path, "--lang", language).out


def test_a_number_called_side_is_no_side(game):
    game("set Aki side=1")
    assert game.refuses("always Bob x=y", "unknown")


def test_a_katakana_name_may_hold_its_double_hyphen(start):
    game = start("coin", fighter("ジャン＝ポール"))
    assert (
        game("do ジャン＝ポール force --choose ジャン＝ポール:assist=yes --faces T HH")["result"] == "success-special"
    )
