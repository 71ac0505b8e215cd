import random

import pytest

from rules.games import GAMES as ALL_GAMES
from rules.games import load_game
from rules.grammar.completion import offers
from rules.grammar.line import Line
from rules.grammar.options import option_names
from rules.grammar.shorthand import spelt_out
from rules.refusal import Refused
from tests.play import GAMES, cast, propose
from tests.support import AKI, WOLF, plain


@pytest.fixture
def game(start):
    return start("coin", AKI, WOLF)


@pytest.mark.parametrize(
    "line",
    [
        "ATTACK aki FORCE wolf --Faces h,h,t,h --choose ASSIST=NO",
        "攻撃　Ａｋｉ　威力　Wolf　ーーｆａｃｅｓ　表、表裏表　－－choose　アシスト＝いいえ",
        'attack --faces=HHTH "Aki" 00 ”Wolf” --choose Aki:assist=no',
        "attack Aki force Wolf --choose assist=no —faces H HTH",
    ],
)
def test_every_spelling_gives_the_same_action(game, line):
    game(line)
    assert (game["Wolf"]["toughness"], plain(game.last.declared.args)) == (
        7,
        {"who": "Aki", "fields": ["force"], "targets": ["Wolf"]},
    )


def test_names_are_kept_as_first_typed_and_are_unique_in_any_spelling(start):
    game = start(
        "free", 'character "Old Tom" HP=1', "character O'Neil HP=1", "character ｱｷ ＨＰ=−２", "set アキ hp+=ー1"
    )
    assert {name: game[name] for name in game.recorder.state().sheets} == {
        "Old Tom": {"HP": 1},
        "O'Neil": {"HP": 1},
        "ｱｷ": {"ＨＰ": -3},
    }
    game.refuses("character アキ", "name-taken")
    game.refuses("character gm", "reserved-name")


def test_a_count_takes_the_next_free_numbers(start):
    game = start("free", "character Rat count=2 HP=1", "character ＲＡＴ4", "character Rat count=2 HP=1")
    assert list(game.recorder.state().sheets) == ["Rat1", "Rat2", "ＲＡＴ4", "Rat3", "Rat5"]


def test_speech_is_kept_as_typed(game):
    game("say Aki  I don't  know -- \"ｍａｙｂｅ --faces #1")
    assert game.last.declared.args.text == "I don't  know -- \"ｍａｙｂｅ --faces #1"


@pytest.mark.parametrize(
    ("line", "key", "said"),
    [
        ("atack Aki force Wolf", "unknown", "Did you mean: attack"),
        ("attack Aki force Wlof", "unknown", "Did you mean: Wolf"),
        ("attack Aki force", "missing-argument", "TARGET is missing"),
        ("mental Aki Wolf", "extra-argument", "'Wolf'"),
        ("do Aki force --hrad", "unknown", "--hard"),
        ("do Aki force --faces", "needs-value", "--faces"),
        ("do Aki force --faces X", "not-faces", "'X'"),
        ("do Aki force --faces 3", "impossible-face", "coin"),
        ("do Aki force --faces HH", "faces-left-over", "Left over: H"),
        ('do "Aki force', "open-quote", "not closed"),
        ("set Aki power=1.5", "not-a-number", "'1.5'"),
        ("set Aki power", "not-a-pair", "KEY=VALUE"),
        ("set Aki power=1 --secret", "always-public", "public"),
    ],
)
def test_a_refusal_names_its_cause(game, line, key, said):
    assert said in game.refuses(line, key)


def test_completion_follows_the_command(game):
    def after(typed):
        return offers(game.recorder.grammar, game.recorder.state(), Line(typed))

    game("scene battle")
    assert after("attack") == ["Wolf", "Aki"]
    assert "威力" in after("attack Wolf") and "senses" not in after("attack Wolf")
    assert after("attack Wolf force")[0] == "Aki"
    assert "react=dodge" in after("attack Wolf force Aki --choose")
    assert "resonance:Wolf" in after("tag Aki")


@pytest.mark.parametrize("rules", GAMES)
def test_mangled_commands_are_recorded_or_refused(start, rules, length):
    rng, accepted = random.Random(rules), 0
    game = start(rules, *cast(rules, rng))
    at_first = game.recorder.state().copy()
    junk = [
        '"',
        "--",
        "=",
        ":",
        "@",
        ",",
        "+",
        "-1",
        "0",
        "9" * 30,
        "none",
        "GM",
        "\0",
        "😀",
        "²",
        "answer",
        "amend",
        " ",
    ]
    junk += [
        *game.recorder.grammar.game.commands,
        "--faces",
        "--choose",
        "--ruled success --why x",
        "--to",
        "H",
        "3",
        "a=b",
        "x:1",
    ]
    for _ in range(length(1500, 100_000)):
        words = propose(rules, rng, at_first, game.view.last).split()
        for _ in range(rng.randint(1, 2)):
            place, bit = rng.randrange(len(words)), rng.choice(junk)
            words[place] = rng.choice(("", bit, words[place] + bit, f"{words[place]} {bit}", rng.choice(words)))
        try:
            offers(game.recorder.grammar, game.recorder.state(), Line(" ".join(words[:-1])))
            game(" ".join(words), defaults=rng.random() < 0.9)
            accepted += bool(game.story() and game.story("ja"))
        except Refused:
            continue
    assert accepted > 50


def test_a_long_vowel_mark_is_a_minus_only_after_a_key_on_the_sheet(start):
    assert start("free", "character A hp=5", "set A hpー=3 パワー=3")["A"] == {"hp": 2, "パワー": 3}


@pytest.mark.parametrize("rules", ALL_GAMES)
def test_every_option_has_a_japanese_name_of_its_own(rules):
    game = load_game(rules)
    for command in game.commands.values():
        names = option_names(command, game.catalogue)
        for option in names.terms:
            assert not (japanese := names.name(option, "ja")).isascii() and names.get(japanese) == option


def test_options_can_be_typed_without_switching_the_ime(start):
    game = start("coin", AKI, WOLF, "判定 Aki 威力 ーー難しい －－出目＝表表 --秘密")
    assert (game.last.declared.args.hard, game.last.declared.faces, game.last.declared.secret) == (True, "HH", True)
    game("メモ ーー秘密 犯人は狼")
    assert (game.last.declared.args.text, game.last.declared.secret) == ("犯人は狼", True)
    game("シーン 行動 ーー序章ーー")
    assert "--秘密" in game.refuses("シーン 行動 罠 ーー秘蜜", "unknown")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("２ｄ６＋３ 奇襲", "roll GM ２ｄ６＋３ 奇襲"),
        ("s1d100<=50", "roll GM s1d100<=50"),
        ("choice[a,b]", "roll GM choice[a,b]"),
        ("アキ 1d100<={目星}", "roll アキ 1d100<={目星}"),
        ("アキ「2d6 で「決める」よ」", "say アキ 2d6 で「決める」よ"),
        ("Old Tom「Hm」", 'say "Old Tom" Hm'),
        ("「誰もいない」", "say GM 誰もいない"),
        ("メモ 「鍵」", "メモ 「鍵」"),
        ("めも これは「鍵」", "めも これは「鍵」"),
        ("12", "12"),
    ],
)
def test_the_consoles_shorthand(start, typed, meant):
    game = start("free", "character アキ 目星=60", 'character "Old Tom"')
    assert spelt_out(Line(typed), game.recorder.grammar, game.recorder.state()).rest(0) == meant
