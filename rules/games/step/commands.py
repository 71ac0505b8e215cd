"""The step-die game's commands and its one question."""

from collections.abc import Callable, Iterable

from rules.engine.commands import ANY, Command, Context, Kind, Param, Question
from rules.engine.events import Facts, Json
from rules.engine.state import Sheet
from rules.games.step import checks, psych
from rules.games.step.ladder import LEVELS
from rules.games.step.sheets import MOST_XP, abilities, find_ability, read_specialty
from rules.games.step.vocabulary import DEPTHS, DIFFICULTIES, KEYS, PSYCH_RESULTS, RESULTS
from rules.grammar.kinds import NAME, NUMBER, OTHER, PLAIN, read_owner
from rules.grammar.modified import read_modified
from rules.refusal import Refused
from rules.words.spelling import NONE, fold, unknown, whole_number


def _ability_of(owner: str) -> Kind:
    def offer(context: Context) -> list[str]:
        return KEYS.with_japanese(abilities(context.state.sheets[context.args[owner]]))

    def read(word: str, context: Context) -> Facts:
        sheet = context.state.sheets[context.args[owner]]
        ability, bare, mods = read_modified(word, lambda name: find_ability(name, sheet))
        if ability is None:
            raise unknown("ability", bare, offer(context))
        return {"ability": ability, "mods": mods} if mods else {"ability": ability}

    return Kind("ABILITY", read, offer)


def _owned(label: str, read: Callable[[str, Sheet], Json], offer: Callable[[Sheet], Iterable[str]]) -> Kind:
    """`[WHO:]VALUE`, where WHO takes part in the check and is the actor if left out."""

    def read_owned(word: str, context: Context) -> list[Json]:
        who, value = read_owner(word, context)
        who = who or context.args["who"]
        if who not in (context.args["who"], context.args.get("other")):
            raise Refused("not-in-check", who=who)
        return [who, read(value, context.state.sheets[who])]

    return Kind(f"[WHO:]{label}", read_owned, lambda context: offer(context.state.sheets[context.args["who"]]))


def _read_difficulty(word: str, _: Context) -> int:
    return whole_number(word, 0) if fold(word)[-1:].isdecimal() else LEVELS[DIFFICULTIES.read(word)]


_WHO = Param("who", NAME)
_ABILITY = Param("ability", _ability_of("who"))
_DIFFICULTY = Param("difficulty", Kind("DIFFICULTY", _read_difficulty, lambda _: DIFFICULTIES.spellings()))
_AIDS = [
    Param("with_", _owned("SPECIALTY", read_specialty, lambda sheet: sheet["specialties"]), ANY),
    Param("water", _owned("DEPTH", lambda word, _: DEPTHS.read(word), lambda _: DEPTHS.spellings()), ANY),
    Param("xp", _owned("N", lambda word, _: whole_number(word, 0, MOST_XP), lambda _: ()), ANY),
]

COMMANDS = (
    Command("check", "判定", checks.check, [_WHO, _ABILITY, _DIFFICULTY], _AIDS, results=RESULTS),
    Command(
        "oppose",
        "対抗",
        checks.oppose,
        [
            _WHO,
            _ABILITY,
            Param("other", OTHER),
            Param("other_ability", _ability_of("other")),
        ],
        _AIDS,
        results=RESULTS,
    ),
    Command(
        "crowd", "群衆", checks.crowd, [_WHO, _DIFFICULTY], [_ABILITY, Param("mod", NUMBER), *_AIDS], results=RESULTS
    ),
    Command(
        "psych",
        "心理判定",
        psych.psych,
        [_WHO, Param("intensity", Kind("INTENSITY", NUMBER.read))],
        [Param("effect", PLAIN)],
        results=PSYCH_RESULTS,
    ),
    Command("offset", "相殺", psych.offset, [_WHO, Param("points", Kind("N", lambda word, _: whole_number(word, 1)))]),
    Command("recover", "回復", psych.recover, [_WHO]),
)

QUESTIONS = {
    "xp": Question("経験点", Kind("", lambda word, _: "0" if NONE.get(word) else str(whole_number(word, 0, MOST_XP))))
}
