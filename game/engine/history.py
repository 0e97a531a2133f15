"""A game so far: its state, its clock, what happened, and what can be taken back.

The same calls build it in live play and from a save, so the two cannot differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from game.engine import events
from game.engine.clock import Clock
from game.engine.refusal import require
from game.engine.rules import M, Rules, S

Moment = tuple[object, int]  # an event, and the time spent on its card's clock


@dataclass(frozen=True)
class _Before(Generic[S]):
    """How things stood before a call, a verdict or a score."""

    label: str
    move: object
    state: S
    clock: Clock
    moments: int  # how many there had been


class History(Generic[S, M]):
    """Plays moves by the rules, and keeps a step to go back to for each that can be undone."""

    def __init__(self, rules: Rules[S, M], state: S) -> None:
        self.state = state
        self.clock = Clock()
        self.moments: list[Moment] = []
        self._rules = rules
        self._steps: list[_Before[S]] = []

    @property
    def undo_label(self) -> str | None:
        return self._steps[-1].label if self._steps else None

    @property
    def last_step(self) -> tuple[S, object]:
        """The state that an undo would return to, and the move that left it."""
        require(self._steps, "There is nothing to take back.")
        return self._steps[-1].state, self._steps[-1].move

    def play(self, move: M) -> Sequence[object]:
        state, happened = self._rules.play(self.state, move)
        if label := self._rules.undo_label(self.state, move):
            self._steps.append(_Before(label, move, self.state, self.clock, len(self.moments)))
        self.state = state
        for event in happened:
            match event:
                case events.ClockStarted(seconds):
                    self.clock = Clock.of(seconds)
                case events.AllLocked():
                    self.clock = self.clock.closing()
                case events.Revealed():
                    # Going back to before a reveal would reopen answers that are now known.
                    while self._steps and self._rules.hides(self._steps[-1].state):
                        self._steps.pop()
                case events.PlayerJoined(seat) if self._had_a_person_in(seat):
                    self._steps.clear()  # or two people would have a claim to one seat
            self.moments.append((event, self.clock.spent))
        return happened

    def undo(self) -> None:
        require(self._steps, "There is nothing to take back.")
        before = self._steps.pop()
        self.state = before.state
        self.clock = before.clock
        del self.moments[before.moments :]

    def _had_a_person_in(self, seat: int) -> bool:
        players = (player for step in self._steps for player in step.state.players)
        return any(player.seat == seat and not player.panellist for player in players)
