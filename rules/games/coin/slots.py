"""What the tags in a character's slots come to, and which tags can be typed for a slot."""

from collections.abc import Mapping

from rules.engine.commands import Kind
from rules.games.coin.sheets import CoinContext, CoinState, CoinTable, Definition, Fighter
from rules.games.coin.tags import EFFECTS, TAG_NAMES, AimedTag, Effect, HeldTag, OwnTag, Tag, aim_of
from rules.games.coin.words import Slot
from rules.grammar.kinds import read_name
from rules.refusal import Refused
from rules.words.catalogue import LANGUAGES
from rules.words.spelling import find, split_colon, unknown
from rules.words.vocabulary import NONE, Nothing

_NO_EFFECT = Effect(Slot.FIXED)


def effect_of(definitions: Mapping[str, Definition], tag: HeldTag) -> Effect:
    """A built-in tag's row, or one made from the table's own definition."""
    if type(tag) is Tag:
        return EFFECTS[tag]
    defined = definitions.get(tag)
    return (
        Effect(defined.slot, defined.selects, need=defined.need, spare=defined.spare, within=defined.within)
        if defined
        else _NO_EFFECT
    )


def _variable_tag(state: CoinState, who: str) -> HeldTag | None:
    """The one in effect, which under resonance is another's."""
    tag = state.sheets[who].variable
    if type(tag) is AimedTag and (other := aim_of(tag, Tag.RESONANCE)):
        tag = state.sheets[other].variable
        return None if aim_of(tag, Tag.RESONANCE) else tag
    return tag


def feels(state: CoinState, who: str, tag: Tag) -> bool:
    """Whether this variable tag is in effect for them."""
    return _variable_tag(state, who) is tag


def tags_in_effect(state: CoinState, who: str) -> tuple[HeldTag, ...]:
    sheet = state.sheets[who]
    if not (sheet.variable or sheet.fate or state.board.environment):
        return sheet.fixed
    return (*sheet.fixed, *filter(None, (_variable_tag(state, who), sheet.fate, state.board.environment)))


def in_resonance(state: CoinState, who: str) -> bool:
    return any(
        sheet.variable.tag is Tag.RESONANCE and who in (name, sheet.variable.at)
        for name, sheet in state.sheets.items()
        if type(sheet.variable) is AimedTag and not sheet.unseen
    )


def require_fit(state: CoinState, who: str, sheet: Fighter, slot: Slot, tag: HeldTag | None) -> None:
    """Refuses a tag that this sheet cannot hold."""
    if tag is None:
        return
    for fixed in sheet.fixed:
        if isinstance(fixed, Tag) and EFFECTS[fixed].blocks is slot:
            raise Refused("slot-blocked", who=who, slot=slot, tag=fixed)
    if isinstance(tag, AimedTag) and tag.at == who:
        raise Refused("tag-names-owner", who=who)
    if isinstance(tag, AimedTag) and state.is_unknown(tag.at) and not (sheet.unseen or state.is_hidden(who)):
        raise Refused("not-entered", who=tag.at)


def renew_trust(table: CoinTable, who: str, had: HeldTag | None) -> None:
    """For when the variable slot may have changed from `had`."""
    if table.sheets[who].trusted and table.sheets[who].variable != had:
        table.change(who, "tag").trusted = False


def read_tag(word: str, slot: Slot, context: CoinContext) -> HeldTag | None:
    if NONE.get(word):
        return None
    head, named = split_colon(word, last=False)
    name = word if head is None else head
    own = find(name, context.state.board.defined)
    tag = OwnTag(own) if own else TAG_NAMES.get(name)
    if tag is None:
        raise unknown("tag", name, offer_tags(slot, context, with_names=False))
    effect = effect_of(context.state.board.defined, tag)
    if effect.slot is not slot:
        raise Refused("wrong-slot", tag=tag, slot=slot, own=effect.slot)
    if effect.names_someone != (head is not None):
        raise Refused("tag-needs-name" if effect.names_someone else "tag-takes-no-name", tag=tag)
    return AimedTag(f"{tag}:{read_name(named, context)}") if effect.names_someone else tag


def offer_tags(
    slot: Slot, context: CoinContext, languages: tuple[str, ...] = LANGUAGES, *, with_names: bool = True
) -> list[str]:
    offers = []
    for tag, effect in EFFECTS.items():
        endings = [f":{who}" for who in context.state.sheets] if effect.names_someone and with_names else [""]
        if effect.slot is slot:
            offers += [TAG_NAMES.name(tag, language) + ending for language in languages for ending in endings]
    own = [name for name, defined in context.state.board.defined.items() if defined.slot is slot]
    return [*offers, *own, *(NONE.name(Nothing.NONE, language) for language in languages)]


def _read_variable_tag(word: str, context: CoinContext) -> HeldTag | Nothing:
    return read_tag(word, Slot.VARIABLE, context) or Nothing.NONE


def _offer_variable_tags(context: CoinContext) -> list[str]:
    return offer_tags(Slot.VARIABLE, context)


VARIABLE_TAG = Kind("TAG", _read_variable_tag, _offer_variable_tags)
