"""Commands whose words are the whole record."""

from typing import Annotated

from rules.common.cast import require_earlier
from rules.engine.commands import Command
from rules.engine.events import Args, Overt
from rules.engine.table import Table
from rules.engine.values import record
from rules.grammar.kinds import ACTION, NameOrGm, Text, free_words


@record
class Say(Overt):
    who: NameOrGm
    text: Text


@record
class Note(Args):
    text: Text


@record
class Scene(Args):
    title: Annotated[str, free_words("TITLE")]


@record
class Ruling(Args):
    about: Annotated[int, ACTION]
    text: Text


def _only_words(table: Table, args: Args) -> None:
    pass


def _ruling(table: Table, args: Ruling) -> None:
    require_earlier(table, args.about)


SAY = Command("say", Say, _only_words, for_players=True, is_talk=True)
NOTE = Command("note", Note, _only_words, is_talk=True)
SCENE = Command("scene", Scene, _only_words, is_talk=True)
RULING = Command("ruling", Ruling, _ruling, is_talk=True)
