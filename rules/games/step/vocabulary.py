"""The step-die game's words."""

from rules.words.spelling import Vocabulary

SUCCESS, FAILURE, AFFECTED, RESISTED, UNNEEDED = "success", "failure", "affected", "resisted", "unneeded"
RESULTS = Vocabulary("result", {FAILURE: "失敗", SUCCESS: "成功"})
PSYCH_RESULTS = Vocabulary("result", {AFFECTED: "影響あり 影響", RESISTED: "抵抗 影響なし"})

ABILITIES = {"senses": "感覚", "ego": "自我", "empathy": "共感", "knack": "要領", "agility": "機敏", "body": "体力"}
OTHER_KEYS = {
    "specialties": "特技 specialities",
    "xp": "経験点",
    "side": "陣営",
    "penalty": "ペナルティ ペナルティー",
    "fatigue": "疲労 疲労ダメージ",
    "fear": "恐怖 心理強度",
}
KEYS = Vocabulary("key", ABILITIES | OTHER_KEYS)

DIFFICULTIES = Vocabulary(
    "difficulty",
    {
        "trivial": "楽勝",
        "easy": "簡単",
        "average": "並",
        "hard": "難",
        "very-hard": "困難",
        "extreme": "至難",
        "master": "達人",
        "superhuman": "超人",
        "godlike": "神業",
        "transcendent": "超絶",
    },
)
DEPTHS = Vocabulary("depth", {"ankle": "足首", "knee": "膝", "waist": "腰", "chest": "胸", "shoulder": "肩 under 水中"})

# The fear table, from intensity -1 (or less) to 6 (or more).
FEARS = ("startled", "cold-sweat", "trembling", "panic", "confusion", "withdrawal", "madness", "death")
DEADLY = 6

HOUSE_KEYS = Vocabulary("house-rule", {"xp": "経験点", "fear": "恐怖"})
HOUSE = {
    "xp": Vocabulary("value", {"off": "なし", "before": "事前", "after": "事後"}),
    "fear": Vocabulary("value", {"worst": "最大", "adds": "加算"}),
}
