"""The target of a roll: a trait or a bare number, with the modifiers written on it."""

from rules.common.order import require_on_stage
from rules.engine.commands import Kind
from rules.engine.game import Teller
from rules.engine.values import Record, Value, record
from rules.games.three_d6.sheets import Hero, HeroContext, HeroTable, Screen
from rules.games.three_d6.words import KEYS
from rules.grammar.kinds import sheet_to_read
from rules.grammar.modified import read_modified
from rules.words.spelling import is_number, unknown, whole_number


@record
class Target(Record):
    trait: str | None = None
    base: int | None = None  # In place of a trait.
    mods: tuple[int, ...] = ()

    @property
    def named(self) -> str | int | None:
        return self.base if self.trait is None else self.trait

    def veiled(self, is_hidden: bool) -> "Target":
        return Target(trait=self.trait) if is_hidden else self


def read_target(word: str, sheet: Hero) -> Target:
    trait, bare, mods = read_modified(word, sheet.traits, KEYS)
    if trait is None and not is_number(bare):
        raise unknown("trait", bare, sheet.traits)
    return Target(trait=trait, base=whole_number(bare) if trait is None else None, mods=mods)


def offer_traits(sheet: Hero) -> list[str]:
    return KEYS.with_translations(sheet.traits)


def trait_of(owner: str) -> Kind[Hero, Screen]:
    def read(word: str, context: HeroContext) -> Target:
        return read_target(word, sheet_to_read(context, owner))

    return Kind("TRAIT", read, lambda context: offer_traits(sheet_to_read(context, owner)))


def base_of(sheet: Hero, target: Target) -> int:
    return (target.base or 0) if target.trait is None else sheet.trait(target.trait)


def work_out_target(table: HeroTable, who: str, target: Target) -> int:
    require_on_stage(table, who)
    working: dict[str, Value] = {} if target.trait is None else {"trait": target.trait}
    base = base_of(table.sheets[who], target)
    if target.mods:
        working["mods"] = target.mods
    total = base + sum(target.mods)
    table.note("target", who=who, **working, base=base, target=total)
    return total


def tell_modified(words: Teller, value: object) -> str | None:
    """A target, or a contest's names and targets in turn."""
    if isinstance(value, Target):
        return (
            words.form(value.trait or "", "term") + words.form(value.mods, "signed")
            if value.base is None
            else words("target.bare", base=value.base, mods=value.mods)
        )
    if isinstance(value, tuple):
        rivals = zip(value[::2], value[1::2], strict=False)
        return words.listed(words("target.rival", who=who, target=target) for who, target in rivals)
    return None


def tell_check(words: Teller, target: object) -> str | None:
    if not isinstance(target, Target):
        return None
    key = "target.check" if target.trait else "target.check-unknown" if target.base is None else "target.check-bare"
    return words(key, target=target)
