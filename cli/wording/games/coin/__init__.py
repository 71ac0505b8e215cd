"""The coin game's wording."""

from cli.wording.games.coin import play, reference

WORDS = play.WORDS | reference.WORDS
