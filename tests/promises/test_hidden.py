"""What the players are shown does not depend on what is hidden from them. Once it is disclosed, they can check it."""

import json
import random
import re
from contextlib import suppress
from itertools import islice
from urllib.parse import quote

import pytest

from rules.engine.events import Answered, Applied, Changed, How, Tossed, is_shake
from rules.grammar.line import Line
from rules.refusal import Refused
from sessions.audit.whole import audit_files
from sessions.reading.view import View
from sessions.reading.viewers import EVERYONE, THE_GM, Viewer
from sessions.telling.wording import Wording
from tests.play import GAMES, NAMES, cast, forget_dealing, propose, random_play
from tests.serving import Device, ask, served
from tests.support import Game

HIDDEN = NAMES[-2:]
SECRET_LINES = {
    "coin": [
        "set {who} weapon={n} armour={m}",
        "set {who} variable={tag}",
        "set {who} toughness=1{n}",
        "tag {who} {tag}",
    ],
    "3d6": ["check {who} DX+{n}", "check {who} 1{n}", "effect {who} trap {m}D6+{n}", "set {who} ST=1{n}"],
    "step": ["check {who} knack+{n} hard", "set {who} xp={n}", "psych {who} 1"],
    "free": ["roll Aki 1d6-{{{who}.armour}} --lose {who}:HP", "roll {who} 1d{n}+{{armour}}>=3", "set {who} HP+={n}"],
}
DEEDS = {"fumbled", "covered", "avoided", "countered", "guarded"}


class Diverged(Exception):
    pass


def seen_at_the_table(game, action):
    """The outcomes that two sessions must share, taken from the GM's own record and not from what is under test."""
    state = game.recorder.state()
    verdict = getattr(action.outcome, "winner", action.outcome.verdict)
    seen = [verdict, getattr(action.outcome, "text", None) if action.declared.command == "check" else None]
    gm_is_hidden = any(name in str(action.declared.args) for name in HIDDEN)
    for event in action.events:
        who = getattr(event, "who", None)
        if type(event) is Tossed and who not in HIDDEN and not (who == "GM" and gm_is_hidden):
            seen.append((who, event.why, event.sides, event.faces))
        elif type(event) is Changed and (who not in HIDDEN or event.key in ("reaction", "holding", "held_by")):
            seen.append(event)
        elif type(event) is Changed and event.key in ("mind", "toughness") and event.after == 0:
            seen.append((who, "goes down"))  # The table sees when, though not why.
        elif is_shake(event):  # Whether one is asked for is part of what is under test.
            continue
        elif type(event) is Answered and event.how is not How.DEFAULT and (who not in HIDDEN or event.key != "assist"):
            seen.append((who, event.key, event.value))
        elif type(event) is Answered and (who, event.key) in [(name, "riposte") for name in HIDDEN]:
            seen.append(event)
        elif type(event) is Applied and event.rule in DEEDS:
            seen.append((event.rule, event.facts["who"], event.facts.get("target")))
    return seen, [state.sheets[who].is_down() for who in HIDDEN if who in state.sheets]


def shaken_if_asked(game, line):
    if game.has_a_device:
        game.recorder.presence.mark("Mina")
    action = game.recorder.add(Line(line), defaults=True, may_shake=True).action
    if is_shake(action.question):
        action = game.recorder.add(Line(f"answer {action.number:032x}"), defaults=True, player="Mina").action
    return action


def refusal_to_the_player(game, line):
    """None if Mina may record it. Nothing is recorded."""
    try:
        with suppress(Diverged), game.recorder.all_or_nothing():
            game.recorder.add(Line(line), defaults=True, player="Mina")
            raise Diverged
    except Refused as refusal:
        return Wording("en", game.view.game).problem(refusal)
    return None


def record_alike(games, lines):
    """Records each line in its session only if the table would see the same of both."""
    forget_dealing()  # The two have the same seeds.
    with suppress(Refused, Diverged), games[0].recorder.all_or_nothing(), games[1].recorder.all_or_nothing():
        actions = [shaken_if_asked(game, line) for game, line in zip(games, lines, strict=True)]
        if seen_at_the_table(games[0], actions[0]) != seen_at_the_table(games[1], actions[1]):
            raise Diverged
        return True
    return False


