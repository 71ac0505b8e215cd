"""Luck and fairness, in histograms and plain words."""

from collections.abc import Iterator

from sessions.analysis.fairness import Band, Tally, enough_rolls
from sessions.analysis.luck import Luck
from sessions.telling.json_lines import JsonObject
from sessions.telling.layout import bar, columns
from sessions.telling.text import BLANK, Role, Text, safe_name
from sessions.telling.wording import Wording

_BAR = 24
_ROLES: dict[str, Role] = {"fair": "good", "unfair": "bad", "too-few": "notice"}


def _faces(band: Band) -> str:
    return str(band.faces[0]) if len(band.faces) == 1 else f"{band.faces[0]}-{band.faces[-1]}"


def _histogram(words: Wording, tally: Tally) -> Iterator[Text]:
    most = max(band.seen for band in tally.bands)
    rows = [
        [
            _faces(band) if tally.sides else words("luck.face", face=band.faces),
            str(band.seen),
            words("luck.expected", expected=f"{band.expected:.1f}"),
            bar(band.seen / most, _BAR, empty="") if most else "",
        ]
        for band in tally.bands
    ]
    return (Text("plain", line, 4) for line in columns(rows, right=(0, 1)))


def luck_report(words: Wording, luck: Luck, tallies: list[Tally]) -> Iterator[Text]:
    if not tallies:
        yield Text("plain", words("luck.nothing"))
        return
    verdicts = {tally.verdict for tally in tallies}
    overall = next(verdict for verdict in ("unfair", "fair", "too-few") if verdict in verdicts)
    yield Text(_ROLES[overall], words(f"luck.overall.{overall}"))
    for tally in tallies:
        if tally.who is None:
            yield from (BLANK, Text("title", words("luck.die", sides=tally.sides)))
            if sum(other.sides == tally.sides for other in tallies) == 2:
                continue  # Only one character rolled it, so their own histogram says it all.
        who = words("luck.everyone") if tally.who is None else tally.who or words("luck.nameless")
        verdict = words(f"luck.{tally.verdict}", enough=enough_rolls(tally.sides), p=f"{tally.p_value:.2g}")
        yield Text(_ROLES[tally.verdict], words("luck.tally", who=who, rolls=tally.rolls, verdict=verdict), 2)
        yield from _histogram(words, tally)
    if luck.fortunes:
        yield from (BLANK, Text("title", words("luck.successes")))
        ranked = sorted(luck.fortunes.items(), key=lambda item: item[1].expected - item[1].successes)
        rows = [
            [
                safe_name(who),
                str(own.checks),
                str(own.successes),
                f"{float(own.expected):.1f}",
                f"{float(own.successes - own.expected):+.1f}",
            ]
            for who, own in ranked
        ]
        table = columns([["", *words("luck.columns").split("|")], *rows], right=(1, 2, 3, 4))
        yield from (Text("plain", line, 2) for line in table)


def luck_view(luck: Luck, tallies: list[Tally]) -> JsonObject:
    return {
        "fair": all(tally.verdict != "unfair" for tally in tallies),
        "dice": [
            {
                "who": tally.who,
                "die": f"d{tally.sides}" if tally.sides else "coin",
                "rolls": tally.rolls,
                "faces": {_faces(band): {"seen": band.seen, "expected": band.expected} for band in tally.bands},
                "p_value": tally.p_value,
                "verdict": tally.verdict,
            }
            for tally in tallies
        ],
        "checks": {
            who: {"checks": own.checks, "successes": own.successes, "expected": str(own.expected)}
            for who, own in luck.fortunes.items()
        },
    }
