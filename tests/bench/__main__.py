"""The benchmarks: `python -m tests.bench [SECTION...]`. Each prints a Markdown table."""

import os
import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from tests.bench import battles, dice, importing, odds, page, processes, scale, serving, store

SECTIONS = {
    "store": store,
    "battles": battles,
    "processes": processes,
    "scale": scale,
    "odds": odds,
    "dice": dice,
    "importing": importing,
    "page": page,
    "serving": serving,
}


def main():
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )
    with tempfile.TemporaryDirectory() as folder:
        # An installed program runs from cached bytecode, and a checkout should be timed likewise.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["TOSSLOG_SEEDS"] = str(Path(folder, "seeds"))
        for name in sys.argv[1:] or SECTIONS:
            print(f"\n## {name}\n", flush=True)
            SECTIONS[name].run(Path(folder))


main()
