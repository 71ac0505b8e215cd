"""Each format's schema. What a release wrote here never changes."""

from collections.abc import Mapping
from typing import NamedTuple

from ledger.connection import Connection

APPLICATION_ID = 0x544F5353  # "TOSS"
_LIST_OF_MIGRATIONS = "_sqlite_migrations"  # sqlite-utils keeps it.


class Table(NamedTuple):
    columns: Mapping[str, str]
    key: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()

    def described(self) -> list[tuple[str, str, bool]]:
        return [(name, kind, name in self.key) for name, kind in self.columns.items()]


class Schema(NamedTuple):
    tables: Mapping[str, Table]
    views: Mapping[str, str]
    statements: tuple[str, ...]  # Triggers and partial indexes, which sqlite-utils does not make.


_COMMITS = Table(
    {"position": "INTEGER", "action": "INTEGER", "audience": "TEXT", "body": "TEXT"}
    | {"salt": "BLOB", "digest": "BLOB", "hash": "BLOB"},
    key=("position",),
    optional=("body", "salt", "digest"),
)
_HEAD = Table({"position": "INTEGER", "hash": "BLOB", "players_copy": "INTEGER"})
_SNAPSHOTS = Table({"action": "INTEGER", "position": "INTEGER", "body": "TEXT", "hash": "BLOB"}, key=("action",))
_VIEWS = {
    "events": """SELECT position, action, audience, event.key + 1 AS place,
  json_extract(event.value, '$[0]') AS kind,
  coalesce(json_extract(event.value, '$[1].who'), json_extract(event.value, '$[1].args.who')) AS who,
  json_extract(event.value, '$[1]') AS fields
FROM commits, json_each(commits.body) AS event""",
    "tosses": """SELECT position, action, audience, who,
  json_extract(fields, '$.why') AS why,
  coalesce('d' || json_extract(fields, '$.sides'), 'coin') AS die,
  json_extract(fields, '$.faces') AS faces,
  json_extract(fields, '$.draw') AS draw,
  json_extract(fields, '$.reused') AS reused
FROM events WHERE kind = 'tossed'""",
}
_REFUSE = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
_TRIGGERS = (
    f"CREATE TRIGGER no_update BEFORE UPDATE ON commits\n{_REFUSE}",
    f"CREATE TRIGGER no_delete BEFORE DELETE ON commits\n{_REFUSE}",
    # INSERT OR REPLACE gets past the two above.
    "CREATE TRIGGER in_sequence BEFORE INSERT ON commits\n"
    f"WHEN new.position != coalesce((SELECT max(position) FROM commits), 0) + 1\n{_REFUSE}",
)
TEXT_INDEXES = {
    f"by_{field}": f"""CREATE INDEX by_{field} ON commits (CAST(substr(body, instr(body, '"{field}":') + """
    f"""{len(field) + 3}, 20) AS INTEGER)) WHERE instr(body, '"{field}":')"""
    for field in ("about", "taken", "seed")
}

_FIRST = Schema(
    {"commits": _COMMITS, "head": _HEAD, "snapshots": _SNAPSHOTS}, _VIEWS, (*_TRIGGERS, *TEXT_INDEXES.values())
)
_SECOND = Schema(
    {
        **_FIRST.tables,
        "head": Table({**_HEAD.columns, "reader": "TEXT"}),
        "marks": Table({"kind": "TEXT", "position": "INTEGER", "subject": "INTEGER"}, ("kind", "position", "subject")),
        "tallies": Table({"kind": "TEXT", "total": "INTEGER"}, key=("kind",)),
    },
    _VIEWS,
    _TRIGGERS,
)
SCHEMAS = {1: _FIRST, 2: _SECOND}
FORMAT = max(SCHEMAS)


def has_tables_of(connection: Connection, schema: Schema) -> bool:
    """Whether the file can be read as this format. Columns are compared, not the text that made them."""
    columns = "SELECT name, upper(type), pk > 0 FROM pragma_table_info(?)"
    return all(connection.run(columns, (name,)) == table.described() for name, table in schema.tables.items())


def has_only(connection: Connection, schema: Schema) -> bool:
    """Whether nothing has been added to this format, or altered or taken from it."""
    objects = connection.run(
        "SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite_stat_'"
        " AND (tbl_name != ? OR type = 'trigger')",
        (_LIST_OF_MIGRATIONS,),
    )
    tables = {name for kind, name, _ in objects if kind == "table"}
    others = {_plain(sql) for kind, _, sql in objects if kind != "table"}
    views = (f"CREATE VIEW {name} AS {select}" for name, select in schema.views.items())
    wanted = set(map(_plain, (*views, *schema.statements)))
    return tables == schema.tables.keys() and others == wanted and has_tables_of(connection, schema)


def _plain(sql: str) -> str:
    return " ".join(sql.replace('"', "").split())
