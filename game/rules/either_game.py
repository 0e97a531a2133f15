"""The three things to ask of the rules, whichever game is being played."""

from collections.abc import Sequence

from game.rules.blankety_blank import play as blankety_blank
from game.rules.blankety_blank import views as blankety_views
from game.rules.blankety_blank.state import BlanketyState
from game.rules.doubletake import play as doubletake
from game.rules.doubletake import views as doubletake_views
from game.rules.doubletake.state import DoubleTakeState
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.settings import BlanketySettings, Settings

State = BlanketyState | DoubleTakeState
View = blankety_views.BlanketyView | doubletake_views.DoubleTakeView


def start(players: Sequence[Player], settings: Settings, first: int) -> State:
    """The opening state. Raises `Refused` if these players cannot play."""
    if isinstance(settings, BlanketySettings):
        return blankety_blank.start(players, settings, first)
    return doubletake.start(players, settings, first)


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    if isinstance(state, BlanketyState):
        return blankety_blank.play(state, move)
    return doubletake.play(state, move)


def view(state: State) -> View:
    """What the room may see."""
    if isinstance(state, BlanketyState):
        return blankety_views.view(state)
    return doubletake_views.view(state)
