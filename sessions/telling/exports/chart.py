"""Each fighter's numbers over time, as SVG paths, so that the page needs no script for them."""

from collections.abc import Iterable
from typing import NamedTuple

import attrs

from sessions.telling.sheets import Meter

_WIDTH, _HEIGHT, _MOST_POINTS, _MOST_LINES = 600, 90, 400, 6

_Point = tuple[int, int]  # An action, and the value after it.


class Figure(NamedTuple):
    who: str
    low: int
    high: int
    paths: dict[str, str]  # By label.
    width: int = _WIDTH
    height: int = _HEIGHT


@attrs.define
class Charts:
    """Keeps a point where a number changes. In a very long session, only the last in each slice of the width."""

    _last: int
    _points: dict[str, dict[str, dict[int, _Point]]] = attrs.Factory(dict)

    def add(self, action: int, who: str, meters: list[Meter]) -> None:
        for meter in meters:
            points = self._points.setdefault(who, {}).setdefault(meter.label, {})
            if not points or next(reversed(points.values()))[1] != meter.value:
                points[action * _MOST_POINTS // max(self._last, 1)] = action, meter.value

    def begin(self, action: int, who: str, label: str, value: int) -> None:
        """Where a line starts from, unless it has started."""
        self._points.setdefault(who, {}).setdefault(label, {-1: (action, value)})

    def rename(self, old: str, new: str) -> None:
        if old in self._points:
            self._points[new] = self._points.pop(old)

    def figures(self, names: Iterable[str]) -> list[Figure]:
        return [self._figure(who) for who in names if who in self._points]

    def _figure(self, who: str) -> Figure:
        every = self._points[who]
        moving = sorted(every, key=lambda label: len(every[label]) == 1)[:_MOST_LINES]
        lines = {label: list(points.values()) for label, points in every.items() if label in moving}
        values = [value for points in lines.values() for _, value in points]
        low, high = min(0, *values), max(1, *values)

        def path(points: list[_Point]) -> str:
            places = [
                (_WIDTH * at / max(self._last, 1), _HEIGHT * (high - value) / (high - low)) for at, value in points
            ]
            steps = "".join(f"H{x:.1f}V{y:.1f}" for x, y in places[1:])
            return f"M{places[0][0]:.1f} {places[0][1]:.1f}{steps}H{_WIDTH}"

        return Figure(who, low, high, {label: path(points) for label, points in lines.items()})
