"""Luck and fairness, in tables, plain words and histograms."""

from collections.abc import Iterator, Mapping

from sessions.analysis.fairness import Band, Tally, enough_rolls
from sessions.analysis.fortunes import Fortune
from sessions.analysis.luck import Luck
from sessions.telling.json_lines import JsonObject
from sessions.telling.layout import bar, columns, wrap
from sessions.telling.text import BLANK, Role, Text, safe_name
from sessions.telling.wording import Wording

_BAR = 24
_MOST_CHARACTERS = 15
_WIDEST_NAME = 16
_ROLES: dict[str, Role] = {"fair": "good", "unfair": "bad", "too-few": "notice"}


def _faces(band: Band) -> str:
    return str(band.faces[0]) if len(band.faces) == 1 else f"{band.faces[0]}-{band.faces[-1]}"


def _named(words: Wording, who: str) -> str:
    return safe_name(who) or words("luck.nameless")


def _band_name(words: Wording, tally: Tally, band: Band) -> str:
    return _faces(band) if tally.sides else words("luck.face", face=band.faces)


def _figures(fortune: Fortune, die: int | None) -> list[str]:
    expected, successes, mean = float(fortune.expected), fortune.successes, fortune.mean(die)
    counts = [
        fortune.tried,
        successes,
        f"{expected:.1f}",
        f"{successes - expected:+z.1f}",
        fortune.criticals,
        fortune.fumbles,
    ]
    return [*map(str, counts), *([] if die is None else ["" if mean is None else f"{mean:.1f}"])]


def table_of(words: Wording, fortunes: Mapping[str, Fortune], die: int | None) -> list[list[str]]:
    """With its headings first. The names must already be safe to show."""
    headings = ["", *words("luck.columns").split("|"), *([words("luck.mean", sides=die)] if die else [])]
    return [headings, *([name, *_figures(fortune, die)] for name, fortune in fortunes.items())]


def characters_table(words: Wording, fortunes: Mapping[str, Fortune], die: int | None) -> list[list[str]]:
    return table_of(words, {_named(words, who): fortune for who, fortune in fortunes.items()}, die)


def _lines(rows: list[list[str]]) -> Iterator[Text]:
    rows = [[next(iter(wrap(row[0], _WIDEST_NAME)), ""), *row[1:]] for row in rows]
    heading, *lines = columns(rows, right=range(1, len(rows[0])))
    yield Text("aside", heading, 2)
    yield from (Text("plain", line, 2) for line in lines)


def _fortunes(words: Wording, luck: Luck, fairness: list[Text]) -> Iterator[Text]:
    ranked, die = luck.fortunes.luckiest_first(), luck.fortunes.usual_die()
    busiest = set(sorted(ranked, key=lambda who: -ranked[who].tried)[:_MOST_CHARACTERS])
    shown = {who: fortune for who, fortune in ranked.items() if who in busiest}
    if shown:
        yield Text("title", words("luck.successes"))
        yield from _lines(characters_table(words, shown, die))
    if len(ranked) > len(shown):
        yield Text("aside", words("luck.others", count=len(ranked) - len(shown)), 2)
    if uncounted := luck.uncounted.total():
        yield Text("notice", words("luck.uncounted", count=uncounted))
    yield from fairness
    for who in shown:
        if skills := luck.fortunes.labelled(who):
            yield from (BLANK, Text("title", words("luck.skills", who=_named(words, who))))
            yield from _lines(table_of(words, {_skill(words, name): one for name, one in skills.items()}, None))


def _skill(words: Wording, name: str) -> str:
    return words.form(name, "term") if words.game and words.game.has_own_skills else safe_name(name)


def _verdict(words: Wording, tally: Tally) -> str:
    who = words("luck.everyone") if tally.who is None else _named(words, tally.who)
    verdict = words(f"luck.{tally.verdict}", enough=enough_rolls(tally.sides), p=f"{tally.p_value:.2g}")
    return words("luck.tally", who=who, rolls=tally.rolls, sides=tally.sides, verdict=verdict)


def _fairness(words: Wording, tallies: list[Tally]) -> Iterator[Text]:
    verdicts = {tally.verdict for tally in tallies}
    overall = next(verdict for verdict in ("unfair", "fair", "too-few") if verdict in verdicts)
    yield Text(_ROLES[overall], words(f"luck.overall.{overall}"))
    yield from (Text("bad", _verdict(words, tally), 2) for tally in tallies if tally.verdict == "unfair")


def histogram_of(words: Wording, tally: Tally) -> list[tuple[str, int, float]]:
    """Each band's name, how often it showed, and that as a share of the commonest."""
    most = max(band.seen for band in tally.bands) or 1
    return [(_band_name(words, tally, band), band.seen, band.seen / most) for band in tally.bands]


def _histograms(words: Wording, tallies: list[Tally]) -> Iterator[Text]:
    """For each die, everyone's bars, and under them one row of counts for each character."""
    for whole in (tally for tally in tallies if tally.who is None):
        yield from (BLANK, Text(_ROLES[whole.verdict], _verdict(words, whole)))
        rows = [
            [name, str(seen), words("luck.expected", expected=f"{band.expected:.1f}"), bar(share, _BAR, empty="")]
            for (name, seen, share), band in zip(histogram_of(words, whole), whole.bands, strict=True)
        ]
        yield from (Text("plain", line, 2) for line in columns(rows, right=(0, 1)))
        each = [tally for tally in tallies if tally.sides == whole.sides and tally.who is not None]
        if len(each) > 1:
            counts = ([_named(words, tally.who or ""), *(str(band.seen) for band in tally.bands)] for tally in each)
            yield from _lines([["", *(row[0].partition("-")[0] + "-" * ("-" in row[0]) for row in rows)], *counts])


def luck_report(words: Wording, luck: Luck, tallies: list[Tally], *, histograms: bool) -> Iterator[Text]:
    fairness = list(_fairness(words, tallies)) if tallies else [Text("plain", words("luck.nothing"))]
    if tallies and not histograms:
        fairness.append(Text("aside", words("luck.more")))
    yield from _fortunes(words, luck, fairness)
    if histograms:
        yield from _histograms(words, tallies)


def _fortune_view(fortune: Fortune, die: int | None) -> JsonObject:
    return {
        "checks": fortune.tried,
        "successes": fortune.successes,
        "expected": str(fortune.expected),
        "criticals": fortune.criticals,
        "fumbles": fortune.fumbles,
        "mean": fortune.mean(die),
    }


def luck_view(luck: Luck, tallies: list[Tally]) -> JsonObject:
    ranked, die = luck.fortunes.luckiest_first(), luck.fortunes.usual_die()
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
        "checks": {who: _fortune_view(fortune, die) for who, fortune in ranked.items()},
        "skills": {
            who: {skill: _fortune_view(fortune, die) for skill, fortune in skills.items()}
            for who in ranked
            if (skills := luck.fortunes.labelled(who))
        },
        "mean_of": die and f"d{die}",
        "uncounted": luck.uncounted.total(),
    }
