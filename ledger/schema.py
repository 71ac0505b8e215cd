"""The file's layout. The statements are compared as text on opening, so a released one never changes."""

APPLICATION_ID = 0x544F5353  # "TOSS"
FORMAT = 1

# The fields by which a row refers back to earlier ones. A small index of each saves reading the whole file.
REFERENCES = ("about", "taken", "seed")


def has_field(field: str) -> str:
    return f"""instr(body, '"{field}":')"""


def number_in(field: str) -> str:
    return f"CAST(substr(body, {has_field(field)} + {len(field) + 3}, 20) AS INTEGER)"


TABLES = (
    """CREATE TABLE commits (
  position INTEGER PRIMARY KEY,
  action INTEGER NOT NULL,
  audience TEXT NOT NULL,
  body TEXT,
  salt BLOB,
  digest BLOB,
  hash BLOB NOT NULL
)""",
    "CREATE TABLE head (position INTEGER NOT NULL, hash BLOB NOT NULL, players_copy INTEGER NOT NULL)",
    """CREATE TABLE snapshots (
  action INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  body TEXT NOT NULL,
  hash BLOB NOT NULL
)""",
)

STATEMENTS = (
    *TABLES,
    *(f"CREATE INDEX by_{field} ON commits ({number_in(field)}) WHERE {has_field(field)}" for field in REFERENCES),
    """CREATE TRIGGER no_update BEFORE UPDATE ON commits
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END""",
    """CREATE TRIGGER no_delete BEFORE DELETE ON commits
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END""",
    # INSERT OR REPLACE gets past the two triggers above.
    """CREATE TRIGGER in_sequence BEFORE INSERT ON commits
WHEN new.position != coalesce((SELECT max(position) FROM commits), 0) + 1
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END""",
    """CREATE VIEW events AS
SELECT position, action, audience, event.key + 1 AS place,
  json_extract(event.value, '$[0]') AS kind,
  coalesce(json_extract(event.value, '$[1].who'), json_extract(event.value, '$[1].args.who')) AS who,
  json_extract(event.value, '$[1]') AS fields
FROM commits, json_each(commits.body) AS event""",
    """CREATE VIEW tosses AS
SELECT position, action, audience, who,
  json_extract(fields, '$.why') AS why,
  coalesce('d' || json_extract(fields, '$.sides'), 'coin') AS die,
  json_extract(fields, '$.faces') AS faces,
  json_extract(fields, '$.draw') AS draw,
  json_extract(fields, '$.reused') AS reused
FROM events WHERE kind = 'tossed'""",
)
