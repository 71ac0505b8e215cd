"""Who was lucky: the faces that each character saw, and their successes against their exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice

import attrs
from attrs import evolve

from rules.common import dice
from rules.engine.events import Answered, Asked, Event, Renamed, Tossed
from rules.engine.game import Game
from rules.engine.state import State
from rules.grammar.faces import Face
from rules.notation.labels import label_in
from rules.notation.outcome import Roll
from rules.notation.sums import TENS, percentile
from rules.refusal import Refused
from rules.words.spelling import find, find_begun, fold, unknown
from sessions.analysis.fortunes import Check, Faces, Fortunes
from sessions.analysis.odds.chances import chance_of_success
from sessions.analysis.odds.hindsight import Hindsight, result_of_dice
from sessions.events import ChatRoll, Imported
from sessions.importing.printed import read_rolls
from sessions.importing.spotting import command_name, typed_command
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.view import View

Toss = tuple[int, tuple[Face, ...] | str, str]  # Sides, faces, and what for.

_SMALL_DIE = 6
_TELLING_ROLLS = 8


@attrs.define(eq=False)
class Luck:
    """Every toss counts once, even if its action was later taken back: the dice did fall that way."""

    _only_tabs: Collection[str] = ()
    faces: dict[tuple[str, int], Counter[Face]] = attrs.Factory(lambda: defaultdict(Counter))
    fortunes: Fortunes = attrs.Factory(Fortunes)
    uncounted: Counter[str] = attrs.Factory(Counter)  # For each character, the rolls whose odds are not known.
    tabs: dict[str, None] = attrs.Factory(dict)  # All that were met.
    _unsized: dict[str, list[tuple[str, tuple[int, ...]]]] = attrs.Factory(lambda: defaultdict(list))  # By command.
    _spellings: dict[str, str] = attrs.Factory(dict)

    def _name(self, who: str) -> str:
        return self._spellings.setdefault(fold(who), who)

    def count(self, view: View, progress: Callable[[int, int], None] = lambda *_: None) -> None:
        hindsight = Hindsight(view)
        for action, before in view.walk_before():
            self.count_action(hindsight, before, action)
            hindsight.pass_by(action)
            progress(action.number, view.last)
        self.end_session()

    def count_action(self, hindsight: Hindsight, before: State, action: Action) -> None:
        args = action.declared.args if action.number else None
        tab = args.tab if isinstance(args, Imported) else ""
        self.tabs[tab] = None
        if not self._only_tabs or find(tab, self._only_tabs):
            if isinstance(args, ChatRoll):
                self._count_imported(hindsight, args)
            elif tosses := action.of(Tossed):
                self._count_recorded(hindsight, before, action, tosses)
        for renamed in action.of(Renamed):
            self._rename(renamed.who, renamed.name)

    def end_session(self) -> None:
        for rolls in self._unsized.values():
            # A command that never shows more than a 6 is taken to roll d6. Any fair die's faces up to 6 are even too.
            if all(1 <= face <= _SMALL_DIE for _, faces in rolls for face in faces):
                for who, faces in rolls:
                    self.faces[who, _SMALL_DIE].update(faces)
        self._unsized.clear()

    def narrow_to(self, names: Sequence[str]) -> None:
        """Keeps only these characters. The beginning of a name is enough."""
        everyone = dict.fromkeys([*(who for who, _ in self.faces), *self.uncounted])
        kept = set()
        for name in names:
            if (who := find(name, everyone) or find_begun(name, everyone)) is None:
                raise unknown("character", name, everyone)
            kept.add(who)
        self.faces = {key: faces for key, faces in self.faces.items() if key[0] in kept}
        self.fortunes.skills = {who: skills for who, skills in self.fortunes.skills.items() if who in kept}
        self.uncounted = Counter({who: self.uncounted[who] for who in kept})

    def require_tabs_met(self) -> None:
        for tab in self._only_tabs:
            if not find(tab, self.tabs):
                raise unknown("tab", tab, list(filter(None, self.tabs)))

    def _rename(self, old: str, new: str) -> None:
        old = self._spellings.pop(fold(old), old)
        new = self._name(new)
        for sides in [sides for who, sides in self.faces if who == old]:
            faces = self.faces.pop((old, sides))
            self.faces[new, sides].update(faces)
        self.fortunes.rename(old, new)
        self.uncounted += {new: self.uncounted.pop(old, 0)}

    def _count_imported(self, hindsight: Hindsight, roll: ChatRoll) -> None:
        """It reads the text again, since the version that imported it may have understood less."""
        who, typed = self._name(roll.who), roll.typed
        command, comment, _ = typed_command(typed)
        for reading in read_rolls(typed, roll.output):
            faces = _natural(reading.tosses)
            for sides, some in faces:
                self.faces[who, sides].update(some)
            if reading.unsized:
                self._unsized[command_name(command)].append((who, reading.unsized))
            if reading.roll is None:
                self.uncounted[who] += 1
            elif faces and reading.result:
                chance = partial(_chance_of, hindsight, reading.roll)
                self._count_check(hindsight.view.game, who, label_in(comment), reading.result, faces, chance)

    def _count_recorded(self, hindsight: Hindsight, before: State, action: Action, tosses: list[Tossed]) -> None:
        fresh: dict[str, list[Toss]] = defaultdict(list)
        for toss in tosses:
            if faces := toss.faces[len(toss.reused) :]:
                fresh[self._name(toss.who)].append((toss.sides, faces, toss.why))
        natural = {who: _natural(own) for who, own in fresh.items()}
        for who, own in natural.items():
            for sides, some in own:
                self.faces[who, sides].update(some)
        # An amendment is chosen with the faces already seen, so it has no odds.
        if not (action.number and action.outcome.verdict) or action.retraction:
            return
        args = action.declared.args

        def chance() -> Fraction | None:
            if isinstance(args, dice.Roll):
                return _chance_of(hindsight, dice.request_in(before, args).what)
            return _expected_successes(hindsight, before, action)

        who = self._name(args.actor or "")
        self._count_check(hindsight.view.game, who, args.skill, result_of_dice(action), natural.get(who, []), chance)

    def _count_check(
        self,
        game: Game,
        who: str,
        skill: str,
        result: str | None,
        faces: list[Faces],
        chance: Callable[[], Fraction | None],
    ) -> None:
        try:
            check = Check(chance(), result in game.successes, result in game.criticals, result in game.fumbles, faces)
        except (Refused, Withheld):
            self.uncounted[who] += 1
        else:
            self.fortunes.add(who, str(skill), check)


def _chance_of(hindsight: Hindsight, roll: Roll) -> Fraction | None:
    """Of success. None if it has no target."""
    results = hindsight.of_roll(roll)
    return None if None in results else chance_of_success(hindsight.view.game, results)


def _natural(tosses: Sequence[Toss]) -> list[Faces]:
    """A percentile roll's first tens die and its ones die count as a d100, which no bonus die then skews."""
    match tosses:
        case [(_, [int(first), *more], why), (_, [int(ones)], _)] if why == TENS:
            return [(100, (percentile(first, ones),)), *([(10, tuple(more))] if more else [])]
    return [(sides, faces) for sides, faces, _ in tosses]


