"""The coin game's commands and questions."""

from rules.common.order import Order
from rules.engine.commands import Answers, Command, Kind, for_players, one_of
from rules.engine.events import Args
from rules.games.coin import attack, checks, opposition, retag, turns
from rules.games.coin.sheets import Checked
from rules.games.coin.words import ASSIST_ANSWERS, GUARDS, PLAIN_RESULTS, REACTIONS, RESULTS, Question
from rules.grammar.kinds import NAME, read_name
from rules.words.vocabulary import NONE, YES_NO

_DEEDS = (
    Command("do", checks.Do, checks.do, Checked, RESULTS),
    Command("combine", checks.Combine, checks.combine, Checked, RESULTS),
    Command("oppose", opposition.Oppose, opposition.oppose, Checked, PLAIN_RESULTS),
    Command("restrain", opposition.Oppose, opposition.restrain, Checked, PLAIN_RESULTS),
    Command("escape", opposition.Oppose, opposition.escape, Checked, PLAIN_RESULTS),
    Command("release", checks.Alone, opposition.release),
    Command("attack", attack.Attack, attack.attack, Checked, RESULTS),
    Command("surprise", attack.Attack, attack.surprise, Checked, RESULTS),
    Command("heal", checks.Heal, checks.heal, Checked, RESULTS),
    Command("mental", checks.Alone, checks.mental, tosses=True),
    Command("part", checks.Part, checks.part, Checked, RESULTS),
    Command("tag", retag.ChangeTag, retag.change_tag, Checked, PLAIN_RESULTS),
    Command("retag", retag.Retag, retag.retag, Checked, PLAIN_RESULTS),
)
_THE_GMS = (
    Command("scene", turns.Scene, turns.scene, tosses=True),
    Command("system", turns.SetSystem, turns.system, tosses=True),
    Command("next", Args, turns.next_turn),
    Command("order", Order, turns.set_order, public=True),
    Command("define", retag.Define, retag.define, public=True, check=retag.require_new_name),
)
COMMANDS = (*for_players(_DEEDS), *_THE_GMS)

_YES_NO = one_of("", YES_NO)
_ALLY_OR_NONE: Kind = Kind(
    "",
    lambda word, context: NONE.get(word) or read_name(word, context),
    lambda context: [*NONE.spellings(), *context.state.sheets],
)

QUESTIONS: dict[str, Answers] = {
    Question.ASSIST: Answers(one_of("", ASSIST_ANSWERS)),
    Question.TRUST: Answers(_YES_NO, anyone=True),
    Question.PERSIST: Answers(_YES_NO),
    Question.VICTIM: Answers(NAME),
    Question.REACT: Answers(one_of("", REACTIONS), anyone=True, seen=True),
    Question.RIPOSTE: Answers(_YES_NO, anyone=True, seen=True),
    Question.COVER: Answers(_ALLY_OR_NONE, anyone=True, seen=True),
    Question.GUARD: Answers(one_of("", GUARDS), anyone=True),
    Question.WILL: Answers(_YES_NO),
}
