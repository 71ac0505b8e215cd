"""How much a hit is worth, and who loses it."""

from types import MappingProxyType

from rules.engine.events import HEADS
from rules.games.coin import slots
from rules.games.coin.do import toss_until
from rules.games.coin.fighters import add_toughness, half_up
from rules.games.coin.sheets import CoinTable
from rules.games.coin.tags import Tag
from rules.games.coin.words import DAMAGE_CAP, SUCCESSES, TOSS_CAP, DamageCap, Result, TossCap


def roll_damage(table: CoinTable, attacker: str, target: str, result: Result) -> int:
    """The damage coins, with bloodlust's second roll and endurance's."""
    roll = (
        attacker,
        table.sheets[attacker].power,
        2 * table.sheets[target].toughness,
        result is Result.SUCCESS_SPECIAL,
    )
    bloodlust = result in SUCCESSES and slots.feels(table.state, attacker, Tag.BLOODLUST)
    if slots.feels(table.state, target, Tag.ENDURANCE):
        return table.faces.settle(_endured_roll, table, roll, bloodlust, target)
    return table.faces.settle(_attackers_roll, table, roll, bloodlust)


Roll = tuple[str, int, int, bool]


def _one_roll(table: CoinTable, attacker: str, power: int, cap: int, special: bool) -> int:
    if special:
        tosses = toss_until(table, attacker, "special-damage", HEADS, 1, cap=cap)
        table.note("special-damage", power=power, tosses=tosses, damage=power + tosses // 2)
        return power + tosses // 2
    if power > cap and table.house(TOSS_CAP) is TossCap.ALWAYS:
        table.note("toss-cap", power=power, cap=cap)
        power = cap
    return table.faces.heads(attacker, "damage", power)


def _attackers_roll(table: CoinTable, roll: Roll, bloodlust: bool) -> int:
    damage = table.faces.settle(_one_roll, table, *roll)
    if bloodlust:
        damage = max(damage, table.faces.settle(_one_roll, table, *roll))
        table.note("bloodlust", damage=damage)
    return damage


def _endured_roll(table: CoinTable, roll: Roll, bloodlust: bool, target: str) -> int:
    damage = table.faces.settle(_attackers_roll, table, roll, bloodlust)
    if table.faces.heads(target, "endurance", 1):
        damage = min(damage, table.faces.settle(_one_roll, table, *roll))
        table.note("endurance", damage=damage)
    return damage


def weigh(table: CoinTable, rolled: int, attacker: str, target: str) -> int:
    """Adds the weapon, takes off the armour, and caps it at the target's toughness."""
    sheet = table.sheets[target]
    armour_now = table.house(DAMAGE_CAP) is DamageCap.FIRST
    mods = {"weapon": weapon} if (weapon := table.sheets[attacker].weapon) else {}
    if armour_now and sheet.armour:
        mods["armour"] = -sheet.armour
    damage = max(0, rolled + sum(mods.values()))
    table.note("damage", target=target, rolled=rolled, mods=MappingProxyType(mods), damage=damage)
    if armour_now and damage > sheet.toughness:
        damage = sheet.toughness
        table.note("damage-cap", target=target, damage=damage)
    return damage


def wound(table: CoinTable, taker: str, target: str, damage: int) -> None:
    """Shares the damage across a hold, and takes it off."""
    shares = {taker: damage}
    if other := table.sheets[taker].held_with:
        shares = {taker: half_up(damage), other: damage // 2}
        table.note("shared", who=taker, share=shares[taker], other=other, other_share=shares[other])
    for who, share in shares.items():
        armour = table.sheets[who].armour
        if armour and share and (who != target or table.house(DAMAGE_CAP) is DamageCap.LAST):
            share = max(0, share - armour)
            table.note("own-armour", who=who, armour=armour, damage=share)
        add_toughness(table, who, -share, "hit")
