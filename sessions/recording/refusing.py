"""Refusing what has been played, in words that give no secret away."""

from contextlib import suppress

from rules.engine.events import Answered, Declared, Tossed
from rules.engine.state import State
from rules.refusal import Refused
from sessions.playing.play import Played, play
from sessions.playing.table import Withheld
from sessions.reading.actions import Action
from sessions.reading.view import View
from sessions.recording import seats
from sessions.recording.secrecy import knows_of_a_hidden_sheet


def require_accepted(
    view: View, so_far: Action, given: Declared | Answered, played: Played, before: State, defaults: bool
) -> None:
    """A refusal leaves no record, so its words must be the same whatever the secrets are."""
    refusal, may_tell = played.refusal, played.used_a_secret
    if given.by:
        typed = [toss for toss in played.events[len(so_far.played) :] if type(toss) is Tossed and toss.draw is None]
        if given.faces and any(toss.hidden for toss in typed):
            refusal = Refused("too-few-faces")  # A player does not toss for a hidden character.
        elif given.faces:
            seats.require_no_other_players(before, given.by, [toss.who for toss in typed])
        may_tell |= knows_of_a_hidden_sheet(before)
    if not refusal:
        return
    if so_far.events and so_far.playing.secret:
        raise Refused("not-for-secret-question")
    if not may_tell or refusal.key == "later-illegal":
        raise refusal
    if type(given) is Declared:
        with suppress(Withheld):
            players = view.for_everyone()
            refusal = play(players, before.for_players(), so_far.number, given, defaults=defaults).refusal
            if refusal and refusal.key not in ("toss-not-made", "too-few-faces"):
                raise refusal
    raise Refused("rests-on-hidden" if given.by else "refused-on-secret")
