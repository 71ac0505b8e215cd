"""The 3D6 game: success rolls, effect rolls and quick contests."""

from rules.common.commands import with_common
from rules.common.errata import ERRATA
from rules.engine.commands import Command, for_players
from rules.engine.game import Game
from rules.games.three_d6 import contests, rolls, sheets, tables, traits, words

_DEEDS = (
    Command("check", rolls.Active, rolls.check, rolls.Graded, words.RESULTS, odds_rest_on=rolls.target_number),
    Command("respond", rolls.Respond, rolls.respond, rolls.Graded, words.RESULTS, claims=rolls.response_claims),
    Command("contest", contests.Contest, contests.contest, contests.Won),
    Command("oppose", rolls.Oppose, contests.oppose, contests.Opposed, words.OPPOSED_RESULTS),
    Command("effect", tables.Effect, tables.effect, tables.Totalled, check=tables.require_label),
)
_TABLE = Command("table", tables.DefineTable, tables.define_table, public=True)

GAME = Game(
    catalogue=words.CATALOGUE,
    sheet=sheets.Hero,
    board=sheets.Screen,
    entries=sheets.ENTRY_WORDS,
    commands=with_common(sheets.CAST, [*for_players(_DEEDS), _TABLE]),
    house=words.HOUSE,
    errata=ERRATA,
    successes=words.SUCCESSES,
    terms=(words.RESULTS, words.OPPOSED_RESULTS, words.CLASSES),
    own_steps={
        *("target", "capped", "success-roll", "contest-roll"),
        *("big-move", "showy-move", "after-big-move", "after-showy-move"),
    },
    seen_steps={"active-failed"},
    story_steps={"big-move", "showy-move"},
    routine_commands={"table"},
    routine_keys={"size"},
    step_variant=rolls.roll_variant,
    forms={
        "check": traits.tell_check,
        "modified": traits.tell_modified,
        "degree": rolls.tell_degree,
        "rows": tables.tell_rows,
    },
)
