"""The presenter, who is the logo's television set, and the bubble that shows what it says."""

import math
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.tv import theme
from game.tv.paint import shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.paint.layer import Layer
from game.tv.paint.parts import part
from game.tv.theme import Box
from game.tv.widgets.poses import RATE

Tail = Literal["left", "right"] | None  # the side of a bubble that points at the presenter

SMALL, MEDIUM, LARGE = 170, 260, 420  # heights in pixels

_HEIGHT = 152  # from bow tie to aerials, in the units of the parts
_FACE_SCALE = 1.08
_TAIL_LENGTH = 22
_PADDING = (28, 12)
_LARGEST_TEXT, _SMALLEST_TEXT = 40, 34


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
    eyes, bob, waggle = ("eyes", 0, 0) if still else _fidget(int(now * RATE + 0.2), opened)
    canvas.place(_posed(size, opened, eyes, bob, waggle), x, y_bottom)


def _fidget(frame: int, opened: int) -> tuple[str, int, int]:
    """The presenter's eyes, how far it has bobbed, and how far its aerials have waggled."""
    at = frame % 130
    preening = 100 <= at < 112
    bob = round(1.4 * math.sin(frame * math.tau / 28)) - opened // 2
    liveliness = (2 if preening else 1) + opened / 3
    waggle = round(1.4 * liveliness * math.sin(frame * math.tau / 14))
    if at in (12, 50, 53, 88):
        eyes = "eyes-blink"
    elif opened == 3:
        eyes = "eyes-raised"
    elif preening:
        eyes = "eyes-beaming"
    elif 30 <= at < 50:
        eyes = "eyes-aside"
    else:
        eyes = "eyes"
    return eyes, bob, waggle


@lru_cache(64)
def _posed(size: int, opened: int, eyes: str, bob: int, waggle: int) -> Layer:
    """The presenter, standing on (0, 0)."""
    unit = size / _HEIGHT
    bow_tie_turn = 3 * (waggle // 2) if opened else 0
    parts = (
        (part("aerial", unit, -32 + 3 * waggle), -3, -113),
        (part("aerial", unit, 30 + 3 * waggle), 3, -113),
        (part("cabinet", unit), 0, -66),
        (part(f"presenter-{eyes}", unit * _FACE_SCALE), -11, -63),
        (part(f"presenter-mouth-{opened}", unit * _FACE_SCALE), -11, -64),
        (part("bow-tie", unit, bow_tie_turn), -4, -14),
    )
    drop = round(bob * unit)
    return Layer.of(each.at(across * unit, down * unit + drop) for each, across, down in parts)


def bubble(canvas: Canvas, box: Box, words: str, tail: Tail = "left") -> None:
    """A caption that takes no more of `box` than it needs, at the tail's side."""
    canvas.group(_draw_bubble, box, words, tail)


def _draw_bubble(canvas: Canvas, box: Box, words: str, tail: Tail) -> None:
    room = box.inset(*_PADDING)
    wide = room.w - (_TAIL_LENGTH if tail else 0)
    sprite = _caption(words, wide, room.h, canvas.ink(theme.INK))
    w, h = sprite.width + 2 * _PADDING[0], sprite.height + 2 * _PADDING[1]
    x = {
        "left": box.x + _TAIL_LENGTH,
        "right": box.right - _TAIL_LENGTH - w,
        None: box.centre[0] - w // 2,
    }[tail]
    body = Box(x, box.centre[1] - h // 2, w, h)
    canvas.panel(body.inset(-3, -3), (theme.INK, theme.INK), None, 31)
    canvas.panel(body, (theme.CREAM, theme.CREAM), None, 28)
    if tail:
        at = body.x - _TAIL_LENGTH if tail == "left" else body.right - _TAIL_LENGTH
        canvas.put(
            _tail(tail == "right", canvas.ink(theme.CREAM)), at, body.centre[1] - _TAIL_LENGTH
        )
    canvas.paragraph(
        words,
        theme.around(*body.centre, wide, room.h),
        _LARGEST_TEXT,
        theme.INK,
        smallest=_SMALLEST_TEXT,
    )


def _caption(words: str, wide: int, high: int, ink: theme.Colour) -> Surface:
    return text.paragraph(words, wide, high, _LARGEST_TEXT, _SMALLEST_TEXT, ink, True).sprite


@cache
def _tail(flipped: bool, colour: theme.Colour) -> Surface:
    large = shapes.blank(8 * _TAIL_LENGTH, 8 * _TAIL_LENGTH)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, ((0, 112), (150, 16), (150, 144)))
    sprite = pygame.transform.smoothscale(large, (2 * _TAIL_LENGTH, 2 * _TAIL_LENGTH))
    return pygame.transform.flip(sprite, flipped, False)