def _expected_successes(hindsight: Hindsight, before: State, action: Action) -> Fraction:
    """The odds as declared, moved by each typed answer's own effect on them. What remains is the dice alone."""

    def chance(known: Sequence[Event]) -> Fraction:
        return chance_of_success(hindsight.view.game, hindsight.of_results(before, action, known))

    expected, events = chance(()), action.events
    for index, asked in enumerate(events):
        if isinstance(asked, Asked) and asked.default is not None:
            answer = next(iter(events[index + 1 :]), None)
            if isinstance(answer, Answered) and answer.value != asked.default:
                earlier = events[:index]
                expected += chance([*earlier, answer]) - chance([*earlier, evolve(answer, value=asked.default)])
    return expected


def distinct_sessions(views: Sequence[View]) -> list[View]:
    """The longest copy of each session, so that naming a file and its copy, or two imports, counts nothing twice."""
    by_opening: dict[Hashable, View] = {}
    for view in views:
        opening = _first_imported_rolls(view) or view.first_receipt()
        by_opening[opening] = max(by_opening.get(opening, view), view, key=lambda copy: copy.end)
    return list(by_opening.values())


def _first_imported_rolls(view: View) -> tuple[str, ...]:
    """None, unless there are enough that no other log would begin with the same."""
    if not view.opened.imported:
        return ()
    imported = (action.declared.args for action in view.actions(1, view.opened.imported))
    outputs = tuple(islice((args.output for args in imported if isinstance(args, ChatRoll)), _TELLING_ROLLS))
    return outputs if len(outputs) == _TELLING_ROLLS else ()
