"""Which of a log's tabs everyone may read. Nothing marks a handout, so only the tools' own tabs are open unasked."""

import re
from collections.abc import Collection, Iterable
from enum import StrEnum

from rules.words.spelling import find, fold, unknown
from sessions.importing.message import Message

ALL = "all"

_PRIVATE = re.compile("秘匿|密談|^(?:secret|private|whisper|秘密|私密|비밀)", re.IGNORECASE)
# CCFOLIA's three in each of its languages, and the two that an Udonarium room starts with.
_BUILT_IN = {
    *("main", "info", "other", "メイン", "情報", "雑談", "메인", "정보", "잡담"),
    *("主頻道", "主频道", "主要", "情报", "資訊", "信息", "閒聊", "闲聊", "雜談", "其他"),
    *("メインタブ", "サブタブ", "maintab", "subtab"),
}


class Kept(StrEnum):
    OPEN = "open"
    SECRET = "secret"
    LEFT_OUT = "left-out"


def sort_tabs(
    messages: list[Message], *, opened: Collection[str], secret: Collection[str], left_out: Collection[str]
) -> dict[str, Kept]:
    """What becomes of each tab, given the names that the user listed. Hiding beats opening."""
    tabs = dict.fromkeys(message.tab for message in messages)
    private = {message.tab for message in messages if message.tab_may_be_private}
    private.update(filter(_PRIVATE.search, tabs))
    public = {message.tab for message in messages if message.tab_is_built_in}
    public.update(tab for tab in tabs if not tab or fold(tab) in _BUILT_IN)
    if len(tabs.keys() - {""}) == 1 or ALL in map(fold, opened):
        public.update(tabs)
    public = (public - private) | _named((name for name in opened if fold(name) != ALL), tabs)
    public -= _named(secret, tabs)
    dropped = _named(left_out, tabs)
    return {tab: Kept.LEFT_OUT if tab in dropped else Kept.OPEN if tab in public else Kept.SECRET for tab in tabs}


def _named(names: Iterable[str], tabs: Collection[str]) -> set[str]:
    """A misspelt tab is refused, or one meant to be secret would go out in the open."""
    named = set()
    for name in names:
        same = {tab for tab in tabs if find(tab, (name, name.strip("[]")))}
        if not same:
            raise unknown("tab", name, tabs)
        named |= same
    return named
