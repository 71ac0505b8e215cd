"""The coin game, with its tags and slots."""

from rules.common.commands import with_common
from rules.common.errata import ERRATA
from rules.engine.game import Game
from rules.games.coin import words
from rules.games.coin.commands import COMMANDS, QUESTIONS
from rules.games.coin.do import need_variant
from rules.games.coin.entries import CAST, ENTRY_WORDS
from rules.games.coin.sheets import Fighter, Stage
from rules.games.coin.tags import TAG_NAMES
from rules.games.coin.turns import note_overtime

GAME = Game(
    catalogue=words.CATALOGUE,
    sheet=Fighter,
    board=Stage,
    entries=ENTRY_WORDS,
    commands=with_common(CAST, COMMANDS),
    questions=QUESTIONS,
    house=words.HOUSE,
    errata=ERRATA,
    successes=words.SUCCESSES,
    specials=frozenset({words.Result.SUCCESS_SPECIAL}),
    criticals=frozenset({words.Result.SUCCESS_SPECIAL}),
    fumbles=frozenset({words.Result.FAIL_SPECIAL}),
    terms=(
        words.FREE_KEYS,
        words.FIELDS,
        words.SLOTS,
        words.RESULTS,
        words.SCENES,
        words.SYSTEM_TAGS,
        words.ASSIST_ANSWERS,
        words.REACTIONS,
        TAG_NAMES,
    ),
    name_facts=("who", "other", "target"),
    own_steps={
        *("need", "need-unselected", "no-toss", "made", "missed", "gate-passed", "gate-failed", "assist", "persisted"),
        *("combined", "strong-will", "mental-normal", "mental-abnormal", "optimist", "hollow", "parted-freely"),
    },
    seen_steps={"fumbled", "covered", "avoided", "countered", "guarded", "minute", "overtime"},
    story_steps={"fumbled", "gate-failed", "persisted", "strong-will"},
    routine_commands={"define"},
    routine_keys={"reaction", "hold_turns", "busy", "deadline", "absent"},
    step_variant=need_variant,
    before_rule=note_overtime,
)
