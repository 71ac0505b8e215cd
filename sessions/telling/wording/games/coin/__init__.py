"""The coin game's wording."""

from sessions.telling.wording.games.coin import play, reference

WORDS = play.WORDS | reference.WORDS
