"""Tags as rows of data. Those with a procedure of their own are named where that procedure is."""

from collections.abc import Collection
from typing import NamedTuple

from rules.engine.commands import Context
from rules.engine.state import Sheet, State
from rules.grammar.kinds import read_name
from rules.refusal import Refused
from rules.words.spelling import NONE, Vocabulary, find, split_colon, unknown


class Tag(NamedTuple):
    slot: str
    japanese: str
    selects: Collection[str] = ()
    eases: Collection[str] = ()  # Need -1 with these fields.
    need: int = 0
    need_to_attack: int = 0
    spare: int = 0
    sticky: bool = False
    blocks: str | None = None
    names_someone: bool = False


TAGS = {
    "belligerent": Tag("fixed", "好戦的", selects=("force", "firearms")),
    "rook": Tag("fixed", "飛車", selects=("force", "agility")),
    "nimble": Tag("fixed", "身軽", selects=("parry", "dodge")),
    "keen": Tag("fixed", "鋭い感性", selects=("dodge", "senses")),
    "perfectionist": Tag("fixed", "完璧主義", selects=("precision", "knowledge")),
    "tinkerer": Tag("fixed", "機械好き", selects=("knowledge", "machines")),
    "sociable": Tag("fixed", "人好き", selects=("psychology", "senses")),
    "erudite": Tag("fixed", "博識", selects=("precision", "knowledge")),
    "analyst": Tag("fixed", "分析家", selects=("parry", "psychology")),
    "calm": Tag("fixed", "冷静", selects=("precision", "psychology")),
    "deft": Tag("fixed", "器用", selects=("precision", "machines", "first-aid")),
    "lucky": Tag("fixed", "幸運", spare=1),
    "emotionless": Tag("fixed", "無感情", blocks="variable"),
    "optimist": Tag("fixed", "楽観視", blocks="fate"),
    "courage": Tag("variable", "勇気", spare=1),
    "fighting-spirit": Tag("variable", "闘志", eases=("force", "firearms")),
    "compassion": Tag("variable", "慈愛", eases=("parry", "psychology", "first-aid")),
    "focus": Tag("variable", "集中", eases=("dodge", "machines", "first-aid")),
    "flight": Tag("variable", "逃避", eases=("dodge",), need_to_attack=1, sticky=True),
    "confusion": Tag("variable", "混乱", need=1, sticky=True),
    "apathy": Tag("variable", "無気力", sticky=True),
    "trust": Tag("variable", "信頼"),
    "bloodlust": Tag("variable", "殺意", need_to_attack=1),
    "obsession": Tag("variable", "執着"),
    "endurance": Tag("variable", "忍耐"),
    "resonance": Tag("variable", "共鳴", names_someone=True),
    "enthralled": Tag("fate", "魅入られ 魅入られ・偏執 偏執", names_someone=True),
    "hollow": Tag("fate", "空虚", need=1),
}
TAG_NAMES = Vocabulary("tag", {name: tag.japanese for name, tag in TAGS.items()})
_NO_EFFECT = Tag("", "")


def effect_of(state: State, tag: str) -> Tag:
    """A built-in tag's row, or one made from the table's own definition."""
    if tag in TAGS:
        return TAGS[tag]
    defined = state.board.get(f"define:{tag}")
    return Tag(defined["slot"], "", defined["selects"]) if defined else _NO_EFFECT


def variable_tag(state: State, who: str) -> str | None:
    """The variable tag in effect, which under resonance is another's."""
    tag: str | None = state.sheets[who].get("variable")
    if tag and tag.startswith("resonance:"):
        tag = state.sheets[tag.removeprefix("resonance:")].get("variable")
        return None if tag and tag.startswith("resonance:") else tag
    return tag


def tags_in_effect(state: State, who: str) -> list[str]:
    sheet = state.sheets[who]
    return [tag for tag in (*sheet["fixed"], variable_tag(state, who), sheet.get("fate")) if tag]


def in_resonance(state: State, who: str) -> bool:
    mirrored = f"resonance:{who}"
    return state.sheets[who].get("variable", "").startswith("resonance:") or any(
        sheet.get("variable") == mirrored for sheet in state.sheets.values()
    )


def require_fit(who: str, sheet: Sheet, slot: str, tag: str | None) -> None:
    """Refuses a tag that this sheet cannot hold."""
    if tag is None:
        return
    for fixed in sheet["fixed"]:
        if fixed in TAGS and TAGS[fixed].blocks == slot:
            raise Refused("slot-blocked", who=who, slot=slot, tag=fixed)
    if tag.partition(":")[2] == who:
        raise Refused("tag-names-owner", who=who)


def read_tag(word: str, slot: str, context: Context) -> str:
    """A tag for this slot, as `courage` or `resonance:Aki`, or `none`."""
    if NONE.get(word):
        return "none"
    head, named = split_colon(word, last=False)
    name = word if head is None else head
    tag = TAG_NAMES.get(name) or find(name, context.state.entries("define"))
    if tag is None:
        raise unknown("tag", name, offer_tags(slot, context, with_names=False))
    effect = effect_of(context.state, tag)
    if effect.slot != slot:
        raise Refused("wrong-slot", tag=tag, slot=slot, own=effect.slot)
    if effect.names_someone != (head is not None):
        raise Refused("tag-needs-name" if effect.names_someone else "tag-takes-no-name", tag=tag)
    return f"{tag}:{read_name(named, context)}" if effect.names_someone else tag


def offer_tags(slot: str, context: Context, *, with_names: bool = True) -> list[str]:
    offers = []
    for name, tag in TAGS.items():
        endings = [f":{who}" for who in context.state.sheets] if tag.names_someone and with_names else [""]
        if tag.slot == slot:
            offers += [spelt + ending for spelt in (name, TAG_NAMES.names[name][0]) for ending in endings]
    own = [name for name, defined in context.state.entries("define").items() if defined["slot"] == slot]
    return [*offers, *own, *NONE.spellings()]
