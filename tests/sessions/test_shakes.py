"""Dice that nobody can foresee, and what a device's list shows."""

import random
import shutil
from contextlib import suppress
from itertools import islice

import pytest

from rules.engine.events import Asked, Tossed, is_shake
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.audit.whole import audit_files
from sessions.dice.derivation import faces_of, mix_in
from sessions.events import Revealed
from sessions.reading.shakes import witnesses
from sessions.reading.viewers import EVERYONE, THE_GM
from sessions.recording.shaking import played_on
from tests.play import GAMES, NAMES, forget_dealing, random_play
from tests.support import AKI, WOLF, Devices, faults, fighter, forge, replace


@pytest.fixture
def game(start):
    return start("coin", AKI, fighter("Ben"), WOLF, "player Mina Aki", "player Ren Ben")


@pytest.fixture
def devices(game):
    return Devices(game, "Mina", "Ren")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("sessions.recording.shaking.SHAKE_SECONDS", 0.02)


def kinds(audited):
    return [(finding["action"], finding["kind"]) for finding in audited.json["findings"]]


def test_the_action_is_on_record_before_any_face_and_the_shake_decides_them(game, devices):
    asked = devices.commit("roll Aki 8d100").action
    assert [event.wire for event in asked.events] == ["declared", "asked"]
    [toss] = devices.shake().action.of(Tossed)
    game("roll Aki 8d100", "reveal")
    seed = bytes.fromhex(game.last.of(Revealed)[0].seed)
    assert list(toss.faces) == faces_of(seed, mix_in("", f"{1:032x}"), 1, 8, 100) != faces_of(seed, "", 1, 8, 100)


@pytest.mark.parametrize(
    ("present", "line", "witness"),
    [
        (("Mina", "Ren"), "do Ben force", "Ren"),
        (("Mina", "Ren"), "attack Wolf force Ben", "Ren"),
        (("Mina", "Ren"), "roll GM 2d6", "Mina"),
        (("Ren",), "do Aki force", "Ren"),
        (("Mina", "Ren"), "do Ben force --secret", "Mina"),
        (("Mina", "Ren"), "do Ben force --faces H", None),
        (("Mina", "Ren"), "say Ben hello", None),
        ((), "do Ben force", None),
    ],
)
def test_it_asks_the_tossers_player_else_the_targets_else_any(game, present, line, witness):
    question = Devices(game, *present).commit(line).action.question
    assert (question.who if is_shake(question) else None) == witness


def test_there_is_a_new_one_after_each_answer_that_leads_to_a_toss(game, devices):
    while devices("attack Aki force Wolf --choose assist=no").action.question is None:
        pass
    action = devices("answer dodge").action
    assert [event.key for event in action.of(Asked)][:3] == ["shake", "react", "shake"]
    assert len(witnesses(action.events)) == len(action.of(Tossed))


def test_defaults_are_still_taken_by_whoever_records_the_shake(devices):
    assert devices("attack Aki force Wolf", defaults=True).action.question is None


def test_only_that_seat_answers_and_only_with_enough_hex(game, devices):
    devices.commit("do Aki force")
    for player, answer, key in (("Ren", "a" * 32, "not-their-question"), ("Mina", "a" * 31, "not-a-shake")):
        with pytest.raises(Refused) as refusal:
            devices.commit(f"answer {answer}", player)
        assert refusal.value.key == key
    with pytest.raises(Refused, match="shaking"):
        devices.commit(f"answer {'a' * 32}")


def test_after_silence_play_goes_on_and_the_record_says_so(game, devices, impatient, tosslog):
    game.recorder.presence.mark("Mina")
    assert game("roll Aki 2d6")["status"] == "done"
    assert "Mina's device did not answer in time" in game.story()
    audited = tosslog("audit", game.path, "--json")
    assert audited.json["witnessed_faces"] == 0 and (6, "uncut") in kinds(audited)


@pytest.mark.parametrize("script", [False, True])
def test_a_shake_left_open_by_a_killed_program_is_played_before_anything_else(
    game, devices, impatient, tosslog, script
):
    devices.commit("roll Aki 2d6")
    (path := game.path.with_name("script.txt")).write_text("undo")
    tosslog("record", game.path, *(["--script", path] if script else ["undo"]))
    assert "after its dice had been seen" in tosslog("audit", game.path).out


def test_a_correction_that_its_shaken_faces_make_illegal_is_taken_back(start):
    game = start("coin", AKI, "character Rat power=1 speed=1 toughness=1 mind=1", "player Mina Aki")
    devices, undone = Devices(game, "Mina"), False
    while not undone:
        game.recorder.presence.unmark("Mina")
        game("roll GM 1d6", "set Rat toughness=1", "set Aki power=3", "do Rat force")
        with suppress(Refused):  # The rat may go down, and then cannot have acted.
            line = f"amend {game.view.last - 1} attack Aki force Rat"
            undone = devices(line, defaults=True).action.declared.command == "undo"
    assert not game.view.waiting() and game["Rat"]["toughness"] == 1
    with pytest.raises(Refused, match="illegal-once-shaken"):
        played_on(game.view.action(game.view.last - 1))


