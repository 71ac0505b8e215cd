"""Past each stated limit the refusal is quick, under a cap on memory and processor time."""

import os

import pytest

from tests.support import AKI, fighter, spawn


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))


def run(*arguments, **options):
    with spawn(*arguments, preexec_fn=None if os.name == "nt" else capped, **options) as process:
        out, errors = process.communicate()
    return process.returncode, out + errors


def test_numbers_names_lines_coins_and_characters(start, tmp_path):
    game = start("coin", f"{AKI} power=1001 variable=fighting-spirit", fighter("Giant", "toughness=1000000"))
    lines = {
        "set Aki power=1000001": "outside -1000000 to 1000000",
        f"set Aki power={'9' * 9000}": "outside",
        "set Giant toughness+=1": "outside",
        f"character {'n' * 101}": "1 to 100 characters",
        f"note {'x' * 20_000_000}": "at most 10000 characters",
        "attack Aki force Giant": "at most 1000",
        fighter("Rat", "count=499"): "at most 500 characters",
    }
    (tmp_path / "lines").write_text("\n".join([*lines, "note still here"]))
    with (tmp_path / "lines").open() as stdin:
        status, shown = run("record", game.path, "--json", "--defaults", stdin=stdin)
    *refusals, last = shown.splitlines()
    assert [said in refusal for said, refusal in zip(lines.values(), refusals, strict=True)] == [True] * len(lines)
    assert (status, last) == (1, '{"status":"done","action":3}')


def test_entries_on_a_sheet(start):
    assert start("free").refuses("character A " + " ".join(f"k{n}=1" for n in range(201)), "too-many-keys")


def test_odds_on_huge_numbers(start):
    game = start("coin", fighter("A", "mind=1000000 power=1000 targets=2"), fighter("B", "count=2 toughness=9000"))
    for command in ("mental A", "attack A force B1 B2"):
        status, shown = run("odds", game.path, command)
        assert (status, "branches" in shown) == (1, True)


@pytest.mark.parametrize("verb", ["record", "import"])
def test_file_sizes(start, tmp_path, verb):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(400 << 20)
    arguments = (start("free").path, "--script", "huge") if verb == "record" else ("huge", "new.tosslog")
    status, shown = run(verb, *arguments)
    assert (status, "more than 64 MB" in shown) == (2, True)


def test_the_fullest_cast_can_be_recorded_cached_and_carried_over(start, tosslog, monkeypatch):
    monkeypatch.setattr("sessions.reading.projection.SNAPSHOT_INTERVAL", 1)
    entries = " ".join(f"{'😀' * 92}{number}=1" for number in range(100))
    game = start("free", f"character A count=500 {entries}", "note the state is too big for a snapshot")
    tosslog("new", "next.tosslog", "--from", game.path)
    assert len(tosslog("state", "next.tosslog", "A500", "--json").json["characters"]["A500"]) == 100
    assert tosslog("audit", "next.tosslog", "--json").json["ok"]
