"""The coin game's commands and questions."""

import re

from rules.engine.commands import ANY, MANY, Command, Context, Kind, Param, Question
from rules.games.coin import attack, checks, opposition, retag, tags, turns
from rules.games.coin import vocabulary as words
from rules.grammar.kinds import LABEL, NAME, NAME_OR_GM, NAMES, OTHER, PLAIN, name_kind, read_name
from rules.refusal import Refused
from rules.words.spelling import NONE, YES_NO, fold, split_list, whole_number


def _read_attack_fields(word: str, _: Context) -> list[str]:
    fields = [words.FIELDS.read(part) for part in re.split("[+＋]", word)]
    if len(fields) > 2:
        raise Refused("too-many-fields")
    return fields


def _offer_attack_fields(_: Context) -> list[str]:
    return [name for name in words.FIELDS.spellings() if words.FIELDS.get(name) not in words.PEACEFUL_FIELDS]


def _read_system_tag(word: str, _: Context) -> str:
    timed = re.fullmatch(r"(.*?):?(-?[0-9]+)分?", fold(word))
    tag = words.SYSTEM_TAGS.read(timed[1] if timed else word)
    if (tag == words.TIME_LIMIT) != bool(timed):
        raise Refused("minutes-for-time-limit")
    return f"{tag}:{whole_number(timed[2], 1)}" if timed else tag


_FIELD = Kind.of("FIELD", words.FIELDS)
_HEALING_FIELD = Kind(
    "FIELD",
    _FIELD.read,
    lambda _: [name for name in words.FIELDS.spellings() if words.FIELDS.get(name) in checks.HEALING],
)
_FIELD_LIST = Kind("FIELD,FIELD", lambda word, _: [words.FIELDS.read(item) for item in split_list(word)], _FIELD.offer)
_VARIABLE_TAG = Kind(
    "TAG",
    lambda word, context: tags.read_tag(word, "variable", context),
    lambda context: tags.offer_tags("variable", context),
)
_TARGET = name_kind("TARGET")

_WHO = Param("who", NAME)
_DO = [_WHO, Param("field", _FIELD)]
_OPPOSED = [*_DO, Param("other", OTHER), Param("other_field", _FIELD)]
_ATTACK = [
    _WHO,
    Param("fields", Kind("FIELD[+FIELD]", _read_attack_fields, _offer_attack_fields)),
    Param("targets", _TARGET, MANY),
]
_CALLS = [Param("hard"), Param("hard_for", NAME, ANY), Param("no_gate"), Param("out_of_turn")]
_ORDER = [Param("group", NAMES, ANY), Param("first", NAMES, ANY)]

COMMANDS = (
    Command("do", "判定", checks.do, _DO, _CALLS, results=words.RESULTS),
    Command("combine", "複合", checks.combine, [*_DO, Param("second", _FIELD)], _CALLS, results=words.RESULTS),
    Command("oppose", "対抗", opposition.oppose, _OPPOSED, _CALLS, results=words.PLAIN_RESULTS),
    Command("restrain", "拘束", opposition.restrain, _OPPOSED, _CALLS, results=words.PLAIN_RESULTS),
    Command("escape", "脱出", opposition.escape, _OPPOSED, _CALLS, results=words.PLAIN_RESULTS),
    Command("release", "解放", opposition.release, [_WHO]),
    Command("attack", "攻撃", attack.attack, _ATTACK, _CALLS, results=words.RESULTS),
    Command("surprise", "不意打ち", attack.surprise, _ATTACK, _CALLS, results=words.RESULTS),
    Command(
        "heal",
        "回復",
        checks.heal,
        [_WHO, Param("field", _HEALING_FIELD), Param("target", _TARGET)],
        _CALLS,
        results=words.RESULTS,
    ),
    Command("mental", "精神判定", checks.mental, [_WHO]),
    Command("part", "離脱", checks.part, [_WHO], _CALLS, results=words.RESULTS),
    Command("tag", "タグ", retag.change_tag, [_WHO, Param("tag", _VARIABLE_TAG)], results=words.PLAIN_RESULTS),
    Command(
        "retag",
        "書換 書き換え",
        retag.retag,
        [Param("who", NAME_OR_GM), Param("owner", name_kind("OWNER")), Param("tag", _VARIABLE_TAG)],
        _CALLS,
        results=words.PLAIN_RESULTS,
    ),
    Command(
        "scene",
        "シーン",
        turns.scene,
        [Param("kind", Kind.of("KIND", words.SCENES)), Param("title", Kind("TITLE", PLAIN.read), ANY)],
        _ORDER,
    ),
    Command(
        "system",
        "システム",
        turns.system,
        [Param("tag", Kind("TAG", _read_system_tag, lambda _: words.SYSTEM_TAGS.spellings()))],
        _ORDER,
    ),
    Command("next", "次", turns.next_turn),
    Command("leave", "退場", turns.leave, [_WHO]),
    Command("enter", "登場", turns.enter, [_WHO]),
    Command(
        "define",
        "定義",
        retag.define,
        [Param("name", Kind("TAG", LABEL.read))],
        [Param("slot", Kind.of("SLOT", words.SLOTS)), Param("selects", _FIELD_LIST)],
        public=True,
    ),
)

_YES_NO = Kind.of("", YES_NO)
_ALLY_OR_NONE = Kind(
    "",
    lambda word, context: NONE.get(word) or read_name(word, context),
    lambda context: [*NONE.spellings(), *context.state.sheets],
)

QUESTIONS = {
    "assist": Question("アシスト", Kind.of("", words.ASSIST_ANSWERS)),
    "trust": Question("信頼", _YES_NO, anyone=True),
    "persist": Question("執着 粘る", _YES_NO),
    "victim": Question("誤爆 巻き添え", NAME),
    "react": Question("反応 リアクション", Kind.of("", words.REACTIONS), anyone=True),
    "riposte": Question("切り返し", _YES_NO, anyone=True),
    "cover": Question("かばう カバー", _ALLY_OR_NONE, anyone=True),
    "guard": Question("防御 ガード", Kind.of("", words.GUARDS), anyone=True),
    "will": Question("意志", _YES_NO),
}
