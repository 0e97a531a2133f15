"""The ring that runs down."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.engine.clock import Clock
from game.tv import theme
from game.tv.paint import easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face

URGENT = 5000  # ms
_WIDE = 250
_RING = 214
_THICK = 22


def timer(canvas: Canvas, x: int, y: int, clock: Clock, lively: bool) -> None:
    left = clock.left
    urgent = left is not None and left <= URGENT
    colour = theme.ALARM if urgent else theme.GOLD
    if urgent:
        canvas.glow(theme.around(x, y, _WIDE, _WIDE), theme.ALARM)
    canvas.centre(_dial(colour), x, y)
    if left is None or not clock.length:
        canvas.paragraph("No clock", theme.around(x, y, 130, 100), 34, theme.LILAC)
        return
    if degrees := math.ceil(360 * left / clock.length):
        canvas.centre(_arc(degrees, colour), x, y)
    # In the last seconds each number jumps as it comes up.
    jump = easing.hop(min(1.0, -left % 1000 / 300)) if urgent and lively else 0
    box = theme.around(x, y - int(14 * jump), 150, 110)
    ink = theme.ALARM if urgent else theme.CREAM
    canvas.text(str(clock.seconds_left), box, 96 if urgent else 80, ink, Face.BLOCK)


def warm_up(colour: theme.Colour) -> None:
    _dial(colour)
    _arc(360, colour)


@cache
def _dial(colour: theme.Colour) -> Surface:
    sprite = shapes.disc(_WIDE, theme.NIGHT).copy()
    sprite.blit(shapes.disc(_WIDE, colour, 5))
    sprite.blit(shapes.disc(_RING, (62, 38, 104), _THICK), [(_WIDE - _RING) // 2] * 2)
    return sprite


@lru_cache(2)
def _arc(degrees: int, colour: theme.Colour) -> Surface:
    """The whole ring with a wedge cut out. Round caps hide the cut's hard edges."""
    sprite, middle = shapes.disc(_RING, colour, _THICK).copy(), _RING / 2

    def at(angle: int, radius: float) -> tuple[float, float]:
        turn = math.radians(angle)
        return middle + radius * math.sin(turn), middle - radius * math.cos(turn)

    wedge = [at(angle, _RING) for angle in (*range(degrees, 360, 45), 360)]
    pygame.draw.polygon(sprite, (0, 0, 0, 0), [(middle, middle), *wedge, (middle, middle)])
    cap = shapes.disc(_THICK, colour)
    for angle in (0, degrees):
        x, y = at(angle, middle - _THICK / 2)
        sprite.blit(cap, (round(x - _THICK / 2), round(y - _THICK / 2)))
    return sprite