def sheets(rules, seed):
    if rules == "free":
        rng = random.Random(seed)
        return [f"character {name} HP={rng.randint(50, 90)}/90 armour={rng.randint(0, 3)}" for name in NAMES]
    return list(cast(rules, random.Random(seed)))


def everything_shown(tosslog, path, last, options):
    verbs = [("state",), ("state", "--at", last // 2), ("log",), ("replay",), ("audit",), ("luck",)]
    verbs += [("explain", number) for number in range(1, last + 1, 4)]
    verbs += [
        ("odds", line)
        for who in ("Aki", *HIDDEN)
        for line in (f"do {who} force", f"check {who} DX", f"check {who} ego 2")
    ]
    verbs += [("odds", line) for who in HIDDEN for line in (f"attack Aki force {who}", f"roll Aki {{{who}.armour}}d6")]
    shown = {}
    for verb, *rest in verbs:
        for form in ((), ("--json",)):
            ran = tosslog(verb, path, *rest, *form, *options, status=None)
            shown[verb, *rest, *form] = ran.out + ran.err
    for ending in ("html", "md", "csv", "jsonl"):
        tosslog("export", path, out := path.with_name(f"out.{ending}"), "--force", *options)
        shown[ending] = out.read_text("utf-8")
    return steadied(shown, path)


def everything_served(path, last):
    """Each reply and stream of a player's link, and the table's."""
    lines = [f"{line} {who}" for who in HIDDEN for line in ("attack Aki force", "heal Aki first-aid", "say")]
    lines += [f"oppose Aki {trait} {who} {trait}" for who in HIDDEN for trait in ("force", "DX", "sword", "knack")]
    lines += [f"roll Aki 1d6+{{{who}.armour}}" for who in HIDDEN]
    steps = [line.split()[:length] for line in lines for length in (0, 3, 4, 5)]
    pages = [
        "",
        "state",
        "replay.html",
        f"story?first=0&last={last}",
        *(f"working/{at}" for at in range(1, last, last // 30)),
    ]
    with served(path) as server:
        mina, shown = server.seats["Mina"], {}
        for name, link in (("seat", mina), ("table", server.table)):
            shown |= {(name, page): ask(link + page)[1] for page in pages}
            with Device(link) as device:
                shown[name] = json.dumps(device.first, indent=0)
        shown |= {str(words): ask(f"{mina}step?words={quote(json.dumps(words))}")[1] for words in steps}
    assert "Too Many" not in str(shown)
    return steadied(shown, path)


def steadied(shown, path):
    steady = r"[0-9a-f]{32,}|\d{4}-\d\d-\d\d [\d:]+|\"at\":\d{10}|\bat=\d{10}"
    return {key: re.sub(steady, "*", text.replace(path.parent.name, "")).splitlines() for key, text in shown.items()}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", SECRET_LINES)
def test_sessions_that_differ_only_in_hidden_values_look_the_same(tosslog, tmp_path, monkeypatch, length, rules, seed):
    monkeypatch.setattr("sessions.reading.projection.SNAPSHOT_INTERVAL", 25)
    rng, games = random.Random(seed), []
    for folder in ("dir-a", "dir-b"):
        (tmp_path / folder).mkdir()
        games.append(Game(tmp_path / folder / "game.tosslog", rules))
        games[-1].has_a_device = bool(seed)
    for index, pair in enumerate(zip(sheets(rules, seed), sheets(rules, seed + 100), strict=True)):
        is_hidden = index < len(NAMES) and NAMES[index] in HIDDEN
        assert record_alike(games, [f"{line} --secret" for line in pair] if is_hidden else [pair[0]] * 2)
    assert record_alike(games, ["player Mina Aki"] * 2)
    against_hidden = 0
    for turn in range(length(170, 1500)):
        who, state = rng.choice(HIDDEN), games[0].recorder.state()
        if rng.random() < 0.2 or rules == "free":
            form = rng.choice([*SECRET_LINES[rules], "note --secret {n}", "always {who} assist={yes}"])
            values = [
                {"n": rng.randint(2, 9), "m": rng.randint(1, 3), "yes": rng.choice(("yes", "ask"))}
                | {"tag": rng.choice(("courage", "bloodlust", "apathy", "endurance", "none"))}
                for _ in games
            ]
            lines = [form.format(who=who, **each) for each in values]
        else:
            line = propose(rules, rng, state, games[0].view.last, corrections=False)
            earlier = games[0].view.last - rng.randint(0, 3)
            others = [f"amend {earlier} {line}", "undo"] if earlier > 15 else []
            others += [f"{line} --choose react=counter", f"{line} --choose react=dodge --choose assist=yes"]
            # To whisper what is otherwise wholly secret is to show it.
            others += (
                [] if line.startswith(("tag", "set", "always", "offset")) else [f"{line} --for Mina"] * (turn > 45)
            )
            lines = [rng.choice([line] * 12 + others)] * 2
        if turn in (10, 40) or rng.random() < 0.03:
            lines = [f"enter {HIDDEN[turn == 10] if turn in (10, 40) else who}"] * 2
        if seed and "Aki" in lines[0] and lines[0] == lines[1]:
            assert refusal_to_the_player(games[0], lines[0]) == refusal_to_the_player(games[1], lines[0]), lines[0]
        against_hidden += record_alike(games, lines) and any(name in lines[0] for name in HIDDEN)
    assert against_hidden > 20
    for options in ((), ("--for", "Mina")):
        one, two = (everything_shown(tosslog, game.path, game.view.last, options) for game in games)
        for key in one:
            assert one[key] == two[key], key
    if seed:
        one, two = (everything_served(game.path, game.view.last) for game in games)
        for key in one:
            assert one[key] == two[key], key
    assert tosslog("log", games[0].path, "--gm").out != tosslog("log", games[1].path, "--gm").out
    for game in games:
        game.finish()


def with_secrets(game, rules, rng, commands):
    """Random play with two hidden characters, whispers and some disclosure."""
    recorder = game.recorder

    def record_one(line):
        text = line.rest(0)
        if text.startswith("character") and any(name in text for name in HIDDEN):
            text += " --secret"
        elif game.view.last > 12 and not game.view.waiting() and rng.random() < 0.15:
            who, earlier = rng.choice(HIDDEN), game.view.last - rng.randint(0, 9)
            others = [f"{text} --for Mina", "player Mina Aki", f"disclose {earlier}", f"set {who} +gold={earlier}"]
            late = [f"disclose {who}", "reveal"] if game.view.last > commands / 2 else []
            text = rng.choice([f"enter {who}", *others, *late])
        return recorder.record(Line(text))

    for _ in islice(random_play(rules, rng, recorder, record_one, corrections="all"), commands):
        pass
    if game.view.waiting():
        game("undo")


def audited(path, viewer, *receipts):
    [report] = audit_files([path], receipts, viewer)
    assert report.ok, report.findings
    return report.findings, report.faces


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", GAMES)
def test_a_copy_reads_and_audits_as_the_gms_file_does_for_that_viewer(start, tosslog, monkeypatch, length, rules, seed):
    monkeypatch.setattr("sessions.reading.projection.SNAPSHOT_INTERVAL", 25)
    game = start(rules)
    with_secrets(game, rules, random.Random(seed), length(300, 3000))
    game("player Mina Aki")
    kept, copy = game.view.receipt(), game.path.with_name("copy.tosslog")
    for viewer, options in ((EVERYONE, ()), (Viewer(sees_secrets=False, player="Mina"), ("--for", "Mina"))):
        tosslog("export", game.path, copy, "--force", *options)
        assert audited(copy, viewer, kept) == audited(game.path, viewer)
        for verb in (["replay"], ["replay", "--json"], ["luck"], ["explain", game.view.last // 2, "--json"]):
            assert tosslog(verb[0], copy, *verb[1:]).out == tosslog(verb[0], game.path, *verb[1:], *options).out
        with View.open(game.path, viewer) as view:
            for (_, theirs), (action, true) in zip(view.walk(), game.view.walk(), strict=True):
                assert theirs == true.for_players() == view.state(action.number)
                assert list(theirs.sheets) == list(view.state(action.number).sheets), action.events
    assert any(finding.kind == "withheld" for finding in audited(copy, EVERYONE)[0])
    game("disclose all", "reveal")
    tosslog("export", game.path, copy, "--force")
    assert audited(copy, EVERYONE, kept) == audited(game.path, THE_GM)
    assert tosslog("replay", copy, "--json").out == tosslog("replay", game.path, "--json", "--gm").out
