"""Corrections to the commands that every game has."""

from rules.engine.errata import Erratum

ERRATA = (
    Erratum("choice-brackets", 2, ("roll",), only_with=r"choice[0-9]*(\(.*\).*\)|\[.*\].*\])"),
    Erratum("exploding-modifier", 2, ("roll",), only_with=r"[0-9)]u[0-9(]\S*[-ー]\S*[/÷]"),
    Erratum("undo-amendment", 3, ("undo",)),
)
