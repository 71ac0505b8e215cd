"""Odds as fractions, percentages and bars."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from rules.engine.events import Asked
from sessions.analysis.odds.chances import Odds, chance_of_success
from sessions.telling.forms import percent
from sessions.telling.json_lines import JsonObject
from sessions.telling.layout import bar, columns
from sessions.telling.narration import Narrator
from sessions.telling.text import Text
from sessions.telling.wording import Wording

_BAR = 24
_MOST_ROWS = 40


def short_fraction(chance: Fraction) -> str:
    """Nothing for a fraction so long that only its percentage can be read."""
    return str(chance) if chance.denominator < 10**12 else ""


def _chart(chances: Mapping[str, Fraction]) -> Iterator[Text]:
    """A long chart keeps its likeliest rows."""
    likeliest = set(sorted(chances, key=lambda label: -chances[label])[:_MOST_ROWS])
    most = max(chances.values())
    rows = [
        [label, short_fraction(chance), percent(chance), bar(chance / most, _BAR, empty="")]
        for label, chance in chances.items()
        if label in likeliest
    ]
    if rest := sum(chance for label, chance in chances.items() if label not in likeliest):
        rows.append(["…", "", percent(rest)])
    return (Text("plain", line, 2) for line in columns(rows, right=(1, 2)))


def _mean(amounts: Mapping[int, Fraction]) -> float:
    return float(sum(amount * chance for amount, chance in amounts.items()))


def odds_report(words: Wording, odds: Odds) -> Iterator[Text]:
    only_totals = odds.results.keys() == set(map(str, odds.totals))
    if odds.results and not only_totals:
        yield Text("heading", words("odds.results"))
        yield from _chart({words("odds.result", result=label): chance for label, chance in odds.results.items()})
    elif odds.totals:
        yield Text("heading", words("odds.totals", mean=f"{_mean(odds.totals):.2f}"))
        yield from _chart({str(total): chance for total, chance in odds.totals.items()})
    for (who, key), amounts in odds.changes.items():
        yield Text("heading", words("odds.change", who=who, key=key, mean=f"{_mean(amounts):+.2f}"))
        yield from _chart({f"{amount:+}" if amount else "0": chance for amount, chance in amounts.items()})
    if not (odds.results or odds.changes):
        yield Text("aside", words("odds.nothing"))


def comparison(words: Wording, answers: Mapping[str, Odds], asked: str) -> dict[str, list[str]]:
    """For each answer, a row of cells: the chances of success and the mean changes, where the answers differ."""
    assert words.game
    chances = {answer: chance_of_success(words.game, odds.results) for answer, odds in answers.items()}
    rows: dict[str, list[str]] = {answer: [] for answer in answers}
    if len(set(chances.values())) > 1:
        for answer, chance in chances.items():
            rows[answer].append(words("odds.success", chance=chance))
    specials = {
        answer: sum(chance for label, chance in odds.results.items() if label in words.game.specials)
        for answer, odds in answers.items()
    }
    if len(set(specials.values())) > 1:
        for answer, special in specials.items():
            rows[answer].append(words("odds.special", chance=special))
    places = dict.fromkeys(place for odds in answers.values() for place in odds.changes)
    for place in sorted(places, key=lambda place: place[0] != asked):  # What it costs them comes first.
        for answer, odds in answers.items():
            mean = _mean(odds.changes.get(place, {}))
            rows[answer].append(words("odds.mean", who=place[0], key=place[1], mean=f"{mean:+.1f}") if mean else "")
    return rows


def in_brief(words: Wording, odds: Odds) -> list[str]:
    """The chance of success or the mean total, and the mean changes."""
    assert words.game
    told = []
    if odds.results.keys() != set(map(str, odds.totals)) and not words.game.successes.isdisjoint(odds.results):
        told.append(words("odds.success", chance=chance_of_success(words.game, odds.results)))
    elif odds.totals:
        told.append(words("odds.totals", mean=f"{_mean(odds.totals):.1f}"))
    means = {place: _mean(amounts) for place, amounts in odds.changes.items()}
    return told + [
        words("odds.mean", who=who, key=key, mean=f"{mean:+.1f}")
        for (who, key), mean in means.items()
        if abs(mean) >= 0.05
    ]


def answers_report(words: Wording, question: Asked, answers: Mapping[str, Odds]) -> Iterator[Text]:
    yield Text("question", Narrator(words).question(question))
    rows = [
        [words("odds.answer", answer=answer), *cells]
        for answer, cells in comparison(words, answers, question.who).items()
    ]
    yield from (Text("plain", line, 2) for line in columns(rows))
    for answer, odds in answers.items():
        yield Text("title", "")
        yield Text("answer", words("odds.if", answer=answer))
        yield from (text._replace(indent=text.indent + 2) for text in odds_report(words, odds))


def odds_view(odds: Odds) -> JsonObject:
    def exact(chances: Mapping[str, Fraction] | Mapping[int, Fraction]) -> dict[str, str]:
        return {str(label): str(chance) for label, chance in chances.items()}

    changes = {f"{who}.{key}": exact(amounts) for (who, key), amounts in odds.changes.items()}
    return {
        "results": exact(odds.results),
        "changes": changes,
        **({"totals": exact(odds.totals)} if odds.totals else {}),
    }