def test_explain_names_the_witness_and_the_audit_counts_and_needs_no_cut(game, devices, tosslog):
    devices("roll Aki 3d6", "Mina")
    explained = tosslog("explain", game.path, 6).out
    assert "shaken by Mina's device" in explained and "from Mina's own device" in explained
    assert [one.get("witness") for one in tosslog("explain", game.path, 6, "--json").json["events"]][3] == "Mina"
    game("reveal")
    audited = tosslog("audit", game.path, "--witness", devices.save(game.path.with_name("list")), "--json")
    assert (audited.json["witnessed_faces"], audited.json["proved_faces"], kinds(audited)) == (3, 3, [])
    assert "copies the seed folder" not in tosslog("audit", game.path).out


def test_a_shake_that_was_passed_over_shows_in_the_devices_list(game, devices, tosslog):
    asked = devices.commit("roll Aki 2d6").action
    devices.kept.append({"receipt": str(game.view.receipt()), "shake": "ab" * 16})
    game.recorder.give_up_shake(asked.question_id)
    audited = tosslog("audit", game.path, "--witness", devices.save(game.path.with_name("list")), "--json")
    assert [one["reason"] for one in audited.json["findings"] if one["kind"] == "witness"] == ["passed-over"]


def test_a_shake_from_elsewhere_shows_too_but_not_another_players(game, devices, tosslog):
    devices("roll Aki 2d6")
    for who in ("Aki", "Ben"):
        Devices(game, "Mina", "Ren")(f"roll {who} 2d6")
    audited = tosslog("audit", game.path, "--witness", devices.save(game.path.with_name("list")), "--json")
    assert [one for one in kinds(audited) if one[1] == "witness"] == [(7, "witness")]


def test_a_file_that_was_rolled_back_and_rolled_again_fails_against_the_list(game, devices, tosslog, tmp_path):
    shutil.copyfile(game.path, "backup.tosslog")
    devices("roll Aki 2d6")
    kept = devices.save(tmp_path / "list")
    forget_dealing()
    assert "receipt" in dict(
        map(reversed, kinds(tosslog("audit", "backup.tosslog", "--witness", kept, "--json", status=1)))
    )
    tosslog("record", "backup.tosslog", stdin="roll Aki 2d6\nnote again")
    assert "was rewritten" in tosslog("audit", "backup.tosslog", "--witness", kept, status=1).out


def test_faces_that_ignore_their_shake_are_a_fault_once_revealed(game, devices):
    devices("roll Aki 8d100")
    game("reveal")
    assert faults(forge(game.path, replace(6, f"{1:032x}", "f" * 32), rechain=True)) == [(6, "dice")]
    assert (6, "dice") in faults(
        forge(game.path, replace(6, '"answered",{"who":"Mina"', '"answered",{"who":"Ren"'), rechain=True)
    )


@pytest.mark.parametrize("text", ["", "{}", "[1]", '{"receipt": "1-abc"}', '{"receipt": 5}', "\0\0"])
def test_a_list_that_is_none_is_refused(game, tosslog, tmp_path, text):
    (tmp_path / "list").write_text(text)
    assert "again from the player's page" in tosslog("audit", game.path, "--witness", "list", status=2).err


def test_a_secret_roll_asks_for_what_a_secret_note_does(game, devices):
    told = []
    for line in ("note --secret x", "roll Ben 2d6 --secret", "do Ben force --secret --faces H --choose assist=no"):
        told.append([(event.wire, getattr(event, "who", "")) for event in devices(line).action.public])
    assert told[0] == told[1] == told[2]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", GAMES)
def test_random_play_with_secrets_and_corrections_is_all_witnessed_and_raises_no_alarm(
    start, tosslog, length, rules, seed
):
    game = start(rules, "player Mina")
    devices, rng = Devices(game, "Mina"), random.Random(seed)

    def record(line: Line):
        text = line.rest(0)
        if text.startswith("character") and NAMES[-1] in text:
            text += " --secret"
        elif game.view.last > 12 and not game.view.waiting() and rng.random() < 0.05:
            text = f"enter {NAMES[-1]}"
        return devices(text)

    for _ in islice(random_play(rules, rng, game.recorder, record, corrections="all"), length(250, 3000)):
        pass
    for line in ["undo"] * bool(game.view.waiting()) + ["reveal"]:
        devices(line)
    tosslog("export", game.path, "copy.tosslog")
    kept = devices.save(game.path.with_name("list"))
    own, copy = (tosslog("audit", path, "--witness", kept, "--json") for path in (game.path, "copy.tosslog"))
    assert kinds(own) == kinds(copy) and not {"witness", "uncut"} & {kind for _, kind in kinds(own)}
    for viewer in (EVERYONE, THE_GM):
        faces = audit_files([game.path], (), viewer)[0].faces
        assert faces.witnessed == faces.proved > 50
    assert all(
        game.view.game.commands[one.declared.command].may_toss
        for one in game.view.actions(1)
        if one.of(Tossed) and not one.retraction
    )
    for ending in ("html", "md", "csv"):
        tosslog("export", game.path, f"out.{ending}")


def test_of_two_who_play_one_character_the_one_who_acted_shakes(game, devices):
    game("player Ren Aki")
    assert devices.commit("roll Aki 2d6", "Ren").action.question.who == "Ren"
