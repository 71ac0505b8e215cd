"""Who goes before whom."""

from collections.abc import Sequence

from rules.engine.sheets import Place
from rules.games.coin.fighters import present, require_present
from rules.games.coin.sheets import CoinTable
from rules.refusal import Refused


def speed_of(table: CoinTable, place: Place) -> int:
    return min((table.sheets[who].speed for who in place), default=0)


def settle_order(table: CoinTable, groups: Sequence[Place], first: Sequence[Place]) -> list[Place]:
    """Fastest first. Among equals, the order agreed by talking, then coins."""
    agreed = [who for names in first for who in names]
    for named in (agreed, [who for group in groups for who in group]):
        for who in named:
            require_present(table, who)
            if named.count(who) > 1:
                raise Refused("named-twice", who=who)
    places = _places(present(table), groups)
    order: list[Place] = []
    for speed in sorted({speed_of(table, place) for place in places}, reverse=True):
        tied = [place for place in places if speed_of(table, place) == speed]
        for who in agreed:
            order += [place for place in tied if who in place]
            tied = [place for place in tied if who not in place]
        order += _toss_for_order(table, tied)
    return order


def _places(everyone: list[str], groups: Sequence[Place]) -> list[Place]:
    """In order of joining, a group standing where its earliest member does."""
    places: dict[int | str, Place] = {}
    for who in everyone:
        group = next((number for number, members in enumerate(groups) if who in members), who)
        places[group] = (*places.get(group, ()), who)
    return list(places.values())


def _toss_for_order(table: CoinTable, tied: list[Place]) -> list[Place]:
    while len(tied) > 1:
        heads = [place for place in tied if table.faces.heads(place[0], "order", 1)]
        if 0 < len(heads) < len(tied):
            tails = [place for place in tied if place not in heads]
            return _toss_for_order(table, heads) + _toss_for_order(table, tails)
    return tied
