"""Who goes before whom. A place is a list of names: one, or a group."""

from collections.abc import Sequence

from rules.engine.table import Table
from rules.games.coin.fighters import present, require_present
from rules.refusal import Refused

Place = list[str]


def speed_of(table: Table, place: Place) -> int:
    return int(min(table.sheets[who]["speed"] for who in place))


def settle_order(table: Table, groups: Sequence[Place], first: Sequence[Place]) -> list[Place]:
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
        places.setdefault(group, []).append(who)
    return list(places.values())


def _toss_for_order(table: Table, tied: list[Place]) -> list[Place]:
    while len(tied) > 1:
        heads = [place for place in tied if table.faces.heads(place[0], "order", 1)]
        if 0 < len(heads) < len(tied):
            tails = [place for place in tied if place not in heads]
            return _toss_for_order(table, heads) + _toss_for_order(table, tails)
    return tied
