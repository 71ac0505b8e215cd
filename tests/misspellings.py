"""Slips that mypy must reject, each under the line that it accepts. An `ignore` that nothing needs is an error."""

from rules.games.coin import slots
from rules.games.coin.sheets import Checked, CoinTable
from rules.games.coin.tags import Tag
from rules.games.coin.words import NO_FIRST, Question, Result


def sheet_keys(table: CoinTable) -> None:
    table.change("Aki", "hit").mind = table.sheets["Aki"].mind
    table.change("Aki", "hit").mind = table.sheets["Aki"].mnid  # type: ignore[attr-defined]
    table.change("Aki", "hit").mnid = 3  # type: ignore[attr-defined]
    table.change("Aki", "hit").mind = "3"  # type: ignore[assignment]
    table.change("Aki", "hit").mind = table.sheets["Aki"]["mnid"]  # type: ignore[index]
    table.change_board("next").rnoud = 2  # type: ignore[attr-defined]


def tags(table: CoinTable) -> None:
    slots.feels(table.state, "Aki", Tag.BLOODLUST)
    slots.feels(table.state, "Aki", Tag.BLODLUST)  # type: ignore[attr-defined]
    slots.feels(table.state, "Aki", "blodlust")  # type: ignore[arg-type]
    table.change("Aki", "tag").variable = "blodlust"  # type: ignore[assignment]


def questions(table: CoinTable) -> None:
    table.ask("Aki", Question.ASSIST, NO_FIRST)
    table.ask("Aki", Question.ASIST, NO_FIRST)  # type: ignore[attr-defined]
    table.ask("Aki", "asist", NO_FIRST)  # type: ignore[arg-type]


def results(table: CoinTable) -> None:
    Checked(result=table.ruled(Result.SUCCESS))
    Checked(result=Result.SUCESS)  # type: ignore[attr-defined]
    Checked(result="sucess")  # type: ignore[arg-type]
    table.ruled("sucess")  # type: ignore[type-var]
