"""An append-only, hash-chained log in one SQLite file. It knows no game."""
