"""The chat.xml of an Udonarium save."""

import re
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException, ElementTree

from sessions.importing.message import BrokenAtLine, Expanding, Message, Truncated, unindented

_CUT_SHORT = {
    errors.codes[error]
    for error in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_PARTIAL_CHAR)
}
# XML forbids these. Udonarium writes them all the same, and drops them when it loads.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(text: str) -> list[Message]:
    try:
        root = ElementTree.fromstring(_CONTROLS.sub("", text))
    except DefusedXmlException as error:
        raise Expanding from error
    except ParseError as error:
        raise Truncated if error.code in _CUT_SHORT else BrokenAtLine(error.position[0]) from error
    chats = [(tab.get("name", ""), chat) for tab in root.iter("chat-tab") for chat in tab.iter("chat")]
    chats.sort(key=lambda pair: _millis(pair[1].get("timestamp")) or 0)
    messages: list[Message] = []
    last_said: dict[tuple[str, str | None], int] = {}
    for tab, chat in chats:
        secret = "secret" in chat.get("tag", "").split() or bool(chat.get("to"))
        said = unindented("".join(chat.itertext()))
        colour = chat.get("color") or chat.get("messColor") or ""
        message = Message(chat.get("name", "").strip(), said, tab, colour, _millis(chat.get("timestamp")), "", secret)
        if chat.get("from") == "System-BCDice":
            index = last_said.pop((tab, chat.get("originFrom")), None)
            message = message._replace(speaker=_roller(message.speaker), text="", output=said)
            if index is not None:
                # What was typed for a secret roll is as secret as its result, and the other way round.
                typed = messages[index] = messages[index]._replace(secret=secret or messages[index].secret)
                message = message._replace(speaker=typed.speaker, secret=typed.secret, answers=typed.text)
        else:
            last_said[tab, chat.get("from")] = len(messages)
        messages.append(message)
    return messages


def _millis(stamp: str | None) -> int | None:
    return int(stamp) if stamp and re.fullmatch("[0-9]{1,15}", stamp) else None


def _roller(bot_name: str) -> str:
    """The bot speaks as `<BCDice：Aki>`, or in forks as `Game : Aki`."""
    match = re.fullmatch(r"<[^：]*：(.*)>|\S+ : (.*)", bot_name)
    return (match[1] or match[2] or "").strip() if match else bot_name
