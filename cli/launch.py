"""The program's entry point, kept free of imports so that it can make the rest of them cheap."""

import gc
import io
import sys


def launch() -> None:
    # Starting up makes many objects and no garbage. Collecting among them, then and at exit, is a tenth of a command.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    from cli.main import run

    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
