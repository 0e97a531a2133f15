"""A row of a menu, as a scene asks for it."""

from typing import NamedTuple

from game.tv.theme import CREAM, EDGE, FAINT, INK, Box, Colour

SIZE = (700, 56)  # pygame-gui shares one drawing among buttons of under 40,000 pixels
MARGIN = 24  # to the left of the label
LETTERS = 34  # the size of the label

Place = tuple[int, int]  # row and column


class Row(NamedTuple):
    """One button of a menu: where it is, what it says and how it looks."""

    place: Place
    box: Box
    label: str
    room: int  # the width that its label may take
    live: bool
    lit: bool

    @property
    def ink(self) -> Colour:
        """The colour of the button's words, as in assets/gui/theme.json."""
        if self.live:
            return INK if self.lit else CREAM
        return FAINT if self.lit else EDGE
