"""Every verb as a whole process, on a small session and a large one."""

import sys
from contextlib import redirect_stdout
from io import StringIO

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput

from cli.console.prompt import Console
from cli.ui import Ui
from rules.grammar.line import Line
from sessions.reading.view import View
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder
from sessions.telling.wording import Wording
from tests.bench.measure import PLAYER, TOSSLOG, duration, fresh, process, row, session, side_by_side, table
from tests.play import GAMES

SMALL, LARGE = 1_000, 100_000
CHECKS = {"coin": "attack A force B", "3d6": "check Aki sword", "step": "check Aki knack hard"}
# A coin fighter may be down or out of turn when generated play ends, so each timed attack starts afresh.
READY = (
    "scene action\ncharacter A power=4 speed=3 toughness=9000 mind=9\ncharacter B power=4 speed=3 toughness=9000 mind=9"
)


def ready(folder, game, events):
    """A copy of the session on which its game's entry in CHECKS can be recorded again and again."""
    path = fresh(folder, session(folder, game, events, seated=True).path)
    if game == "coin":
        for line in READY.split("\n"):
            process(TOSSLOG, "record", path, line)()
    return path


def run(folder):
    libraries = process(sys.executable, "-c", "import attrs, cattrs, click, sqlite_utils")
    table("Work", "Game", "tosslog", "Importing the four libraries", "Time, as a multiple")
    for game in GAMES:
        record = process(TOSSLOG, "record", ready(folder, game, SMALL), "--defaults", CHECKS[game])
        ours, theirs = side_by_side(41, record, libraries)
        row("One `record` process", game, duration(ours), duration(theirs), f"{ours / theirs:.2f}×")
    print()
    table("Verb", *(f"{game}, {events:,}" for game in GAMES for events in (SMALL, LARGE)))
    timed = [_verbs(folder, game, events) for game in GAMES for events in (SMALL, LARGE)]
    for verb in timed[0]:
        row(f"`{verb}`", *(duration(side_by_side(3, verbs[verb])[0]) for verbs in timed))
    print()
    table("In the console", *(f"{game}, {events:,}" for game in GAMES for events in (SMALL, LARGE)))
    timed = [_in_the_console(folder, game, events) for game in GAMES for events in (SMALL, LARGE)]
    for line in timed[0]:
        row(line, *(duration(times[line]) for times in timed))


def _in_the_console(folder, game, events):
    """From the line being entered to its last word being printed, without the terminal."""
    path, check = ready(folder, game, events), CHECKS[game]
    with View.open(path, THE_GM) as view, redirect_stdout(StringIO()), create_app_session(DummyInput(), DummyOutput()):
        console = Console(Ui(Wording("ja", view.game)), recorder := Recorder(view), defaults=True)
        for _ in range(50):
            recorder.record(Line(check), defaults=True)
        earlier = recorder.view.last - 49
        lines = {"A check": [check], "`undo`, `redo`": ["undo", "redo"]}
        lines |= {"`amend N` 50 back, and `undo`": [f"amend {earlier} {check} --why slip", "undo"]}
        lines |= {
            "`state`": ["state"],
            "`log`": ["log"],
            "`odds`": [f"odds {check}"],
            "`explain`": [f"explain {earlier}"],
        }
        return {
            name: side_by_side(5, lambda typed=typed: [console.run_line(Line(line)) for line in typed])[0]
            for name, typed in reversed(lines.items())
        }


def _verbs(folder, game, events):
    played, path = session(folder, game, events, seated=True), ready(folder, game, events)
    plain = session(folder, game, events)

    def run_verb(*arguments):
        return lambda: process(TOSSLOG, *(word() if callable(word) else word for word in arguments))()

    exports = {
        f"export {ending}": run_verb("export", path, folder / f"out{ending}", "--force")
        for ending in (".html", ".md", ".csv", ".jsonl", ".tosslog")
    }
    return {
        "demo": run_verb("demo", "--rules", game),
        "new --from": run_verb("new", lambda: fresh(folder), "--from", path),
        "record": run_verb("record", path, "--defaults", CHECKS[game]),
        "record --script": run_verb("record", lambda: fresh(folder, plain.empty), "--script", plain.script),
        "state": run_verb("state", path),
        "state --for": run_verb("state", path, "--for", PLAYER),
        "log": run_verb("log", path),
        "replay": run_verb("replay", path),
        "audit": run_verb("audit", path),
        "explain": run_verb("explain", path, played.last_check),
        "odds": run_verb("odds", path, CHECKS[game]),
        "luck": run_verb("luck", path),
        **exports,
    }
