"""A game so far: its state, its clock, what happened, and what can be taken back.

The same calls build it in live play and from a save, so the two cannot differ.
"""

from dataclasses import dataclass
from typing import Any

from game.engine import events
from game.engine.clock import Clock
from game.engine.refusal import require
from game.games.blankety_blank.rules import undo as blankety_undo
from game.games.blankety_blank.rules.state import BlanketyState
from game.games.doubletake.rules import undo as doubletake_undo
from game.party import either_game
from game.party.either_game import State

Moment = tuple[either_game.Event, int]  # an event, and the time spent on its card's clock


@dataclass(frozen=True)
class _Before:
    """How things stood before a call, a verdict or a score."""

    label: str
    state: State
    clock: Clock
    moments: int


class History:
    def __init__(self, state: State) -> None:
        self.state = state
        self.clock = Clock()
        self.moments: list[Moment] = []
        self._steps: list[_Before] = []

    @property
    def undo_label(self) -> str | None:
        return self._steps[-1].label if self._steps else None

    def play(self, move: either_game.Move) -> list[either_game.Event]:
        state, happened = either_game.play(self.state, move)
        if label := _rules(self.state).label(self.state, move):
            self._steps.append(_Before(label, self.state, self.clock, len(self.moments)))
        self.state = state
        for event in happened:
            match event:
                case events.ClockStarted(seconds):
                    self.clock = Clock.of(seconds)
                case events.AllLocked():
                    self.clock = self.clock.closing()
                case events.Revealed():
                    # Going back to before a reveal would reopen answers that are now known.
                    while self._steps and _rules(state).hides(self._steps[-1].state):
                        self._steps.pop()
            self.moments.append((event, self.clock.spent))
        return happened

    def undo(self) -> None:
        require(self._steps, "There is nothing to take back.")
        before = self._steps.pop()
        self.state, self.clock = before.state, before.clock
        del self.moments[before.moments :]


def _rules(state: State) -> Any:
    return blankety_undo if isinstance(state, BlanketyState) else doubletake_undo
