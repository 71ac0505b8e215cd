"""What a player may record from their own device."""

import pytest

from rules.engine.events import Answered
from rules.refusal import Refused
from sessions.recording.seats import NotTheirs
from sessions.telling.wording import Wording
from tests.support import AKI, WOLF, Devices, fighter

CASTS = {
    "coin": (AKI, WOLF, fighter("Ben")),
    "3d6": ("character Aki DX=12 HP=10", "character Wolf DX=11 HP=9"),
    "step": ("house xp=before", "character Aki body=2 xp=3", "character Wolf body=3 xp=3"),
}


@pytest.fixture
def seat(start):
    def seat(rules, *lines, **options):
        game = start(rules, *CASTS[rules], "player Mina Aki", "player Ren", *lines, **options)
        return game, lambda line, player="Mina": Devices(game).commit(line, player).action

    return seat


def refusal_of(game, record, *arguments):
    end = game.view.end
    with pytest.raises(Refused) as refusal:
        record(*arguments)
    assert game.view.end == end
    return isinstance(refusal.value, NotTheirs), Wording("en", game.view.game).problem(refusal.value)


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("coin", "攻撃 Aki 威力 Wolf --choose assist=yes --choose Aki:react=dodge"),
        ("coin", "say Aki hello"),
        ("coin", "always Aki react=dodge"),
        ("coin", "cut Aki wind"),
        ("3d6", "effect Aki fall 1d6 --lose Aki:HP"),
        ("3d6", "check Aki DX-2 --move vault:1"),
        ("step", "oppose Aki body Wolf body --xp 1"),
    ],
)
def test_a_player_acts_for_their_own_and_the_record_says_so(seat, rules, line):
    _, record = seat(rules)
    assert record(line).declared.by == "Mina"


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        *(("coin", line) for line in ("set Aki power=9", "undo", "redo", "amend do Aki force", "next", "reveal")),
        *(
            ("coin", line)
            for line in ("disclose all", "player Mina Wolf", "note x", "character --from x", "scene battle")
        ),
        *(("coin", f"{line} Wolf force") for line in ("do", "say")),
        *(("coin", f"do Aki force {option}") for option in ("--faces H", "--secret", "--for Ren", "--no-gate")),
        *(("coin", f"attack Aki force Wolf --choose {choice}") for choice in ("react=none", "Wolf:react=none")),
        ("coin", "do Aki force --ruled success --why me"),
        ("coin", "do Aki force --out-of-turn"),
        ("coin", "roll GM 2d6"),
        ("coin", "roll Aki s2d6"),
        ("coin", "say --secret Aki x"),
        ("coin", "retag GM Aki courage"),
        ("coin", "always party react=none"),
        ("coin", "always Wolf react=none"),
        ("3d6", "effect Aki hit 9d6 --lose Wolf:HP"),
        ("3d6", "roll Aki 9d6 --lose Wolf:HP"),
        ("3d6", "table critical 3-18=win"),
        ("step", "oppose Aki body Wolf body --xp Wolf:3"),
    ],
)
def test_anything_else_is_not_theirs(seat, rules, line):
    game, record = seat(rules)
    assert refusal_of(game, record, line)[0]


def test_a_question_is_its_own_players_or_the_gms_to_answer(seat):
    game, record = seat("coin")
    game("attack Wolf force Aki --faces HHHH --choose assist=no", defaults=False)
    assert refusal_of(game, record, "answer none", "Ren")[0]
    assert refusal_of(game, record, "answer dodge --faces H")[0]
    assert not refusal_of(game, record, "answer none --to 1.1")[0]
    assert record("answer none").of(Answered)[-1].by == "Mina"


def test_faces_are_theirs_to_give_only_where_the_table_tosses(seat):
    game, record = seat("3d6", dice="table")
    assert record("check Aki DX --faces 1,2").question.key == "faces"
    assert record("answer 3").outcome.margin == 6
    game, record = seat("3d6")
    game("check Aki DX --faces 1,2", defaults=False)
    assert refusal_of(game, record, "answer 3")[0]


def test_no_refusal_tells_of_a_hidden_character(seat):
    told = []
    for boss in ("Boss DX=15 sword=9", "Boss DX=9 axe=12"):
        game, record = seat("3d6", f"character {boss} --secret")
        lines = ["oppose Aki DX Boss DX", "oppose Aki DX Bos DX", "say Boss hi", "roll Aki {Boss.DX}d6"]
        before = [refusal_of(game, record, line) for line in lines]
        assert not any("Did you mean: Boss" in words or "hidden" in words for _, words in before)
        game("enter Boss", "player Mina Aki Boss")
        lines += [
            "oppose Aki DX Boss sword",
            "oppose Aki DX Boss axe",
            "check Boss sword",
            "effect Aki x 1d6 --lose Boss:axe",
        ]
        told.append([before, [refusal_of(game, record, line) for line in lines]])
    assert told[0] == told[1]


def test_a_secret_question_is_nobodys_but_a_whispered_one_is_its_players(seat):
    game, record = seat("coin")
    game("do Aki force --faces T --secret", defaults=False)
    assert refusal_of(game, record, "answer no")[0]
    game("undo")
    game("do Aki force --faces T --for Mina", defaults=False)
    assert record("answer no").question is None


def test_a_player_may_type_the_gms_open_faces_but_not_another_players(seat):
    game, record = seat("3d6", "character Ben DX=9", "player Ren Ben", dice="table")
    assert record("oppose Aki DX Wolf DX --faces 1,1,1,6,6,6").outcome.verdict == "success"
    assert refusal_of(game, record, "oppose Aki DX Ben DX --faces 1,1,1,6,6,6")[0]
    record("oppose Aki DX Ben DX")
    assert refusal_of(game, record, "answer 1,1,1,6,6,6")[0]
    assert record("answer 1,1,1").question.who == "Ben"
