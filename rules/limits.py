"""Limits far above real play, so that a slip of the keyboard is refused at once."""

NUMBER = 1_000_000
NAME_LENGTH = 100
LINE_LENGTH = 10_000
FACES_IN_A_TOSS = 1_000
CHARACTERS = 500
KEYS_ON_A_SHEET = 200
TEXT_ON_A_SHEET = 1_000
PLAYERS = 100
