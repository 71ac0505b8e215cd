"""Sets the project up in .venv, with nothing but Python, and runs one task: demo, test or bench."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = Path(os.environ.get("TOSSLOG_VENV") or ROOT / ".venv")
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# The extras that each task needs, and the module that it runs.
TASKS = {
    "demo": ("", ["cli", "demo"]),
    "test": ("[test]", ["pytest", "-q", "-n", "auto"]),
    "bench": ("[test,bench,browser]", ["tests.bench"]),
}


def main(task="", *arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells someone that their Python is too old.
        return "tosslog needs Python 3.11 or later."
    if task not in TASKS:
        return f"Usage: python tests/bootstrap.py {'|'.join(TASKS)} [ARGUMENTS]"
    extras, module = TASKS[task]
    installed, wanted = HOME / f"{task}.installed", (ROOT / "pyproject.toml").read_bytes()
    if not (installed.exists() and installed.read_bytes() == wanted):
        print(f"Installing into {HOME} ...", file=sys.stderr)
        if not PYTHON.exists():
            venv.create(HOME, with_pip=True)
        # Not an editable install: Python reads its .pth file in the system's code page, which fails on some paths.
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", f".{extras}"]
        if status := subprocess.call(pip, cwd=ROOT):
            return status
        installed.write_bytes(wanted)
    # pytest-xdist sends its workers a path in UTF-8, which they would read in the system's code page.
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **({"PYTHONIOENCODING": "utf-8"} if task == "test" else {})}
    return subprocess.call([PYTHON, "-m", *module, *arguments], cwd=ROOT, env=environment)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
