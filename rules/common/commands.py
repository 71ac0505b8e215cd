"""The table commands that every game has."""

import re
from typing import TYPE_CHECKING

from rules import limits
from rules.engine.commands import ANY, MANY, TEXT, WORDS, Command, Context, Kind, Outcome, Param
from rules.engine.events import Choice
from rules.engine.game import SIDES, Entry, Game, sides
from rules.engine.table import Table
from rules.grammar.kinds import ACTION, GM, NAME, NAME_OR_GM, PLAIN, offer_names, read_name, read_owner
from rules.refusal import Refused
from rules.words.spelling import Vocabulary, find, fold, new_name, split_pair, unknown, whole_number
from rules.words.visible import as_seen

if TYPE_CHECKING:
    from rules.notation.rolls import Request

_COUNT = Vocabulary("key", {"count": "人数 体数 数"})
ASK = Vocabulary("answer", {"ask": "毎回 聞く 尋ねる"})


def character(table: Table, who: str, entries: list[Entry] | None = None, count: int | None = None) -> None:
    names = _numbered(who, count)
    if len(table.sheets) + len(names) > limits.CHARACTERS:
        raise Refused("too-many-characters", most=limits.CHARACTERS)
    for name in names:
        if find(name, (GM, "@", *table.game.reserved_names)):
            raise Refused("reserved-name", who=name)
        if taken := find(name, table.sheets):
            raise Refused("name-taken", who=taken)
        table.game.add_character(table, name, entries or [])


def _numbered(who: str, count: int | None) -> list[str]:
    return [who] if count is None else [f"{who}{number}" for number in range(1, count + 1)]


def _require_no_twin(context: Context) -> None:
    seen = {fold(as_seen(name)): name for name in context.state.sheets}
    for name in _numbered(context.args["who"], context.args.get("count")):
        if (twin := seen.get(fold(as_seen(name)))) and fold(twin) != fold(name):  # The rule refuses the same spelling.
            raise Refused("name-taken", who=twin)


def set_sheet(table: Table, who: str, entries: list[Entry], about: int | None = None) -> None:
    if about is not None:
        require_earlier(table, about)
    table.game.set_sheet(table, who, entries)


def always(table: Table, whom: list[str], answers: list[list[str]]) -> None:
    for key, value in answers:
        table.change(None, standing_key(key, *whom), None if value == "ask" else value, "always")


def standing_key(question: str, scope: str, name: str) -> str:
    """Where the board keeps a standing answer. `scope` is `character` or `side`."""
    return f"always:{question}:{scope}:{name}"


def house(table: Table, settings: list[list[str]]) -> None:
    for key, value in settings:
        table.change(None, f"house:{key}", value, "house")


def roll(table: Table, who: str, expression: str) -> Outcome:
    return _parse_roll(expression).roll(table.faces, who)


def _parse_roll(expression: str) -> "Request":
    from rules.notation.rolls import parse_roll  # Most commands never need it, and start sooner without it.

    return parse_roll(expression)


def ruling(table: Table, about: int, text: str) -> None:
    require_earlier(table, about)


def words_only(table: Table, **_: str) -> None:
    """The declaration is the whole record."""


def require_another(who: str, other: str) -> None:
    if who == other:
        raise Refused("needs-another", who=who)


def require_earlier(table: Table, number: int) -> None:
    if number >= table.number:
        raise Refused("no-such-action", action=number, last=table.number - 1)


def _read_entry(word: str, context: Context) -> Entry:
    name, value = split_pair(word)
    sign = fold(name)[-1:] if fold(name)[-1:] in ("+", "-") else ""
    if name.endswith("ー") and _is_on_sheet(name[:-1], context) and not _is_on_sheet(name, context):
        sign = "-"  # As a Japanese keyboard types it. In a word such as パワー it is a letter.
    key = context.game.read_key(name[:-1] if sign else name, context)
    return [key, f"{sign}=", context.game.read_value(key, value, context)]


def _is_on_sheet(word: str, context: Context) -> bool:
    sheet = context.state.sheets.get(context.args["who"], {})
    return bool(find(context.game.keys.get(word) or word, sheet))


