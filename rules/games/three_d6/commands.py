"""The 3D6 game's commands."""

from rules.engine.commands import ANY, MANY, OPTIONAL, Command, Context, Kind, Param
from rules.engine.events import Json
from rules.games.three_d6 import contests, rolls, tables
from rules.games.three_d6.traits import read_target, traits
from rules.games.three_d6.vocabulary import KEYS, OPPOSED_RESULTS, RESULTS
from rules.grammar.kinds import ACTION, LABEL, NAME, OTHER, offer_names, read_name
from rules.refusal import Refused
from rules.words.spelling import new_name, split_colon, whole_number


def _offer_traits(context: Context, who: str) -> list[str]:
    return KEYS.with_japanese(traits(context.state.sheets[who]))


def _trait_of(owner: str) -> Kind:
    return Kind(
        "TRAIT",
        lambda word, context: read_target(word, context.state.sheets[context.args[owner]]),
        lambda context: _offer_traits(context, context.args[owner]),
    )


def _read_rival(word: str, context: Context) -> Json:
    """Names and traits in turn."""
    rivals = context.args.get("rivals", [])
    return read_target(word, context.state.sheets[rivals[-1]]) if len(rivals) % 2 else read_name(word, context)


def _offer_rival(context: Context) -> list[str]:
    rivals = context.args.get("rivals", [])
    return _offer_traits(context, rivals[-1]) if len(rivals) % 2 else offer_names(context)


def _read_move(word: str, _: Context) -> rolls.Move:
    label, steps = split_colon(word)
    if label is None:
        raise Refused("bad-move", word=word)
    return [new_name(label), whole_number(steps, 0, 100)]


def _offer_tables(context: Context) -> list[str]:
    return list(context.state.entries("table"))


_ROLL = [Param("who", NAME), Param("trait", _trait_of("who"))]
_MOVE = [Param("move", Kind("LABEL:STEPS", _read_move), ANY)]

COMMANDS = (
    Command("check", "判定", rolls.check, _ROLL, _MOVE, results=RESULTS),
    Command(
        "respond", "受動", rolls.respond, _ROLL, [Param("to", ACTION)], results=RESULTS, claims=rolls.response_claims
    ),
    Command(
        "contest",
        "競争",
        contests.contest,
        [*_ROLL, Param("rivals", Kind("(NAME TRAIT)", _read_rival, _offer_rival), MANY)],
        _MOVE,
    ),
    Command(
        "oppose",
        "対抗",
        contests.oppose,
        [*_ROLL, Param("other", OTHER), Param("other_trait", _trait_of("other"))],
        _MOVE,
        results=OPPOSED_RESULTS,
    ),
    Command(
        "effect",
        "効果",
        tables.effect,
        [Param("who", NAME), Param("label", LABEL), Param("dice", Kind("DICE", tables.read_dice), OPTIONAL)],
        [
            Param("table_", Kind("TABLE", tables.read_table, _offer_tables)),
            Param("lose", Kind("WHO:TRAIT", tables.read_loss, tables.offer_losses)),
        ],
        check=tables.require_label,
    ),
    Command(
        "table",
        "表",
        tables.define_table,
        [
            Param("name", Kind("TABLE", tables.read_new_table, _offer_tables)),
            Param("rows", Kind("TOTALS=TEXT", tables.read_row), MANY),
        ],
        public=True,
    ),
)
