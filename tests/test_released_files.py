"""Sessions written by each release. Every later version must open them whole, so they are never recorded again."""

import json
import shutil

import pytest

from tests.support import ROOT

FILES = sorted((ROOT / "tests" / "released").glob("*/*.tosslog"))


def holds(found, kept):
    """Whether all that was kept is still there. Later versions may add keys."""
    if isinstance(kept, dict):
        return all(key in found and holds(found[key], value) for key, value in kept.items())
    return found == kept


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_it_opens_audits_and_reads_as_it_did(tosslog, file):
    kept, path = json.loads(file.with_suffix(".json").read_text("utf-8")), shutil.copy(file, "copy.tosslog")
    audit = tosslog("audit", path, "--receipt", kept["receipt"], "--gm", "--json").json
    assert (audit["receipt"], audit["proved_faces"]) == (kept["receipt"], kept["proved_faces"])
    assert holds(tosslog("state", path, "--gm", "--json").json, kept["state"])
    assert len(tosslog("log", path, "--gm", "--json").lines) == kept["events"]
    assert tosslog("replay", path, "--gm").out


def test_the_waiting_question_can_still_be_answered_and_the_secret_is_still_kept(tosslog):
    path = shutil.copy(ROOT / "tests" / "released" / "1.0.0" / "coin.tosslog", "copy.tosslog")
    assert ["innkeeper" in tosslog("replay", path, *gm).out for gm in ((), ("--gm",))] == [False, True]
    assert tosslog("record", path, "--json", "answer no").json["status"] == "done"
    assert tosslog("audit", path, "--json").json["ok"]
