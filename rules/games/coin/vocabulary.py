"""The coin game's words."""

from rules.words.spelling import Vocabulary

FAIL_SPECIAL, FAIL, SUCCESS, SUCCESS_SPECIAL = RANKS = ("fail-special", "fail", "success", "success-special")
SKIPPED = "skipped"
SUCCESSES = frozenset({SUCCESS, SUCCESS_SPECIAL})
TURN_ORDER, FREE_PLAY, TIME_LIMIT = "turn-order", "free-play", "time-limit"

RESULTS = Vocabulary("result", {FAIL_SPECIAL: "大失敗", FAIL: "失敗", SUCCESS: "成功", SUCCESS_SPECIAL: "大成功"})
PLAIN_RESULTS = Vocabulary("result", {FAIL: "失敗", SUCCESS: "成功"})

KEYS = Vocabulary(
    "key",
    {
        "power": "力",
        "speed": "速度",
        "toughness": "強度",
        "max_toughness": "強度最大値 max-toughness",
        "mind": "精神",
        "max_mind": "精神最大値 max-mind",
        "weapon": "武器",
        "armour": "防具 armor",
        "targets": "対象数",
        "side": "陣営",
        "fixed": "固定",
        "variable": "可変",
        "fate": "運命",
        "reaction": "反応",
        "busy": "作業中",
    },
)

FIELDS = Vocabulary(
    "field",
    {
        "force": "威力 00",
        "agility": "身ごなし 01",
        "firearms": "火器 02",
        "parry": "受け流し 10",
        "dodge": "回避 11",
        "precision": "緻密 20",
        "machines": "機械 機械操作 21",
        "psychology": "心理 30",
        "senses": "感覚 31",
        "knowledge": "知識 32",
        "first-aid": "手当 手当て 33",
    },
)
PEACEFUL_FIELDS = frozenset({"psychology", "senses", "knowledge", "first-aid"})

SLOTS = Vocabulary("slot", {"fixed": "固定", "variable": "可変", "fate": "運命"})
SYSTEM_TAGS = Vocabulary("tag", {TURN_ORDER: "ターン制", FREE_PLAY: "自由行動", TIME_LIMIT: "時間制限"})
SCENES = Vocabulary(
    "scene",
    {
        "past": "導入 過去 経緯",
        "action": "行動 探索 アクション",
        "battle": "戦闘 バトル",
        "after": "後日談 その後 事後 アフター",
        "player": "プレイヤー",
        "master": "マスター",
    },
)

ASSIST_ANSWERS = Vocabulary("answer", {"no": "いいえ n", "yes": "はい y", "on-fail": "失敗時"})
REACTIONS = Vocabulary(
    "answer",
    {"none": "なし 無し", "counter": "反撃 カウンター", "parry": "受け流し 10", "dodge": "回避 11", "sprint": "速度"},
)
GUARDS = Vocabulary("answer", {"none": "なし 無し", "precision": "緻密 20", "parry": "受け流し 10"})

HOUSE_KEYS = Vocabulary(
    "house-rule",
    {"zero-tosses": "トス0回", "last-toss": "最後のトス", "toss-cap": "トス上限", "damage-cap": "ダメージ上限"},
)
HOUSE = {
    "zero-tosses": Vocabulary("value", {"succeed": "自動成功", "toss-one": "1回投げる"}),
    "last-toss": Vocabulary("value", {"counts": "数える", "free": "数えない"}),
    "toss-cap": Vocabulary("value", {"always": "常に", "special": "大成功のみ"}),
    "damage-cap": Vocabulary("value", {"first": "先", "last": "後"}),
}
