"""Every verb as a whole process, on a small session and a large one."""

import shutil

from tests.bench.measure import BIN, TOSSLOG, duration, fresh, process, row, session, side_by_side, table
from tests.play import GAMES

SMALL, LARGE = 1_000, 100_000
CHECKS = {"coin": "attack A force B", "3d6": "check Aki sword", "step": "check Aki knack hard"}
# A coin fighter may be down or out of turn when generated play ends, so each timed attack starts afresh.
READY = (
    "scene action\ncharacter A power=4 speed=3 toughness=9000 mind=9\ncharacter B power=4 speed=3 toughness=9000 mind=9"
)


def ready(folder, game, events):
    """A copy of the session on which its game's entry in CHECKS can be recorded again and again."""
    path = fresh(folder, session(folder, game, events).path)
    if game == "coin":
        for line in READY.split("\n"):
            process(TOSSLOG, "record", path, line)()
    return path


def run(folder):
    row_file = folder / "row.json"
    row_file.write_text('{"who": "Aki", "result": "success"}')
    insert = process(shutil.which("sqlite-utils", path=BIN), "insert", folder / "insert.db", "log", row_file)
    table("Work", "Game", "tosslog", "`sqlite-utils insert`", "Time, as a multiple")
    for game in GAMES:
        record = process(TOSSLOG, "record", ready(folder, game, SMALL), "--defaults", CHECKS[game])
        ours, theirs = side_by_side(41, record, insert)
        row("One `record` process", game, duration(ours), duration(theirs), f"{ours / theirs:.2f}×")
    print()
    table("Verb", *(f"{game}, {events:,}" for game in GAMES for events in (SMALL, LARGE)))
    timed = [_verbs(folder, game, events) for game in GAMES for events in (SMALL, LARGE)]
    for verb in timed[0]:
        row(f"`{verb}`", *(duration(side_by_side(3, verbs[verb])[0]) for verbs in timed))


def _verbs(folder, game, events):
    played, path = session(folder, game, events), ready(folder, game, events)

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
        "record --script": run_verb("record", lambda: fresh(folder, played.empty), "--script", played.script),
        "state": run_verb("state", path),
        "log": run_verb("log", path),
        "replay": run_verb("replay", path),
        "audit": run_verb("audit", path),
        "explain": run_verb("explain", path, played.last_check),
        "odds": run_verb("odds", path, CHECKS[game]),
        "luck": run_verb("luck", path),
        **exports,
    }
