"""Any other game: the common commands, and sheets of any numbers."""

from rules.engine.game import Game


class FreeGame(Game):
    id = "free"


GAME = FreeGame()
