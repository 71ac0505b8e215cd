import io
import sys

import pytest

from cli.main import run
from tests.support import Game, Ran


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the kill, damage and fuzz tests at their full length")


@pytest.fixture
def length(request):
    """Picks the quick count or the long one."""
    return lambda quick, long: long if request.config.getoption("--long") else quick


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("TOSSLOG_SEEDS", str(tmp_path / "seeds"))
    monkeypatch.setenv("TOSSLOG_LANG", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def start(tmp_path):
    """Starts sessions, and checks afterwards that each untouched one passes the audit."""
    games = []

    def start(rules, *lines, **options):
        games.append(game := Game(tmp_path / f"game{len(games) or ''}.tosslog", rules, **options))
        game(*lines)
        return game

    yield start
    for game in games:
        game.finish()


@pytest.fixture
def tosslog(capsys, monkeypatch):
    """Runs the command line in this process."""

    def tosslog(*arguments, stdin="", status=0):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        ran = Ran(run(list(map(str, arguments))), *capsys.readouterr())
        assert status is None or ran.status == status, ran
        return ran

    return tosslog
