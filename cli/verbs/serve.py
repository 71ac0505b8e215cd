import sys
from contextlib import suppress
from pathlib import Path

from cli.ui import Ui
from cli.verb import file_argument, json_option, verb_named
from cli.web.wishes import Wishes, serve_options
from sessions.reading.viewers import THE_GM
from sessions.recording.recorder import Recorder


@verb_named("serve")
@file_argument
@serve_options
@json_option
def verb(ui: Ui, file: Path, lan: bool, port: int, url: str | None, replace: tuple[str, ...], as_json: bool) -> None:
    from cli.web.hosting import Hosting  # So that the list of verbs comes up without the server.

    hosting = Hosting.start(ui, Recorder(ui.open(file, THE_GM)), Wishes(lan, port, url, replace, as_json))
    with suppress(KeyboardInterrupt):
        if not as_json:
            ui.say("serve.running", path=file)
        while hosting.is_running():
            sys.stdout.flush()
            hosting.show_news(wait_seconds=1)
    hosting.stop()
