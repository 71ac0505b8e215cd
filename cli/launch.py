"""The program's entry point, kept free of imports so that it can make the rest of them cheap."""

import gc
import io
import os
import sys


def launch() -> None:
    # Starting up makes many objects and no garbage, so collecting among them is wasted time.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=stream.isatty(), write_through=False)
    try:
        from cli.main import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    sys.stderr.flush()
    os._exit(status)  # Every file is closed and the output flushed. Taking the modules apart would only be slow.
