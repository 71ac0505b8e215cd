"""What `undo`, `redo` and `amend` take back, and what has to be played again afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.common.corrections import REDO, UNDO, Undo
from rules.engine.events import Declared, Effect, Retracted
from rules.engine.state import effects_in, restorations
from rules.refusal import Refused
from sessions.reading.actions import Action
from sessions.reading.parts import Part, own_part, parts_back, parts_of
from sessions.reading.view import View


class Correction(NamedTuple):
    retraction: Retracted
    undone: Sequence[Action]  # Those whose effects are put back, in the order in which they had them.
    replaced: Part | None = None
    again: Sequence[Part] = ()

    def holders(self) -> set[int]:
        """The actions whose rows it rests on."""
        return {self.retraction.taken, *(part.holder for part in (self.replaced, *self.again) if part)} | {
            action.number for action in self.undone
        }

    def restorations(self) -> list[Effect]:
        return restorations([effect for action in self.undone for effect in effects_in(action.events)])


def correction_of(view: View, number: int, declared: Declared) -> Correction | None:
    """For the action of this number, which need not be on record yet."""
    if declared.amends:
        return amending(view, number, declared.corrects)
    if declared.command == REDO.name:
        return _redoing(view, number)
    if not isinstance(declared.args, Undo):
        return None
    target = declared.args.action
    return _undoing(view, number) if target is None else _at_place_of(view, number, target, undoing=True)


def amending(view: View, number: int, target: int | None) -> Correction:
    """With no target, of the latest action."""
    if target is None:
        latest = view.standing(number - 1)
        part = (latest and own_part(view.action(latest))) or next(parts_back(view, latest), None)
        if not part:
            raise Refused("nothing-to-undo")
        target = part.action.number
    return _at_place_of(view, number, target, undoing=False)


def _undoing(view: View, number: int) -> Correction:
    """An action that was corrected while it waited was never finished, so it goes too rather than coming back."""
    taken: list[Action] = []
    latest = view.standing(number - 1)
    while latest and (not taken or view.action(latest).question):
        taken.append(view.action(latest))
        latest = view.standing(latest - 1)
    if not taken:
        raise Refused("nothing-to-undo")
    made = [number for action in taken for number in (action.number, *_back(action))]
    unmade = [number for action in taken for number in _gone(action)]
    also = tuple(number for number in made[1:] if number not in unmade)
    back = tuple(number for number in unmade if number not in made)
    return Correction(Retracted(made[0], latest, also=also, back=back), taken[::-1])


def _gone(action: Action) -> tuple[int, ...]:
    return action.retraction.gone if action.retraction else ()


def _back(action: Action) -> tuple[int, ...]:
    return action.retraction.back if action.retraction else ()


def _redoing(view: View, number: int) -> Correction:
    earlier = number - 1
    while earlier and (undo := view.action(earlier)).declared.command == REDO.name and undo.retraction:
        earlier = undo.retraction.taken - 1
    if not (earlier and undo.declared.command == UNDO.name and undo.is_lasting and undo.retraction):
        raise Refused("nothing-to-redo")
    taken = view.action(undo.retraction.taken)
    if not taken.question:
        return Correction(Retracted(undo.number, taken.number, also=_back(undo), back=_gone(undo)), [undo])
    if taken.retraction and taken.declared.command != REDO.name:
        raise Refused("cannot-redo", action=taken.number)
    again = parts_of(view, taken)  # It was waiting, so it is played again as far as its question.
    back = tuple(part.action.number for part in again)
    retraction = Retracted(undo.number, undo.retraction.standing, taken.place, later=len(again), back=back)
    return Correction(retraction, (), None, again)


def _at_place_of(view: View, number: int, target: int, *, undoing: bool) -> Correction:
    if not 0 < target < number:
        raise Refused("no-such-action", action=target, last=number - 1)
    taken = view.action(target)
    if taken.is_lasting or not (undoing or own_part(taken)):
        raise Refused("cannot-correct", action=target, command=taken.declared.command)
    place, later, there, before = taken.place, [], None, 0
    for part in parts_back(view, view.standing(number - 1)):
        if part.place < place:
            before = part.holder
            break
        if part.place == place:
            there = part
        else:
            later.append(part)
    left_there = next((part.action.number for part in parts_of(view, taken) if part.place == place), None)
    if (there and there.action.number) != left_there:
        raise Refused("does-not-stand", action=target)
    later.reverse()
    again = [*_what_it_replaced(view, taken), *later] if undoing else later
    retraction = Retracted(
        target,
        before,
        None if place == target else place,
        there.holder if there and there.holder != target else None,
        len(again),
        also=(left_there,) if left_there and left_there != target else (),
        back=_gone(taken) if undoing else (),
    )
    return Correction(retraction, [part.action for part in (there, *later) if part], there, again)


def _what_it_replaced(view: View, action: Action) -> list[Part]:
    earlier = parts_back(view, view.standing(action.number - 1), action.place + 1) if action.retraction else ()
    part = next(iter(earlier), None)
    return [part._replace(place=action.place)] if part and part.action.number in _gone(action) else []
