"""The three things to ask of the rules, whichever game is being played."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from game.engine.players import Player
from game.games.blankety_blank.rules import events as blankety_events
from game.games.blankety_blank.rules import moves as blankety_moves
from game.games.blankety_blank.rules import play as blankety_blank
from game.games.blankety_blank.rules import views as blankety_views
from game.games.blankety_blank.rules.settings import BlanketySettings
from game.games.blankety_blank.rules.state import BlanketyState
from game.games.doubletake.rules import events as doubletake_events
from game.games.doubletake.rules import moves as doubletake_moves
from game.games.doubletake.rules import play as doubletake
from game.games.doubletake.rules import views as doubletake_views
from game.games.doubletake.rules.settings import DoubleTakeSettings
from game.games.doubletake.rules.state import DoubleTakeState


class Game(StrEnum):
    BLANKETY_BLANK = "blankety-blank"
    DOUBLETAKE = "doubletake"

    @property
    def billing(self) -> str:
        return "Blankety Blank" if self is Game.BLANKETY_BLANK else "DoubleTake"


Settings = BlanketySettings | DoubleTakeSettings
Move = blankety_moves.Move | doubletake_moves.Move
Event = blankety_events.Event | doubletake_events.Event
State = BlanketyState | DoubleTakeState
View = blankety_views.BlanketyView | doubletake_views.DoubleTakeView


def start(players: Sequence[Player], settings: Settings, first: int) -> State:
    """The opening state. Raises `Refused` if these players cannot play."""
    if isinstance(settings, BlanketySettings):
        return blankety_blank.start(players, settings, first)
    return doubletake.start(players, settings, first)


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises `Refused`; `state` never changes."""
    rules: Any = blankety_blank if isinstance(state, BlanketyState) else doubletake
    played: tuple[State, list[Event]] = rules.play(state, move)
    return played


def view(state: State) -> View:
    """What the room may see."""
    if isinstance(state, BlanketyState):
        return blankety_views.view(state)
    return doubletake_views.view(state)
