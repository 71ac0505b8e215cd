"""CCFOLIA's three HTML exports: classic, 2019, and since v1.37."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sessions.importing.message import (
    ALL_TABS,
    CCFOLIA_CHANNELS,
    Log,
    Message,
    Reformatted,
    Truncated,
    Unrecognised,
    unindented,
)

_TYPED_BREAK = "\ufdd0"  # A non-character, standing for <br> while the file's own line breaks are tidied.
_AROUND_BREAK = re.compile(rf"[ \t\n]*{_TYPED_BREAK}[ \t\n]*")


def read(text: str) -> Log:
    page = LexborHTMLParser(text)
    for line_break in page.css("br"):
        line_break.replace_with(_TYPED_BREAK)
    articles = page.css("article.message")
    messages = list(_articles(page, articles) if articles else _paragraphs(page))
    if not messages and page.body and re.search("[＞：:]", page.body.text()):
        raise Reformatted
    if not messages and "ccfolia" not in text[:2000] and not page.css_first("main.message-list"):
        raise Unrecognised
    if "</html>" not in text[-2000:].lower():
        raise Truncated
    return Log(messages, has_every_tab=re.search(f"{ALL_TABS}$", _text(page.css_first("title"))) is not None)


def _text(node: LexborNode | None) -> str:
    text = unindented(node.text()) if node else ""
    return _AROUND_BREAK.sub("\n", text) if _TYPED_BREAK in text else text


def _colour(node: LexborNode | None) -> str:
    style = node.attrs.get("style") if node else None
    return style[style.index("#") :].rstrip("; ") if style and "#" in style else ""


@lru_cache(maxsize=256)
def _tab(label: str) -> str:
    return label.strip().removeprefix("[").removesuffix("]")


def _paragraphs(page: LexborHTMLParser) -> Iterator[Message]:
    for paragraph in page.css("p"):
        parts = list(paragraph.iter())
        if len(parts) not in (2, 3) or parts[0].tag != "span":
            continue
        speaker = parts[-2].text().strip()
        old = len(parts) == 2  # In 2019 there were no tabs, and status lines came under any speaker.
        tab = "" if old else _tab(parts[0].text())
        yield Message(speaker, _text(parts[-1]), tab, _colour(paragraph), None, None, False, old or speaker == "system")


def _articles(page: LexborHTMLParser, articles: list[LexborNode]) -> Iterator[Message]:
    parsed = [(article.attributes, _parts(article)) for article in articles]
    channels = {attributes.get("data-channel") for attributes, _ in parsed}
    titled = re.search(r"\[(.+)\]$", _text(page.css_first("title")))
    names = (
        dict.fromkeys(channels, titled[1])
        if titled and len(channels) == 1 and not re.search(ALL_TABS, titled[0])
        else {}
    )
    names |= {
        a.get("data-channel"): _tab(_text(parts["channel-name"])) for a, parts in parsed if "channel-name" in parts
    }
    for attributes, parts in parsed:
        channel = attributes.get("data-channel") or ""
        system = "system" in (attributes.get("class") or "").split()
        yield Message(
            _text(parts.get("speaker")).strip() or ("system" if system else ""),
            _text(parts.get("message-text")),
            _tab(_text(parts.get("channel-name"))) or names.get(channel, channel),
            _colour(parts.get("speaker")),
            _millis(parts.get("timestamp")),
            _text(parts.get("roll-result")),
            reports_status=system,
            tab_is_built_in=channel in CCFOLIA_CHANNELS,
            tab_may_be_private=bool(channel) and channel not in names and channel not in CCFOLIA_CHANNELS,
            edited="edited" in parts,
        )


def _parts(article: LexborNode) -> dict[str, LexborNode]:
    return {name: node for node in article.traverse() for name in (node.attributes.get("class") or "").split()}


def _millis(time: LexborNode | None) -> int | None:
    try:
        moment = datetime.fromisoformat((time and time.attributes.get("datetime")) or "")
    except ValueError:
        return None
    return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)
