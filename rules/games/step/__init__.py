"""The step-die game: a die for each level, rolled against a die for the difficulty."""

from rules.common.commands import with_common
from rules.common.errata import ERRATA
from rules.engine.commands import Answers, Command, Kind, for_players
from rules.engine.game import Game
from rules.games.step import checks, psych, sheets, words
from rules.games.step.arguments import Alone, Check, Checked, Crowd, Offset, Oppose, Psych, tell_modified
from rules.words.spelling import whole_number
from rules.words.vocabulary import NONE

_COMMANDS = (
    Command("check", Check, checks.check, Checked, words.RESULTS),
    Command("oppose", Oppose, checks.oppose, Checked, words.RESULTS),
    Command("crowd", Crowd, checks.crowd, Checked, words.RESULTS),
    Command("psych", Psych, psych.psych, Checked, words.PSYCH_RESULTS),
    Command("offset", Offset, psych.offset),
    Command("recover", Alone, psych.recover),
)
_POINTS: Kind = Kind("", lambda word, _: "0" if NONE.get(word) else str(whole_number(word, 0, sheets.MOST_XP)))

GAME = Game(
    catalogue=words.CATALOGUE,
    sheet=sheets.Person,
    board=sheets.StepBoard,
    entries=sheets.ENTRY_WORDS,
    commands=with_common(sheets.CAST, for_players(_COMMANDS)),
    questions={words.Question.XP: Answers(_POINTS)},
    house=words.HOUSE,
    errata=ERRATA,
    successes=frozenset({words.Result.SUCCESS, words.Result.RESISTED}),
    terms=(words.RESULTS, words.PSYCH_RESULTS, words.DIFFICULTIES),
    own_steps={"level", "spent", "ego", "crowd"},
    story_steps=psych.FEAR_STEPS,
    forms={"modified": tell_modified},
)
