"""The 3D6 game's words."""

from rules.words.spelling import Vocabulary

CRITICAL, SUCCESS, FAILURE, FUMBLE, BLOCKED = "critical", "success", "failure", "fumble", "blocked"
SUCCESSES = frozenset({CRITICAL, SUCCESS})

RESULTS = Vocabulary(
    "result", {FUMBLE: "ファンブル 大失敗", FAILURE: "失敗", SUCCESS: "成功", CRITICAL: "クリティカル 大成功"}
)
OPPOSED_RESULTS = Vocabulary("result", {FAILURE: "失敗", BLOCKED: "阻止", SUCCESS: "成功"})
SPECIAL_TABLES = Vocabulary("table", {CRITICAL: "クリティカル クリティカル表", FUMBLE: "ファンブル ファンブル表"})

SIZE = "size"
KEYS = Vocabulary("key", {"ST": "体力", "DX": "敏捷力", "IQ": "知力", "HT": "生命力", SIZE: "動きの大きさ"})

CLASSES = Vocabulary(
    "class",
    {
        "physical": "肉体",
        "mental": "精神",
        "physical-cinematic": "肉体漫画",
        "mental-cinematic": "精神漫画",
        "uncapped": "上限なし",
    },
)
CAPS = {"physical": 30, "mental": 20, "physical-cinematic": 20, "mental-cinematic": 16, "uncapped": None}
LOWEST_CAP = 16
OWN_CLASSES = {"ST": "physical", "DX": "physical", "HT": "physical", "IQ": "mental"}

HOUSE_KEYS = Vocabulary("house-rule", {"contest-caps": "最大目標値", "failed-defence": "受動失敗 failed-defense"})
HOUSE = {
    "contest-caps": Vocabulary("value", {"on": "あり", "off": "なし"}),
    "failed-defence": Vocabulary("value", {"loses": "負け", "counts-zero": "成功度0"}),
}
