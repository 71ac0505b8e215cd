"""The games, each in a folder of its own."""

from importlib import import_module

from rules.engine.game import Game

# Each game's id and folder.
GAMES = {
    "coin": "coin",
    "3d6": "three_d6",
    "step": "step",
    "free": "free",
}


def load_game(name: str) -> Game:
    game: Game = import_module(f"rules.games.{GAMES[name]}").GAME
    return game
