"""A session as a story: each action in a line or two, without its working, and without the routine ones."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import attrs

from rules.common.cast import Character
from rules.common.talk import SCENE, Note, Ruling, Say
from rules.engine.events import Answered, Applied, Changed, Declared, Faces, How, Overruled, Tossed, is_shake
from rules.engine.sheets import ROUND
from rules.engine.state import effects_in
from rules.notation.outcome import Rolled
from rules.notation.sums import ARROW, ONES, TENS
from sessions.events import Chat, ChatRoll, ChatStatus, Imported, Opened
from sessions.importing.printed import read_rolls
from sessions.reading.actions import Action
from sessions.reading.differences import differences, in_the_end
from sessions.reading.sequels import Fate, Sequel
from sessions.telling.narration import INDENT, Narrator, is_declined
from sessions.telling.text import Role, Text, safe, safe_name
from sessions.telling.wording import Wording

MOST_FACES = 24  # In the story. The working has the rest.

# The first are left out, unless they correct what came earlier. The second are told only by their changes.
_ROUTINE = frozenset({"always", "player", "cut", "reveal", "disclose", "order", "house", "undo", "redo"})
_TOLD_BY_EFFECTS = frozenset({"secret", "next", "chat-status"})
_PLAIN_VERDICT = re.compile("(?<![^ ])(?:成功|失敗)$")
_REPEAT = re.compile(r"\s*^#[0-9]+\s", re.MULTILINE)
_ROUTINE_KEYS = frozenset({"order", "turn", "=absent"})


class Sort(StrEnum):
    OPENING = "opening"
    SCENE = "scene"
    TALK = "talk"
    NOTE = "note"
    ROLL = "roll"
    CAST = "cast"
    CHANGE = "change"


_WORDS_ALONE = (Sort.TALK, Sort.SCENE, Sort.NOTE)


class Beat(NamedTuple):
    """All its words are safe to show."""

    number: int
    sort: Sort
    text: str  # What was done, or if there is a speaker, what they said or typed.
    speaker: str = ""
    marks: str = ""  # That the speaker's words were secret or edited.
    tosses: tuple[Tossed, ...] = ()
    result: Text | None = None
    consequences: str = ""
    sequels: tuple[Sequel, ...] = ()
    is_routine: bool = False  # Only the full replay has it.

    @property
    def is_taken_back(self) -> bool:
        return any(sequel.takes_back for sequel in self.sequels)

    @property
    def result_stands(self) -> bool:
        return not any(sequel.takes_back or sequel.fate is Fate.REPLAYED for sequel in self.sequels)


@attrs.frozen(eq=False)
class Storyteller:
    narrator: Narrator

    @property
    def words(self) -> Wording:
        return self.narrator.words

    def beat(self, action: Action) -> Beat:
        if type(opened := action.events[0]) is Opened:
            key = "story.imported" if opened.imported else "story.opened"
            return Beat(0, Sort.OPENING, self.words(key, rules=opened.rules, at=opened.at))
        beat, sequels = self._spoken(action) or self._done(action), self.narrator.sequels.get(action.number)
        if self.narrator.brief and beat.sort in _WORDS_ALONE and (sequels or action.retraction):
            if action.retraction and self._is_told_in_its_place(action, beat):
                return beat._replace(is_routine=True)
            if reworded := self._reworded(action, beat):
                return reworded
        if not sequels or (beat.sort is Sort.CAST and sequels[0].fate is Fate.REPLACED and self.narrator.brief):
            return beat
        beat, first = beat._replace(sequels=tuple(sequels)), sequels[0]
        # Nobody needs to know of a slip of the hand, unless the numbers that follow rest on it.
        at_once = first.fate is Fate.UNDONE and first.by == action.number + 1
        is_a_slip = not (beat.tosses or beat.result) and (at_once or not beat.consequences)
        return beat._replace(is_routine=True) if first.takes_back and is_a_slip else beat

    def _reworded(self, action: Action, beat: Beat) -> Beat | None:
        """Words that were amended are told as they now stand, where they were first said."""
        view, sequels, latest = self.narrator.view, self.narrator.sequels, action
        while view and (sequel := next(iter(sequels.get(latest.number, ())), None)) and sequel.takes_back:
            if sequel.fate is not Fate.REPLACED:
                return None
            latest = view.action(sequel.by)
        if latest is action:
            return None
        declared = attrs.evolve(latest.declared, amends=False, why=None)
        now = self._spoken(latest) or self._done(latest)._replace(text=self.narrator.heading(declared))
        return now._replace(number=beat.number, consequences=beat.consequences) if now.sort is beat.sort else None

    def _is_told_in_its_place(self, amendment: Action, beat: Beat) -> bool:
        view = self.narrator.view
        if not (view and amendment.place in self.narrator.sequels) or differences(view, amendment):
            return False
        original = view.action(amendment.place)
        return (self._spoken(original) or self._done(original)).sort is beat.sort

    def _spoken(self, action: Action) -> Beat | None:
        declared, args = action.declared, action.declared.args
        if not isinstance(args, (Say, Chat, ChatRoll)):
            return None
        beat = Beat(action.number, Sort.TALK, safe(args.text), safe_name(args.who), self._marks(declared))
        if not isinstance(args, ChatRoll):
            return beat
        first, *repeats = read_rolls(args.typed, args.output)
        role = "heading" if repeats or first.expected is not None else self.narrator.role_of(first.result)
        tosses, result = _in_short(safe(args.output), tuple(action.of(Tossed)))
        return beat._replace(sort=Sort.ROLL, tosses=tosses, result=Text(role, result))

    def _marks(self, declared: Declared) -> str:
        edited = isinstance(declared.args, Imported) and declared.args.edited
        if not (edited or declared.secret):
            return ""
        return self.words("story.marks", secret=declared.secret and not declared.to, to=declared.to, edited=edited)

    def _done(self, action: Action) -> Beat:
        declared, narrator, number = action.declared, self.narrator, action.number
        command, args = declared.command, declared.args
        text = narrator.heading(declared)
        if isinstance(args, (Note, Ruling)):
            return Beat(number, Sort.NOTE, text)
        is_routine = command in _ROUTINE or command in narrator.game.routine_commands
        reaches_back = action.retraction is not None and action.retraction.later > 0
        if is_routine and not reaches_back:
            return Beat(number, Sort.CHANGE, text, is_routine=True)
        if isinstance(args, Character) and not declared.amends:
            return Beat(number, Sort.CAST, text, is_routine=declared.secret)
        told = (*self._deeds(action), *self._replayed(action), *self._changes(action))
        consequences = self.words.raw("story.gap").join(told)
        if is_routine or isinstance(args, Character):
            return Beat(number, Sort.CHANGE, text, consequences=consequences, is_routine=not consequences)
        if command in _TOLD_BY_EFFECTS and consequences:
            marks = self._marks(declared) if isinstance(args, ChatStatus) else ""
            return Beat(number, Sort.CHANGE, "", marks=marks, consequences=consequences)
        tosses, result = self._dice(action)
        if command == SCENE.name:
            return Beat(number, Sort.SCENE, text, consequences=consequences)
        sort, is_routine = Sort.ROLL if tosses or result else Sort.CHANGE, command in _TOLD_BY_EFFECTS
        return Beat(number, sort, text, "", "", tosses, result, consequences, is_routine=is_routine)

    def _dice(self, action: Action) -> tuple[tuple[Tossed, ...], Text | None]:
        outcome, words = action.outcome, self.words
        tosses = tuple([event for event in action.own_events if type(event) is Tossed])
        role, text, _ = self.narrator.outcome(outcome)
        if isinstance(outcome, Rolled) and outcome.text:
            tosses, text = _in_short(text, tosses)
            text = _PLAIN_VERDICT.sub(lambda _: words.form(outcome.result, "result"), text) if outcome.result else text
        elif (gist := f"gist.{outcome.verdict}") in words:
            text = words.raw(gist)
        return tosses, Text(role, text) if text else None

    def _deeds(self, action: Action) -> Iterator[str]:
        narrator, steps = self.narrator, self.narrator.game.story_steps
        for event in action.own_events:
            if type(event) is Answered:
                if event.value and not is_shake(event) and event.how is not How.DEFAULT and not is_declined(event):
                    yield narrator.answer(event)
            elif type(event) is Overruled or (type(event) is Applied and event.rule in steps):
                yield narrator.any_event(event).text
        if action.question and not (action.withheld or is_shake(action.question)):
            yield self.words("story.unanswered", question=narrator.question(action.question))

    def _replayed(self, action: Action) -> Iterator[str]:
        view = self.narrator.view
        for was, now, _ in differences(view, action) if view and action.retraction else ():
            if was.outcome != now.outcome and (result := self._dice(now)[1]):
                yield self.words("story.replayed", number=now.number, result=result.text)

    def _changes(self, action: Action) -> Iterator[str]:
        routine, effects = self.narrator.game.routine_keys, effects_in(action.events)
        for change in in_the_end(action) if len(effects) > 1 or action.retraction else effects:
            if type(change) is Changed and change.key not in _ROUTINE_KEYS and change.key not in routine:
                is_old_news = change.key == ROUND and action.retraction
                if not is_old_news and (text := self.narrator.change(attrs.evolve(change, cause=None))):
                    yield text

    def faces(self, beat: Beat) -> str:
        """Coins run together, and tosses set apart."""
        told = [self.words.form(toss.faces, "faces").replace(" ", "," if toss.sides else "") for toss in shown(beat)]
        return " / ".join([*told, *["…"] * (len(told) < len(beat.tosses))])

    def texts(self, beat: Beat) -> Iterator[Text]:
        """For a terminal."""
        words, result = self.words, beat.result
        said = words("do.say", who=beat.speaker, text=beat.text) if beat.speaker else beat.text
        ending = " => ".join(filter(None, (self.faces(beat), result and result.text)))
        first, *rest = [line for line in (said, ending, beat.consequences) if line]
        role: Role = (
            "scene" if beat.sort is Sort.SCENE else "talk" if beat.sort in (Sort.TALK, Sort.NOTE) else "heading"
        )
        yield Text(role, f"#{beat.number} {beat.marks}{first}")
        for line in rest:
            role = result.role if result and line is ending and beat.result_stands else "plain"
            yield Text(role, line, INDENT)
        yield from map(self.narrator.sequel, beat.sequels)


def shown(beat: Beat) -> list[Tossed]:
    """As many of its tosses as the story has room for."""
    tosses, room = [], MOST_FACES
    for toss in beat.tosses:
        if (room := room - len(toss.faces)) < 0:
            break
        tosses.append(toss)
    return tosses


def _in_short(printed: str, tosses: tuple[Tossed, ...]) -> tuple[tuple[Tossed, ...], str]:
    """The faces, and the end of a dice bot's text: its total and its verdict. One of unknown shape is kept whole."""
    if tosses and len(repeats := _REPEAT.split(printed)) > 2 and not repeats[0]:
        return (), " / ".join(_ending(one) for one in repeats[1:])
    if "\n" in printed or not tosses:
        return (), printed
    tosses = tuple([toss for toss in tosses if toss.why not in (TENS, ONES)])  # Their total says it better.
    return tosses, _ending(printed, tosses[0].faces if len(tosses) == 1 else ())


def _ending(printed: str, faces: Faces = ()) -> str:
    *working, last = printed.split(ARROW)
    total = working[-1] if working else ""
    is_news = re.fullmatch("-?[0-9]+", total) and [total] != list(map(str, faces)) and total not in last
    return f"{total} {last}" if is_news else last
