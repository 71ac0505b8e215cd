"""One line of JSON that is safe to print."""

import re

from rules.engine.wire import to_json

JsonObject = dict[str, object]

_C1_CONTROLS = re.compile("[\x7f-\x9f]")  # JSON allows these raw, but some terminals obey them.


def json_line(value: object) -> str:
    line = to_json(value).decode() + "\n"
    return _C1_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", line)
