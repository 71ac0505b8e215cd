"""Checking sealed dice: no draw skipped or repeated, and every face from its seed once that is revealed."""

from collections.abc import Container, Iterable, Iterator

import attrs

from rules.engine.events import SHAKE, Answered, Asked, Cut, Declared, Event, Tossed
from sessions.audit.findings import Finding
from sessions.dice.derivation import faces_of, seal_of, shaken
from sessions.dice.state import DiceState
from sessions.events import Revealed, Sealed
from sessions.reading.actions import Action
from sessions.reading.shakes import witnesses

_WATCHED = frozenset({Tossed, Revealed, Sealed, Cut, Declared, Asked, Answered})
_SEALING = (Revealed, Sealed)


def revealed_seeds(events: Iterable[Event]) -> dict[str, bytes]:
    """By their seals."""
    seeds = (_seed(event) for event in events if isinstance(event, Revealed))
    return {seal_of(seed): seed for seed in seeds}


def _seed(event: Revealed) -> bytes:
    try:
        return bytes.fromhex(event.seed)
    except ValueError:
        return b""


def _is_whole_reveal(action: Action) -> bool:
    """Seeds are published only by `reveal`: in pairs, and then the next seal. Else a reseal could void a cut."""
    *seeds, last = [
        event.secret if type(event) is Revealed else None for event in action.events if type(event) in _SEALING
    ]
    pair = [False] if action.partial else [False, True]
    whole = bool(seeds) and last is None and seeds == pair * (len(seeds) // len(pair))
    return whole and action.declared.command == "reveal"


def _typed(toss: Tossed) -> int:
    return toss.reused.count(0) + (len(toss.faces) - len(toss.reused) if toss.draw is None else 0)


@attrs.define
class FaceCounts:
    """How many drawn faces rest on what."""

    proved: int = 0
    unproved: int = 0
    uncut: int = 0  # Among those two, as the next is.
    witnessed: int = 0
    silences: int = 0  # Shakes that were asked for and not given.


@attrs.define
class _Run:
    """Faces that share a notice, and the action that drew the first."""

    first: int | None = None
    faces: int = 0

    def add(self, number: int, faces: int) -> None:
        if faces:
            self.first, self.faces = self.first or number, self.faces + faces


@attrs.define(eq=False)
class DiceCheck:
    """Follows `dice` forward through the actions that it is given."""

    _dice: DiceState
    _seeds: dict[str, bytes]
    _readable: Container[str] | None  # The seals whose seeds the reader has. None for one who reads everything.
    _sealed: bool
    counts: FaceCounts = attrs.Factory(FaceCounts)
    _published: set[str] = attrs.Factory(set)
    _unproved: _Run = attrs.Factory(_Run)
    _uncut: _Run = attrs.Factory(_Run)
    _shake: str = ""  # That of the commit under way.

    def check(self, action: Action, seen: Action) -> Iterator[Finding]:
        """Only the faces that the reader sees are counted, since how many were tossed can give a result away."""
        dice, typed, in_secret = self._dice, 0, False
        self._shake, witnessed, asked = "", dict[int, str](), None
        for event in action.events:
            if type(event) not in _WATCHED:
                continue
            if type(event) is Asked:
                self._shake, asked = "", event
                continue
            if type(event) is Answered:
                if event.key == SHAKE:
                    if not (asked and (asked.key, asked.who) == (SHAKE, event.who)):
                        yield Finding(action.number, "dice", "stray-shake")
                    self._shake, witnessed, asked = event.value, witnessed or witnesses(action.events), None
                    self.counts.silences += not event.value
                continue
            if type(event) is Declared:
                in_secret = event.secret
                continue
            if type(event) is Tossed:
                secret = in_secret or event.hidden
                is_seen = not secret or seen.is_whole
                typed += _typed(event) if is_seen and (event.draw is None or event.reused) else 0
                if event.draw is None:
                    continue
                counted = not secret or (is_seen and self._can_prove(seen))
                if is_seen and not counted:
                    self.counts.unproved += len(event.faces) - len(event.reused)
                if secret and not action.is_whole:  # The secret draws before it are not known.
                    continue
                if finding := self._check_draws(action.number, event, secret, counted, id(event) in witnessed):
                    yield finding
            elif type(event) is Revealed:
                yield from self._check_reveal(action, event)
            elif type(event) is Sealed:
                yield from self._end_seal(action, event)
            dice.apply((event,), secret=in_secret)
        for toss in () if seen.is_whole else seen.of(Tossed):
            if toss not in seen.public:  # Whispered, or disclosed by itself.
                typed += _typed(toss)
                self.counts.unproved += 0 if toss.draw is None else len(toss.faces) - len(toss.reused)
        if typed and self._sealed:
            yield Finding(action.number, "typed", "faces", {"faces": typed})

    def _can_prove(self, seen: Action) -> bool:
        """Whether the reader has, or may yet get with a plain `reveal`, the seed of these secret dice."""
        seals = self._dice.seals
        return self._readable is None or (seen.is_whole and seals is not None and seals[1] in self._readable)

    def _check_draws(self, number: int, toss: Tossed, secret: bool, counted: bool, witnessed: bool) -> Finding | None:
        dice, first = self._dice, toss.draw or 0
        if not dice.seals or dice.seals[secret] in self._published:
            return Finding(number, "dice", "no-seal", {}, [toss])
        if first != dice.drawn[secret] + 1:
            return Finding(number, "dice", "out-of-order", {"draw": first, "next": dice.drawn[secret] + 1}, [toss])
        drawn = list(toss.faces[len(toss.reused) :])
        seed, count = self._seeds.get(dice.seals[secret]), len(drawn) if counted else 0
        if witnessed:
            self.counts.witnessed += count
        elif not dice.mix:
            self._uncut.add(number, count)
            self.counts.uncut += count
        if seed is None:
            self._unproved.add(number, count)
            self.counts.unproved += count
            return None
        true = faces_of(seed, shaken(dice.mix, self._shake), first, len(drawn), toss.sides)
        if drawn != true:
            return Finding(number, "dice", "wrong-faces", {"faces": true}, [toss])
        self.counts.proved += count
        return None

    def _check_reveal(self, action: Action, event: Revealed) -> Iterator[Finding]:
        seal = seal_of(_seed(event))
        due = [seals[event.secret] for seals in self._dice.unrevealed()]
        if seal not in due or seal not in self._seeds:
            yield Finding(action.number, "dice", "wrong-seed")
        self._published.add(seal)
        if not _is_whole_reveal(action):
            yield Finding(action.number, "dice", "stray-seed")

    def _end_seal(self, action: Action, event: Sealed) -> Iterator[Finding]:
        yield from self._uncut_notice()
        if event.forked:  # The seal is only set aside, and the next reveal opens it.
            yield Finding(action.number, "forked", "behind")
            return
        seals = self._dice.seals
        if self._unproved.faces or (seals and not (_is_whole_reveal(action) and seals[0] in self._published)):
            yield Finding(action.number, "unrevealed", "abandoned", {"faces": self._unproved.faces})
        self._unproved = _Run()

    def _uncut_notice(self) -> Iterator[Finding]:
        uncut, self._uncut = self._uncut, _Run()
        if uncut.faces:
            yield Finding(uncut.first, "uncut", "faces", {"faces": uncut.faces})

    def finish(self) -> Iterator[Finding]:
        """Call it after the last action."""
        yield from self._uncut_notice()
        if self._unproved.faces:
            yield Finding(self._unproved.first, "unrevealed", "yet", {"faces": self._unproved.faces})
