"""Confetti. Where each piece is follows from the time alone."""

import math
import random
from functools import cache
from itertools import cycle
from typing import NamedTuple

from pygame import Surface

from game.tv import theme
from game.tv.paint import art, shapes
from game.tv.paint.canvas import Canvas

_LASTS_MS = 7000
_TURNS = 8  # sprites of each colour, over half a revolution
_MARGIN = 20  # above and below the screen


class _Piece(NamedTuple):
    x: int
    delay_ms: int
    pixels_a_ms: float
    phase: float  # where it starts in its flutter


_chance = random.Random(1)
_PIECES = [
    _Piece(
        _chance.randrange(theme.SCREEN.w),
        _chance.randrange(2600),
        _chance.uniform(0.26, 0.42),
        _chance.random(),
    )
    for _ in range(64)
]


def confetti(canvas: Canvas, age: int) -> None:
    """One shower of confetti, `age` ms after it began."""
    if age > _LASTS_MS:
        return
    for piece, turns in zip(_PIECES, cycle(pieces())):
        y = (age - piece.delay_ms) * piece.pixels_a_ms - _MARGIN
        if -_MARGIN < y < theme.SCREEN.h + _MARGIN:
            flutter = age / 900 + piece.phase
            x = piece.x + int(36 * math.sin(flutter * math.pi))
            canvas.put(turns[int(flutter * _TURNS) % _TURNS], x, int(y))


@cache
def pieces() -> list[list[Surface]]:
    """For each seat's colour, a scrap of paper at each of its turns."""
    papers = (shapes.panel(24, 13, (colour, colour), 3) for colour in theme.SEAT_COLOURS)
    return [[art.turned(paper, 180 * n // _TURNS) for n in range(_TURNS)] for paper in papers]
