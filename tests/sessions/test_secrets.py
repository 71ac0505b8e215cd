import pytest

from tests.support import AKI, WOLF, faults, findings, forge, replace

MARKER = "MARKER"
TOTAL = "777777"


@pytest.fixture
def game(start):
    game = start("coin", AKI, WOLF, f"note --secret {MARKER}", f"say --secret Aki {MARKER}")
    game(f"roll GM s1d6*0+{TOTAL} {MARKER}", f"amend roll GM 1d6*0+{TOTAL} {MARKER} --why {MARKER}")
    game(f"surprise Aki firearms Wolf --secret --faces T HHT --ruled success --why {MARKER}")
    game(
        f"scene master {MARKER} --secret",
        f"ruling --secret 1 {MARKER}",
        "mental Aki --secret --faces TH",
        "undo",
        "reveal",
    )
    game.asks("do Aki firearms --secret")
    return game


def shown_by_every_verb(tosslog, path, *options):
    verbs = [("state",), ("state", "--at", "7.2"), ("log",), ("replay",), ("audit",), ("luck",), ("odds",)]
    verbs += [("explain", number) for number in range(1, 14)]
    shown = ""
    for verb, *rest in verbs:
        for form in ((), ("--json",), ("--lang", "ja")):
            ran = tosslog(verb, path, *rest, *form, *options, status=None)
            shown += ran.out + ran.err
    for ending in ("html", "md", "csv", "jsonl"):
        tosslog("export", path, f"out.{ending}", "--force", *options)
        shown += path.with_name(f"out.{ending}").read_text("utf-8")
    return shown


def test_no_verb_shows_a_secret_without_gm(game, tosslog):
    shown = shown_by_every_verb(tosslog, game.path)
    assert [
        leak
        for leak in (MARKER, TOTAL, "urprise", "不意打ち", "Mental", "assist")
        if leak in shown.replace(str(game.path), "")
    ] == []
    shown = shown_by_every_verb(tosslog, game.path, "--gm")
    assert all(secret in shown for secret in (MARKER, TOTAL, "urprise", "Mental", "assist"))


def test_changes_to_sheets_stay_public_without_their_cause(game, tosslog):
    assert (
        tosslog("replay", game.path, "--from", 7, "--to", 7).out
        == "#7 Something is said or done in secret\n    Wolf: toughness 9 → 7\n"
    )


def test_the_players_copy_has_the_same_receipt_and_no_secret(game, tosslog, tmp_path):
    tosslog("export", game.path, copy := tmp_path / "players.tosslog")
    stored = copy.read_bytes()
    assert all(leak.encode() not in stored for leak in (MARKER, TOTAL, "surprise", game.view.action(12).events[2].seed))
    assert MARKER not in shown_by_every_verb(tosslog, copy, "--gm")
    assert tosslog("audit", copy, "--json").json["receipt"] == str(game.view.receipt())
    assert tosslog("state", copy, "--json").json == tosslog("state", game.path, "--json").json
    assert [action for action, kind in findings(copy) if kind == "withheld"] == [3, 4, 5, 6, 7, 8, 9, 10, 13]
    assert "cannot check it.\n      Wolf: toughness 9 → 7" in tosslog("audit", copy).out
    assert "players' copy" in tosslog("record", copy, "undo", status=2).err


def test_record_shows_a_secret_to_whoever_typed_it(start, tosslog):
    assert TOTAL in tosslog("record", start("free").path, f"roll GM s1d6*0+{TOTAL}").out


def test_the_public_part_must_be_what_the_secret_row_holds(game):
    edit = replace(7, '"after":7', '"after":1') + " AND audience = 'public'"
    assert (7, "differs") in faults(forge(game.path, edit, rechain=True))


def test_a_public_answer_to_a_secret_check_is_withheld_in_the_copy(start, tosslog, tmp_path):
    game = start(
        "3d6", "character A", "character B", "check A 12 --secret --faces 3,3,3", "respond B 10 --to 3 --faces 3,3,3"
    )
    tosslog("export", game.path, "players.tosslog")
    assert (
        findings(tmp_path / "players.tosslog")
        == findings(game.path)
        == [(3, "withheld"), (4, "withheld"), (4, "typed")]
    )


def test_neither_odds_nor_the_count_of_faces_gives_a_secret_result_away(start, tosslog):
    game = start("3d6", "character A", "character B", "check A 12 --secret", "oppose A 10 B 10 --secret")
    assert "rest on something hidden" in tosslog("odds", game.path, "respond B 10 --to 3", status=1).err
    assert findings(game.path) == [(3, "withheld"), (4, "withheld")]
    game("reveal")
    assert tosslog("audit", game.path, "--json").json["proved_faces"] == 0
    assert tosslog("audit", game.path, "--json", "--gm").json["proved_faces"] in (6, 9)


def test_a_secret_question_has_one_id(game, tosslog):
    question = tosslog("state", game.path, "--json").json["question"]
    assert game(f"answer no --to {question['id']}")["status"] == "done"


@pytest.mark.parametrize(
    ("secrets", "probe"),
    [
        (
            ["check A 12 --faces 3,3,3", "check A 12 --faces 6,6,5", "effect A x", "check B 12"],
            "respond B 10 --to 4 --faces 9",
        ),
        (["respond B 10 --to 3", "note"], "respond B 10 --to 3 --faces 9"),
        (["roll A 1d6", "roll A 1d8"], "amend roll A 1d6 --faces 9"),
        (["roll A 2d6 --faces 1", "roll A 2d8 --faces 1"], "answer 9"),
    ],
)
def test_a_refusal_is_the_same_whatever_the_secret_was(start, tosslog, secrets, probe):
    refusals = set()
    for secret in secrets:
        game = start("3d6", "character A", "character B", "check A 12 --faces 3,3,3")
        game("note --secret x" if secret == "note" else f"{secret} --secret", defaults=False)
        refusals.add(tosslog("record", game.path, probe, status=1).err)
    assert len(refusals) == 1
