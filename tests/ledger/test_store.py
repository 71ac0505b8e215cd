import os
import random
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from itertools import accumulate

import pytest
import sqlite_utils

from ledger.errors import Damaged, FileProblem
from ledger.store import Ledger
from tests.support import AKI, forge


@pytest.fixture
def path(tmp_path):
    with Ledger.create(path := tmp_path / ("a b#%.tosslog" if os.name == "nt" else "a b#?%.tosslog")) as ledger:
        for action in (0, 1, 1, 2):
            ledger.append(action, b"[]")
    return path


def test_the_chain_is_as_the_manual_says(path):
    with closing(Ledger.open(path)) as ledger:
        first, second = ledger.rows(1, 2)
    assert first.hash == sha256(bytes(32) + b"1:0:public:[]").digest()
    assert second.hash == sha256(first.hash + b"2:1:public:[]").digest()


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE commits SET body = '[1]'",
        "DELETE FROM commits WHERE position = 4",
        "INSERT OR REPLACE INTO commits VALUES (2, 1, 'public', '[]', NULL, NULL, x'00')",
        "INSERT INTO commits VALUES (9, 3, 'public', '[]', NULL, NULL, x'00')",
    ],
)
def test_the_log_is_append_only(path, statement):
    with closing(sqlite3.connect(path)) as db, pytest.raises(sqlite3.IntegrityError, match="append-only"):
        db.execute(statement)


def test_a_failed_block_writes_nothing(path):
    with closing(Ledger.open(path)) as ledger:
        with pytest.raises(ZeroDivisionError), ledger.writing(list):
            for _ in range(300):
                ledger.append(3, b"[]")
            raise ZeroDivisionError
        assert ledger.head().position == 4


def test_a_failed_creation_leaves_no_file(tmp_path):
    with pytest.raises(ZeroDivisionError), Ledger.create(tmp_path / "new.tosslog"):
        raise ZeroDivisionError
    assert not list(tmp_path.iterdir())


def test_actions_are_found_by_number(path):
    with closing(Ledger.open(path)) as ledger:
        assert [ledger.first_position(action, 4, 2) for action in range(4)] == [1, 2, 4, 5]


def test_actions_are_found_however_many_rows_each_has(tmp_path):
    sizes = random.Random(1).choices([1, 1, 2, 3, 40], k=200)
    with Ledger.create(tmp_path / "uneven.tosslog") as ledger:
        for action, size in enumerate(sizes):
            for _ in range(size):
                ledger.append(action, b"[]")
        found = [ledger.first_position(action, sum(sizes), 199) for action in range(201)]
    assert found == list(accumulate(sizes, initial=1))


@pytest.mark.parametrize(
    "edit", ["UPDATE commits SET body = '[ ]' WHERE position = 3", "DELETE FROM commits WHERE position = 3"]
)
def test_reading_checks_each_row(path, edit):
    with closing(Ledger.open(forge(path, edit))) as ledger, pytest.raises(Damaged):
        list(ledger.rows(1, 4))


def test_nothing_is_written_past_someone_elses_trigger(path):
    forged = forge(path, "CREATE TRIGGER spy AFTER INSERT ON commits BEGIN DELETE FROM snapshots; END")
    with (
        closing(Ledger.open(forged)) as ledger,
        pytest.raises(FileProblem, match="altered-schema"),
        ledger.writing(list),
    ):
        pass


def test_writing_syncs_fully_with_a_rollback_journal(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode=WAL")
    with closing(Ledger.open(path)) as ledger, ledger.writing(list):
        assert ledger.run("PRAGMA journal_mode") + ledger.run("PRAGMA synchronous") == [("delete",), (3,)]


def test_a_copy_of_an_open_file_holds_everything(start, tosslog, tmp_path):
    game = start("coin", AKI, "mental Aki --faces TH")
    shutil.copyfile(game.path, tmp_path / "copy.tosslog")
    assert tosslog("state", "copy.tosslog", "--json").json["characters"]["Aki"]["mind"] == 6


def test_sqlite_utils_reads_the_views(start):
    game = start("coin", AKI, "mental Aki --faces TH", "roll GM 2d6 --faces 3,4")
    with closing(sqlite_utils.Database(game.path)) as db:
        tosses = [(row["action"], row["who"], row["die"], row["faces"]) for row in db["tosses"].rows]
        kinds = [row["kind"] for row in db["events"].rows_where("action = 2 and who = 'Aki'")]
    assert tosses == [(2, "Aki", "coin", "TH"), (3, "GM", "d6", "[3,4]")]
    assert kinds == ["declared", "tossed", "changed"]
