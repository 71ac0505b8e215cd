"""Telling a roll from talk in a message, and a secret roll from an open one."""

import re
from functools import lru_cache
from unicodedata import normalize

from rules.notation.rolls import plain_command
from rules.words.spelling import fold

_SYSTEM_NAME = r"[\w.:]+ : "  # In 2019 the output began on a line of its own, after the game's name.
_LABEL = r" [^()\[\]＞\n]{1,30}\[-?[0-9]+\]"  # Such as ボーナス・ペナルティダイス[1].
_DICE_HEAD = rf"(?:\((?=\S{{0,200}}[0-9])(?=\S{{0,200}}[A-Zd])\S+\)|c\(\S+\)|\((?i:choice).*\))(?:{_LABEL})?"
_OUTPUT_START = re.compile(rf"(?<=\n){_SYSTEM_NAME}(?=.* ＞ |\S+ → .*[\[(→])|(?<=\s)(?:#1\n|{_DICE_HEAD} [＞→] )")
_OTHER_GAME = re.compile(r"[A-Za-z0-9Ａ-Ｚａ-ｚ０-９][!-~！-～]*\s(?=.*\S ＞ )", re.DOTALL)
_BOT_NAME = re.compile(rf"{_SYSTEM_NAME}|🎲\s*")
# A first word with numbers or signs. Japanese may follow at once only on a die or a comparison, unlike in `PC1が`.
_COMMAND = re.compile(
    r"(?=.*[A-Za-z])[!-~]*[0-9<>=@#\[(][!-~]*$|[!-~]*(?:[0-9][Dd]|[<>]=)|(?i:s?(?:choice|ccb?$|sg$))|[0-9]+$"
)
_S_WORD = re.compile("s[A-Za-z]*|S[A-Z][A-Za-z]*")  # Not `Sorry`.
# Words that begin talk, and that no game has as a command.
_TALK = frozenset(
    [
        "ok",
        "ng",
        "gm",
        "kp",
        "dl",
        "pl",
        "npc",
        "lol",
        "omg",
        "wow",
        "no",
        "yes",
        "she",
        "say",
        "sorry",
        "sure",
        "same",
        "since",
        "said",
    ]
)
_FROM_A_TABLE = re.compile(r"[(\[][0-9][^＞]{0,80}[)\]] ＞ ")
_MASKED = re.compile(r"シークレットダイス(?: *\?\?\?)?\s*$")
_REPEAT = re.compile(r"s?(?:x|rep|repeat)[0-9]+")


def split_roll(text: str) -> tuple[str, str]:
    """What was typed, and the bot's output, which is empty for plain talk."""
    if "＞" in text or "→" in text:
        word = normalize("NFKC", next(iter(text[:200].split()), ""))
        word = "" if word.lower() in _TALK else word
        # A word of letters alone may be another game's command. One that begins with S gets more benefit of the
        # doubt, so that no secret roll slips out.
        is_command, may_be_secret = _COMMAND.match(word), _S_WORD.fullmatch(word)
        if found := _OUTPUT_START.search(text):
            if is_command or may_be_secret or re.fullmatch("[A-Z]{2,}", word) or re.match(_SYSTEM_NAME, found[0]):
                return text[: found.start()].rstrip(), text[found.start() :]
        elif found := _OTHER_GAME.match(text, len(text) - len(text.lstrip())):
            typed, output = text[: found.end()].rstrip(), text[found.end() :]
            if not output.startswith("＞") and (is_command or may_be_secret or _FROM_A_TABLE.search(output)):
                return typed, output
    if "???" in text and (found := _MASKED.search(text)):
        return text[: found.start()].rstrip(), text[found.start() :]
    return text, ""


def without_bot_name(output: str) -> str:
    found = _BOT_NAME.match(output)
    return output[found.end() :] if found else output


@lru_cache(maxsize=4096)
def typed_command(typed: str) -> tuple[str, str, bool]:
    """The command in upper case, the comment after it, and whether a repeat before it is marked secret."""
    words = typed.partition("\n")[0].split()
    # A bare number is Udonarium's own way of repeating.
    repeat = (
        fold(words.pop(0)) if len(words) > 1 and (words[0].isdecimal() or _REPEAT.fullmatch(fold(words[0]))) else ""
    )
    command, *comment = words or [""]
    if command.lower().startswith(("choice", "schoice")):  # Its items may have spaces between them.
        command, comment = " ".join(words), []
    return plain_command(command), " ".join(comment), repeat.startswith("s")


def is_secret_roll(typed: str, output: str) -> bool:
    """A leading S makes it secret, unless it is the command's own letter. In doubt, hiding is the safer mistake."""
    command, _, secret_repeat = typed_command(typed.lstrip())
    if secret_repeat or _MASKED.search(output):
        return True
    if not command.startswith("S"):
        return False
    letters, first = command_name(command), without_bot_name(re.sub(r"^#1\s", "", output))
    is_printed_whole = len(letters) > 1 and re.match(rf"\W*[0-9]*{letters}(?![A-Z])", first.upper())
    is_the_scene_table = command == "ST" and _FROM_A_TABLE.search(output)  # Many games have it, and none a table T.
    return not (is_printed_whole or is_the_scene_table)


def command_name(command: str) -> str:
    """Its letters, without the numbers that vary: `9NW+4` is NW."""
    found = re.search("[A-Z]+", command)
    return found[0] if found else command[:8]
