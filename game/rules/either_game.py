"""The three things to ask of the rules, whichever game is being played."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.blankety_blank import play as blankety_blank
from game.rules.blankety_blank import views as blankety_views
from game.rules.blankety_blank.state import BlanketyState
from game.rules.doubletake import play as doubletake
from game.rules.doubletake import views as doubletake_views
from game.rules.doubletake.state import DoubleTakeState
from game.rules.events import Event
from game.rules.moves import CallLastRound, Move
from game.rules.players import Player
from game.rules.refusal import require
from game.rules.settings import BlanketySettings, Settings
from game.rules.stages import Over

State = BlanketyState | DoubleTakeState
View = blankety_views.BlanketyView | doubletake_views.DoubleTakeView


def start(players: Sequence[Player], settings: Settings, first: int) -> State:
    """The opening state. Raises `Refused` if these players cannot play."""
    if isinstance(settings, BlanketySettings):
        return blankety_blank.start(players, settings, first)
    return doubletake.start(players, settings, first)


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    require(not isinstance(state.stage, Over), "The game is over.")
    if isinstance(move, CallLastRound):
        require(not state.last_round, "This is already the last round.")
        return replace(state, last_round=True), []
    if isinstance(state, BlanketyState):
        return blankety_blank.play(state, move)
    return doubletake.play(state, move)


def view(state: State) -> View:
    """What the room may see."""
    if isinstance(state, BlanketyState):
        return blankety_views.view(state)
    return doubletake_views.view(state)
