"""What every export is given."""

from collections.abc import Iterable

from rules.state import State
from sessions.actions import Action

# Each action as the reader may see it, with the state after it.
Walk = Iterable[tuple[Action, State]]
