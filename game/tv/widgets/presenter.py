"""The presenter, who is the logo's television set, and the bubble that shows what it says."""

import math
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.tv import theme
from game.tv.paint import shapes, text
from game.tv.paint.canvas import Canvas, Item
from game.tv.paint.parts import part
from game.tv.theme import Box
from game.tv.widgets.poses import RATE

SMALL, MEDIUM, LARGE = 170, 260, 420  # heights in pixels

_HEIGHT = 152  # from bow tie to aerials, in the units of the parts
_FACE = 1.08
_TAIL = 22
_PADDING = (28, 12)
_LARGEST, _SMALLEST = 40, 34


def presenter(
    canvas: Canvas,
    x: int,
    y_bottom: int,
    mouth: float,
    now: float,
    size: int = MEDIUM,
    still: bool = False,
) -> None:
    """`mouth` runs from shut (0) to wide open (1), and is all that moves when `still`."""
    opened = min(3, max(0, math.ceil(mouth * 3 - 0.2)))
    frame = None if still else int(now * RATE + 0.2)
    canvas.items += _frame(x, y_bottom, opened, frame, size)


@lru_cache(4)
def _frame(x: int, y_bottom: int, opened: int, frame: int | None, size: int) -> list[Item]:
    unit = size / _HEIGHT
    eyes, bob, waggle = "eyes", 0, 0
    if frame is not None:
        at = frame % 130
        preening = 100 <= at < 112
        bob = round(1.4 * math.sin(frame * math.tau / 28)) - opened // 2
        waggle = round((1 + preening + opened / 3) * math.sin(frame * math.tau / 14) * 1.4)
        if at in (12, 50, 53, 88):
            eyes = "eyes-blink"
        elif opened == 3:
            eyes = "eyes-raised"
        elif preening or 30 <= at < 50:
            eyes = "eyes-beaming" if preening else "eyes-aside"
    layers = (
        (part("aerial", unit, -32 + 3 * waggle), -3, -113 + bob),
        (part("aerial", unit, 30 + 3 * waggle), 3, -113 + bob),
        (part("cabinet", unit), 0, -66 + bob),
        (part(f"presenter-{eyes}", unit * _FACE), -11, -63 + bob),
        (part(f"presenter-mouth-{opened}", unit * _FACE), -11, -64 + bob),
        (part("bow-tie", unit, 3 * (waggle // 2) * bool(opened)), -4, -14 + bob),
    )
    return [
        (
            sprite,
            (
                x + round(across * unit) - sprite.width // 2,
                y_bottom + round(down * unit) - sprite.height // 2,
            ),
        )
        for sprite, across, down in layers
    ]


def bubble(
    canvas: Canvas, box: Box, words: str, tail: Literal["left", "right"] | None = "left"
) -> Box:
    """A caption that takes no more of `box` than it needs, at the tail's side. Returns that."""
    room = box.inset(*_PADDING)
    wide = room.w - (_TAIL if tail else 0)
    sprite = _caption(words, wide, room.h, canvas.ink(theme.INK))
    w, h = sprite.width + 2 * _PADDING[0], sprite.height + 2 * _PADDING[1]
    x = {"left": box.x + _TAIL, "right": box.right - _TAIL - w, None: box.centre[0] - w // 2}[tail]
    body = Box(x, box.centre[1] - h // 2, w, h)
    canvas.panel(body.inset(-3, -3), (theme.INK, theme.INK), None, 31)
    canvas.panel(body, (theme.CREAM, theme.CREAM), None, 28)
    if tail:
        at = body.x - _TAIL if tail == "left" else body.right - _TAIL
        canvas.put(_tail(tail == "right", canvas.ink(theme.CREAM)), at, body.centre[1] - _TAIL)
    canvas.paragraph(
        words, theme.around(*body.centre, wide, room.h), _LARGEST, theme.INK, smallest=_SMALLEST
    )
    return body


def _caption(words: str, wide: int, high: int, ink: theme.Colour) -> Surface:
    return text.paragraph(words, wide, high, _LARGEST, _SMALLEST, ink, True).sprite


@cache
def _tail(flipped: bool, colour: theme.Colour) -> Surface:
    large = shapes.blank(8 * _TAIL, 8 * _TAIL)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, ((0, 112), (150, 16), (150, 144)))
    sprite = pygame.transform.smoothscale(large, (2 * _TAIL, 2 * _TAIL))
    return pygame.transform.flip(sprite, flipped, False)
