"""The ring that runs down."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Surface, Vector2

from game.engine.clock import Clock
from game.tv import theme
from game.tv.paint import easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face

URGENT = 5000  # ms left
_DIAL_WIDTH = 250
_RING_WIDTH = 214
_RING_THICKNESS = 22
_RADIUS = _RING_WIDTH // 2
_QUARTERS = ((_RADIUS, 0), (_RADIUS, _RADIUS), (0, _RADIUS), (0, 0))  # each one's top left


def timer(canvas: Canvas, x: int, y: int, clock: Clock, lively: bool) -> None:
    """The clock's dial, centred there. If `lively`, the numbers jump in the last seconds."""
    left = clock.left
    urgent = left is not None and left <= URGENT
    colour = theme.ALARM if urgent else theme.GOLD
    if urgent:
        canvas.glow(theme.around(x, y, _DIAL_WIDTH, _DIAL_WIDTH), theme.ALARM)
    canvas.centre(_dial(colour), x, y)
    if left is None or not clock.length:
        canvas.paragraph("No clock", theme.around(x, y, 130, 100), 34, theme.LILAC)
        return
    _draw_arc(canvas, x, y, math.ceil(360 * left / clock.length), colour)
    jump = easing.hop(min(1.0, -left % 1000 / 300)) if urgent and lively else 0
    box = theme.around(x, y - int(14 * jump), 150, 110)
    ink = theme.ALARM if urgent else theme.CREAM
    canvas.text(str(clock.seconds_left), box, 96 if urgent else 80, ink, Face.BLOCK)


def warm_up(colour: theme.Colour) -> None:
    """Make the dial and the ring ahead of need. Another thread may call this."""
    _dial(colour)
    shapes.disc(_RING_WIDTH, colour, _RING_THICKNESS)


@cache
def _dial(colour: theme.Colour) -> Surface:
    sprite = shapes.disc(_DIAL_WIDTH, theme.NIGHT).copy()
    sprite.blit(shapes.disc(_DIAL_WIDTH, colour, 5))
    sprite.blit(
        shapes.disc(_RING_WIDTH, (62, 38, 104), _RING_THICKNESS),
        [(_DIAL_WIDTH - _RING_WIDTH) // 2] * 2,
    )
    return sprite


def _draw_arc(canvas: Canvas, x: int, y: int, degrees: int, colour: theme.Colour) -> None:
    """The ring, clockwise from the top. It is in quarters, so that only one is ever repainted."""
    if degrees <= 0:
        return
    for number, (left, top) in enumerate(_QUARTERS):
        if (filled := min(90, degrees - 90 * number)) > 0:
            canvas.put(_quarter(number, filled, colour), x - _RADIUS + left, y - _RADIUS + top)
    for angle in (0, degrees):  # round caps hide the hard edges of the cut
        cap = Vector2(0, _RING_THICKNESS / 2 - _RADIUS).rotate(angle)
        canvas.centre(shapes.disc(_RING_THICKNESS, colour), round(x + cap.x), round(y + cap.y))


@lru_cache(8)
def _quarter(number: int, degrees: int, colour: theme.Colour) -> Surface:
    """A quarter of the ring, with all but its first so many degrees cut away."""
    ring = shapes.disc(_RING_WIDTH, colour, _RING_THICKNESS)
    corner = _QUARTERS[number]
    sprite = ring.subsurface(corner, (_RADIUS, _RADIUS)).copy()
    if degrees < 90:
        centre = Vector2(_RADIUS, _RADIUS) - corner
        far = Vector2(0, -_RING_WIDTH)
        edges = [centre + far.rotate(90 * number + angle) for angle in (degrees, 100)]
        pygame.draw.polygon(sprite, (0, 0, 0, 0), [centre, *edges])
    return sprite
