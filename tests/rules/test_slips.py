"""A slip in --secret is secret or refused, and ordinary dashes are talk."""

import pytest

from rules.grammar.line import Line, quote


@pytest.fixture
def game(start):
    return start("free", "character Aki hp=1", 'character "蓮　司"')


@pytest.mark.parametrize(
    "line",
    [
        "note it was Ben --secret",
        "note it was Ben—secret",
        "say Aki --secret psst",
        "メモ 犯人は狼ーーｓｅｃｒｅｔ",
        "メモ 犯人は狼-secret",
        "ruling 1 no --SECRET",
        "note --secrte X",
        "note --sercet X",
        "note -secret X",
        "note -s X",
        "note ---secret X",
        "note -- secret X",
        "note X -- secret",
        "note --secretthe butler",
        "note --secret=yes X",
        "note ――secret X",
        "メモ X --秘密",
        "メモ ーー秘密犯人はX",
        "メモ 犯人はX ――秘密",
        "メモ －－ひみつ X",
        "メモ ーーせｃれｔ X",
        "メモ ｰｰｼｰｸﾚｯﾄ X",
        "メモ　ーーsecret犯人はX",
        "note --gm X",
        "note --hidden X",
        "note --to Mina X",
        "say Aki --player Mina X",
        "メモ --宛て先 ミナ X",
        "メモ ーー秘 X",
        "note X --secret --why y",
        "note X --secret.",
        "roll GM 1d6 X -secret",
        "roll GM 1d6 X -秘密",
        'roll GM "1d6 --secret"',
        'roll GM 1d6 --why "X --secret"',
        "scene The real culprit -secret",
        "amend note X --secrte",
    ],
)
def test_a_slip_is_refused_not_published(game, line):
    game("note first")
    assert "Nothing was published" in game.refuses(line, "misplaced-secret")


def test_a_slip_in_a_command_that_is_always_public_says_so(game):
    assert game.refuses('set Aki hp=0 --why "poison -secret"', "always-public")


@pytest.mark.parametrize(
    "text",
    [
        "――その時、扉が開いた",
        "――秘密の通路が見つかる",
        "それは――秘密",
        "ーーえっ？",
        "えーー秘密だよ",
        "スーパー秘密",
        "キーパーKP、サブGM",
        "――GMは言った",
        "-5 is a lot -- keep it secret",
        "wait -- secret doors can be trapped",
        "the plan is top-secret",
        "she is—secretly—a wolf",
        "- secret door, north wall",
        "take the --second door",
    ],
)
def test_dashes_in_talk_are_talk(game, text):
    game(f"say Aki {text}")
    assert (game.last.declared.args.text, game.last.declared.secret) == (text, False)


def test_a_secret_may_mention_the_flag(game):
    game("note --secret never type --secrte")
    assert game.last.declared.secret


@pytest.mark.parametrize(
    ("words", "declared"),
    [
        (["roll", "GM", "1d100　--secret"], {"args": {"who": "GM", "expression": "1d100"}, "secret": True}),
        (["メモ　--secret", "犯人は　X"], {"args": {"text": "犯人は　X"}, "secret": True}),
        (["発言　Aki", "やあ　みんな", "--json"], {"args": {"who": "Aki", "text": "やあ　みんな --json"}}),
        (["say", "蓮　司", "hello"], {"args": {"who": "蓮　司", "text": "hello"}}),
        (["set", "Aki　hp=2", "--why", "毒の　沼"], {"why": "毒の　沼"}),
        (["roll", "GM", "1d6", "--why", "罠　ーーsecret"], {"why": "罠", "secret": True}),
    ],
)
def test_shell_words_are_cut_at_full_width_spaces_too(game, tosslog, words, declared):
    tosslog("record", game.path, *words)
    recorded = tosslog("log", game.path, "--from", 3, "--kind", "declared", "--gm", "--json").json
    assert {key: recorded[key] for key in declared} == declared


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("“疾風”のジョー", "“疾風”のジョー"),
        ('ジョー"疾風"', 'ジョー"疾風"'),
        ('"“疾風” の ジョー"', "“疾風” の ジョー"),
        ('"“疾風”"', "“疾風”"),
        ('“Old Tom"', "Old Tom"),
        ('3-9="a scratch"', "3-9=a scratch"),
        ('"Old Tom":react=dodge', "Old Tom:react=dodge"),
        ('Aki,"Old Tom"', "Aki,Old Tom"),
        ('"long sword"-2', "long sword-2"),
    ],
)
def test_quotes_group_a_whole_word_or_part_and_otherwise_are_letters(typed, word):
    assert (Line(typed).word(0), len(Line(typed).words)) == (word, 1)
    assert Line(quote(word)).word(0) == word
