"""Confetti. Where each piece is follows from the time alone."""

import math
import random
from functools import cache

from pygame import Surface

from game.tv import theme
from game.tv.paint import art, shapes
from game.tv.paint.canvas import Canvas

_LASTS = 7000  # ms
_TURNS = 8

_chance = random.Random(1)
# Where it starts, how late, how fast it falls, and its place in the flutter.
_PIECES = [
    (
        _chance.randrange(1920),
        _chance.randrange(2600),
        _chance.uniform(0.26, 0.42),
        _chance.random(),
    )
    for _ in range(64)
]


def confetti(canvas: Canvas, age: int) -> None:
    if age > _LASTS:
        return
    for number, (x, delay, speed, phase) in enumerate(_PIECES):
        y = (age - delay) * speed - 20
        if -20 < y < 1100:
            flutter = age / 900 + phase
            sprite = pieces()[number % 8][int(flutter * _TURNS) % _TURNS]
            canvas.put(sprite, x + int(36 * math.sin(flutter * math.pi)), int(y))


@cache
def pieces() -> list[list[Surface]]:
    papers = (shapes.panel(24, 13, (colour, colour), 3) for colour in theme.SEAT_COLOURS)
    return [[art.turned(paper, 180 * n // _TURNS) for n in range(_TURNS)] for paper in papers]
