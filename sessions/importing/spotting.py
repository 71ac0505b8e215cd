"""Telling a roll from talk in a message, and a secret roll from an open one."""

import re

from rules.words.spelling import fold

SYSTEM_NAME = r"[\w.:]+ : "  # In 2019 the output began on a line of its own, after the game's name.
_DICE_HEAD = r"(?:\(\S*(?:[0-9)][DBRUT]|[Dd][0-9])\S*\)|c\(\S+\)|\((?i:choice).*\))(?: ボーナス\S+)?"
_OUTPUT_START = re.compile(rf"(?<=\n){SYSTEM_NAME}(?=.* ＞ |\S+ → .*[\[(→])|(?<=\s)(?:#1\n|{_DICE_HEAD} [＞→] )")
_OTHER_GAME = re.compile(r"[A-Za-z0-9Ａ-Ｚａ-ｚ０-９][!-~！-～]*\s(?=.*\S ＞ )", re.DOTALL)
_MASKED = re.compile(r"シークレットダイス(?: *\?\?\?)?\s*$")
REPEAT = re.compile(r"s?(?:x|rep|repeat)[0-9]+")


def split_roll(text: str) -> tuple[str, str]:
    """What was typed, and the bot's output, which is empty for plain talk."""
    if "＞" in text or "→" in text:
        if found := _OUTPUT_START.search(text):
            return text[: found.start()].rstrip(), text[found.start() :]
        if found := _OTHER_GAME.match(text, len(text) - len(text.lstrip())):
            return text[: found.end()].rstrip(), text[found.end() :]
    if "???" in text and (found := _MASKED.search(text)):
        return text[: found.start()].rstrip(), text[found.start() :]
    return text, ""


def is_secret_roll(typed: str, output: str) -> bool:
    """Another game's command may itself begin with S. Hiding one of those is the safer mistake."""
    first, second, *_ = [*fold(typed[:40]).split(), "", ""]
    return first.startswith("s") or bool((REPEAT.fullmatch(first) and second.startswith("s")) or _MASKED.search(output))
