"""One line of JSON that is safe to print."""

import re

import orjson

_C1_CONTROLS = re.compile("[\x7f-\x9f]")  # JSON allows these raw, but some terminals obey them.


def json_line(value: object) -> str:
    line = orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE).decode()
    return _C1_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", line)
