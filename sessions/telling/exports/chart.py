"""Each fighter's numbers over time, drawn as SVG so that the page needs no script for it."""

from collections.abc import Iterator
from html import escape

from sessions.telling.sheets import Meter
from sessions.telling.text import safe_name

_WIDTH, _HEIGHT, _MOST_POINTS, _MOST_LINES = 600, 90, 400, 6


class Charts:
    """Keeps a point where a number changes. In a very long session, only the last in each slice of the width."""

    def __init__(self, last: int) -> None:
        self._last = max(last, 1)
        self._points: dict[str, dict[str, dict[int, tuple[int, int]]]] = {}

    def add(self, action: int, who: str, meters: list[Meter]) -> None:
        for meter in meters:
            points = self._points.setdefault(who, {}).setdefault(meter.label, {})
            if not points or next(reversed(points.values()))[1] != meter.value:
                points[action * _MOST_POINTS // self._last] = action, meter.value

    def figures(self, names: list[str]) -> Iterator[str]:
        for who in names:
            lines = {label: list(points.values()) for label, points in self._points.get(who, {}).items()}
            moving = sorted(lines, key=lambda label: len(lines[label]) == 1)[:_MOST_LINES]
            if moving:
                yield self._figure(safe_name(who), {label: lines[label] for label in lines if label in moving})

    def _figure(self, who: str, lines: dict[str, list[tuple[int, int]]]) -> str:
        values = [value for points in lines.values() for _, value in points]
        low, high = min(0, *values), max(1, *values)

        def path(points: list[tuple[int, int]]) -> str:
            places = [(_WIDTH * at / self._last, _HEIGHT * (high - value) / (high - low)) for at, value in points]
            steps = "".join(f"H{x:.1f}V{y:.1f}" for x, y in places[1:])
            return f"M{places[0][0]:.1f} {places[0][1]:.1f}{steps}H{_WIDTH}"

        paths = "".join(f'<path class="line{n}" d="{path(points)}"/>' for n, points in enumerate(lines.values()))
        legend = "".join(
            f'<span><svg viewBox="0 0 24 4"><path class="line{n}" d="M0 2H24"/></svg>{escape(label)}</span>'
            for n, label in enumerate(lines)
        )
        return (
            f'<figure><figcaption><b>{escape(who)}</b>{legend}</figcaption><div class="plot">'
            f'<div class="scale"><span>{high}</span><span>{low}</span></div>'
            f'<svg role="img" aria-label="{escape(who)}" viewBox="0 0 {_WIDTH} {_HEIGHT}" preserveAspectRatio="none">'
            f'{paths}<line class="now" y2="{_HEIGHT}" x1="100%" x2="100%"/></svg></div></figure>\n'
        )
