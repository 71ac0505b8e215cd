"""What a roll is for, as its comment says."""

import re

_LONGEST = 40
_BRACKETED = re.compile("【([^【】]+)】|〈([^〈〉]+)〉|《([^《》]+)》|＜([^＜＞]+)＞")


def label_in(comment: str) -> str:
    """The skill in its brackets, as in `【目星】`, or else the comment itself."""
    found = _BRACKETED.search(comment)
    return " ".join((found[found.lastindex or 0] if found else comment).split())[:_LONGEST]
