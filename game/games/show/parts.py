"""A part of the show as its own game's director sees it, which is as a game on its own."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from game.engine.clock import Clock
from game.engine.evening import InPlay
from game.engine.history import Moment
from game.engine.rules import S
from game.games.show.rules.moves import Move
from game.games.show.rules.state import ShowState


class PartInPlay(Generic[S]):
    def __init__(
        self,
        show: InPlay[ShowState, Move],
        its_state: Callable[[ShowState], S | None],
        as_a_show_move: Callable[[Any], Move],
    ) -> None:
        self._show, self._its_state, self._as_a_show_move = show, its_state, as_a_show_move
        self.cue, self.move_on = show.cue, show.move_on

    @property
    def state(self) -> S:
        state = self._its_state(self._show.state)
        assert state, "that part has not begun"
        return state

    @property
    def clock(self) -> Clock:
        return self._show.clock

    @property
    def moments(self) -> Sequence[Moment]:
        return self._show.moments

    def play(self, move: object) -> Sequence[object]:
        return self._show.play(self._as_a_show_move(move))