def _read_first_entry(word: str, context: Context) -> Entry | None:
    name, value = split_pair(word)
    if _COUNT.get(name):
        context.args["count"] = whole_number(value, 1, limits.CHARACTERS)
        return None
    return _read_entry(word, context)


def _read_whom(word: str, context: Context) -> list[str]:
    if fold(word) == "@" or find(word, context.state.sheets):
        return ["character", read_name(word, context)]
    side = SIDES.get(word) or find(word, sides(context.state))
    if side is None:
        raise unknown("character-or-side", word, [*context.state.sheets, *sides(context.state)])
    return ["side", side]


def _read_expression(word: str, context: Context) -> str:
    from rules.notation.rolls import require_no_spaces

    require_no_spaces(word)
    if _parse_roll(word).secret:
        context.engine["secret"] = True
    return word.strip()


def question_keys(game: Game) -> Vocabulary:
    return Vocabulary("question", {key: question.japanese for key, question in game.questions.items()})


def _read_question(word: str, game: Game) -> str:
    return word if word in game.questions else question_keys(game).read(word)


def _read_standing(word: str, context: Context) -> list[str]:
    name, value = split_pair(word)
    key = _read_question(name, context.game)
    return [key, ASK.get(value) or context.game.questions[key].answers.read(value, context)]


def _read_choice(word: str, context: Context) -> Choice:
    owned = re.fullmatch("(.+[:：][^:：=＝]+)[=＝](.*)", word)  # WHO may hold an = of its own.
    name, value = owned.groups() if owned else split_pair(word)
    who, name = read_owner(name, context)
    key = _read_question(name, context.game)
    return Choice(key, context.game.questions[key].answers.read(value, context), who)


def _offer_answers(context: Context) -> list[str]:
    questions = context.game.questions.items()
    return [f"{key}={value}" for key, question in questions for value in question.answers.offer(context)]


def read_house(word: str, game: Game) -> tuple[str, str]:
    name, value = split_pair(word)
    key = game.house_keys.read(name)
    return key, game.house[key].read(value)


def _offer_house(context: Context) -> list[str]:
    return [f"{key}={value}" for key, values in context.game.house.items() for value in values.names]


def _offer_entries(context: Context) -> list[str]:
    return context.game.offer_entries(context)


CHOICE = Kind("[WHO:]KEY=VALUE", _read_choice, _offer_answers)
_NEW_NAME = Kind("NAME", lambda word, _: new_name(word))
_WHOM = Kind("WHO", _read_whom, lambda context: [*offer_names(context), *sides(context.state)])
_HOUSE = Kind("KEY=VALUE", lambda word, context: list(read_house(word, context.game)), _offer_house)
_TEXT = Param("text", PLAIN, TEXT)

COMMANDS = (
    Command(
        "character",
        "キャラ キャラクター キャラクタ",
        character,
        [Param("who", _NEW_NAME), Param("entries", Kind("KEY=VALUE", _read_first_entry, _offer_entries), ANY)],
        check=_require_no_twin,
        public=True,
    ),
    Command(
        "set",
        "設定",
        set_sheet,
        [Param("who", NAME), Param("entries", Kind("KEY=VALUE", _read_entry, _offer_entries), MANY)],
        [Param("about", ACTION)],
        public=True,
    ),
    Command(
        "always",
        "既定",
        always,
        [Param("whom", _WHOM), Param("answers", Kind("KEY=VALUE", _read_standing, _offer_answers), MANY)],
        public=True,
    ),
    Command("say", "発言", words_only, [Param("who", NAME_OR_GM), _TEXT]),
    Command("note", "メモ", words_only, [_TEXT]),
    Command("scene", "シーン", words_only, [Param("title", Kind("TITLE", PLAIN.read), WORDS)]),
    Command(
        "roll",
        "ダイス",
        roll,
        [Param("who", NAME_OR_GM), Param("expression", Kind("EXPRESSION", _read_expression), WORDS)],
    ),
    Command("ruling", "裁定", ruling, [Param("about", ACTION), _TEXT]),
    Command("house", "ハウスルール", house, [Param("settings", _HOUSE, MANY)], public=True),
)
