"""Which button is lit, in rows of any lengths. Keyboard, controller and mouse all move it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.party.controls import Action
from game.tv.scenes.scene import UP_DOWN, step_of


@dataclass
class Focus:
    row: int = 0
    column: int = 0

    @property
    def place(self) -> tuple[int, int]:
        return self.row, self.column

    def move(self, action: Action, rows: Sequence[int]) -> None:
        """Take one step, and go round at the edges."""
        across = rows[self.row]
        if action in UP_DOWN:
            self.row = (self.row + step_of(action)) % len(rows)
            self.column = self.column * rows[self.row] // across
        else:
            self.column = (self.column + step_of(action)) % across
