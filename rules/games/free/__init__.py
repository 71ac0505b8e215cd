"""Any other game: the common commands, and sheets of any numbers."""

from rules.engine.game import Game
from rules.words.catalogue import COMMON


class FreeGame(Game):
    id = "free"
    catalogue = COMMON.extended(__file__)


GAME = FreeGame()
