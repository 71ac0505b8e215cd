"""The table commands that concern the session rather than the game, and each game's whole grammar."""

from functools import cache
from typing import TYPE_CHECKING

from rules.common import commands as common
from rules.common.errata import ERRATA
from rules.engine.commands import WORDS, Command, Context, Kind, Param
from rules.engine.errata import Erratum
from rules.engine.game import Game
from rules.engine.state import restorations
from rules.grammar.kinds import NAME_OR_GM, PLAIN
from rules.grammar.parsing import Grammar
from rules.refusal import Refused
from rules.words.visible import as_seen, require_visible
from sessions.events import SEALED, Cut, Retracted
from sessions.reading.actions import Action

if TYPE_CHECKING:
    from sessions.playing.table import SessionTable
    from sessions.reading.view import View


def latest_standing(view: "View", before: int) -> Action:
    number = view.standing(before - 1)
    if not number:
        raise Refused("nothing-to-undo")
    return view.action(number)


def take_back(table: "SessionTable") -> Action:
    taken = latest_standing(table.view, table.number)
    table.events.append(Retracted(taken.number, table.view.standing_before(taken)))
    table.emit(restorations(taken.events))
    return taken


def _undo(table: "SessionTable") -> None:
    take_back(table)


def _cut(table: "SessionTable", who: str, phrase: str, normalised: bool = False) -> None:
    _require_sealed(table)
    table.events.append(Cut(as_seen(phrase) if normalised else phrase))


def _read_phrase(word: str, context: Context) -> str:
    """Spellings that look alike must cut alike, or the GM could try each and keep the best."""
    if as_seen(require_visible(word)) != word:
        context.args["normalised"] = True
    return word


def _require_sealed(table: "SessionTable") -> None:
    if table.view.opened.dice != SEALED:
        raise Refused("not-sealed")


def _not_an_action(table: "SessionTable", **_: object) -> None:
    """`answer` and `amend` act on another command, so the recorder takes them apart before any rule runs."""
    raise Refused("not-an-action", command=table.declared.command)


ANSWER = Command(
    "answer", "回答", _not_an_action, [Param("value", Kind("VALUE", PLAIN.read), WORDS)], [Param("to", PLAIN)]
)
AMEND = Command("amend", "訂正", _not_an_action, [Param("command", Kind("COMMAND", PLAIN.read), WORDS)])
UNDO = Command("undo", "取消 取り消し", _undo, public=True)
CUT = Command(
    "cut", "カット", _cut, [Param("who", NAME_OR_GM), Param("phrase", Kind("PHRASE", _read_phrase), WORDS)], public=True
)
REVEAL = Command("reveal", "公開", _require_sealed, public=True)
SESSION_COMMANDS = (ANSWER, UNDO, AMEND, CUT, REVEAL)


@cache
def grammar_of(game: Game) -> Grammar:
    return Grammar(game, (*common.COMMANDS, *game.commands, *SESSION_COMMANDS))


def errata_of(game: Game) -> list[Erratum]:
    return [*ERRATA, *game.errata]


@cache
def revision_of(game: Game) -> int:
    return max(erratum.revision for erratum in errata_of(game))
