"""How sqlite-utils makes each format from the one before. What a release wrote here never changes."""

import sqlite3

from sqlite_utils import Database, Migrations

from ledger.formats import SCHEMAS, TEXT_INDEXES, Table

_MIGRATIONS = Migrations("tosslog")


def migrate(connection: sqlite3.Connection) -> None:
    """From any earlier format, or from an empty file, to today's."""
    _MIGRATIONS.apply(Database(connection, execute_plugins=False, recursive_triggers=False))


def _create(db: Database, name: str, table: Table) -> None:
    required = [column for column in table.columns if column not in table.optional]
    db.create_table(name, dict(table.columns), pk=table.key or None, not_null=required)


@_MIGRATIONS()
def format_1(db: Database) -> None:
    if db.table("commits").exists():  # 1.0.0 kept no list of its migrations.
        return
    for name, table in SCHEMAS[1].tables.items():
        _create(db, name, table)
    for name, select in SCHEMAS[1].views.items():
        db.create_view(name, select)
    for statement in SCHEMAS[1].statements:
        db.execute(statement)


@_MIGRATIONS()
def format_2(db: Database) -> None:
    for name in TEXT_INDEXES:
        db.execute(f"DROP INDEX {name}")
    db.table("head").add_column("reader", "TEXT")
    for name in ("marks", "tallies"):
        _create(db, name, SCHEMAS[2].tables[name])
    db.execute("PRAGMA user_version=2")
