"""How much a hit is worth, and who loses it."""

from rules.engine.events import HEADS
from rules.engine.table import Table
from rules.games.coin import tags
from rules.games.coin.do import toss_until
from rules.games.coin.fighters import adjust, half_up, held_with


def roll_damage(table: Table, attacker: str, target: str, *, special: bool, fumbled: bool) -> int:
    """The damage coins, with bloodlust's second roll and endurance's."""
    roll = (attacker, table.sheets[attacker]["power"], 2 * table.sheets[target]["toughness"], special)
    bloodlust = not fumbled and tags.variable_tag(table.state, attacker) == "bloodlust"
    if tags.variable_tag(table.state, target) == "endurance":
        return table.faces.settle(_endured_roll, table, roll, bloodlust, target)
    return table.faces.settle(_attackers_roll, table, roll, bloodlust)


Roll = tuple[str, int, int, bool]


def _one_roll(table: Table, attacker: str, power: int, cap: int, special: bool) -> int:
    if special:
        tosses = toss_until(table, attacker, "special-damage", HEADS, 1, cap=cap)
        table.note("special-damage", power=power, tosses=tosses, damage=power + tosses // 2)
        return power + tosses // 2
    if power > cap and table.house("toss-cap") == "always":
        table.note("toss-cap", power=power, cap=cap)
        power = cap
    return table.faces.heads(attacker, "damage", power)


def _attackers_roll(table: Table, roll: Roll, bloodlust: bool) -> int:
    damage = table.faces.settle(_one_roll, table, *roll)
    if bloodlust:
        damage = max(damage, table.faces.settle(_one_roll, table, *roll))
        table.note("bloodlust", damage=damage)
    return damage


def _endured_roll(table: Table, roll: Roll, bloodlust: bool, target: str) -> int:
    damage = table.faces.settle(_attackers_roll, table, roll, bloodlust)
    if table.faces.heads(target, "endurance", 1):
        damage = min(damage, table.faces.settle(_one_roll, table, *roll))
        table.note("endurance", damage=damage)
    return damage


def weigh(table: Table, rolled: int, attacker: str, target: str) -> int:
    """Adds the weapon, takes off the armour, and caps it at the target's toughness."""
    sheet = table.sheets[target]
    armour_now = table.house("damage-cap") == "first"
    mods = {"weapon": table.sheets[attacker]["weapon"], "armour": -sheet["armour"] if armour_now else 0}
    damage = max(0, rolled + sum(mods.values()))
    table.note(
        "damage", target=target, rolled=rolled, mods={key: mod for key, mod in mods.items() if mod}, damage=damage
    )
    if armour_now and damage > sheet["toughness"]:
        damage = sheet["toughness"]
        table.note("damage-cap", target=target, damage=damage)
    return damage


def wound(table: Table, taker: str, target: str, damage: int) -> None:
    """Shares the damage across a hold, and takes it off."""
    shares = {taker: damage}
    if other := held_with(table.sheets[taker]):
        shares = {taker: half_up(damage), other: damage // 2}
        table.note("shared", who=taker, share=shares[taker], other=other, other_share=shares[other])
    for who, share in shares.items():
        armour = table.sheets[who]["armour"]
        if armour and share and (who != target or table.house("damage-cap") == "last"):
            share = max(0, share - armour)
            table.note("own-armour", who=who, armour=armour, damage=share)
        adjust(table, who, "toughness", -share, "hit")
