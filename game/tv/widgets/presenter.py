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
from game.tv.widgets.poses import POSES_A_SECOND

Tail = Literal["left", "right"] | None  # the side of a bubble that points at the presenter

SMALL, MEDIUM, LARGE = 170, 260, 420  # heights in pixels

_HEIGHT = 152  # from bow tie to aerials, in the units of the parts
_FACE_SCALE = 1.08
_WIDEST_MOUTH = 3  # the pictures of the mouth are numbered from 0, which is shut
_FRAME_OFFSET = 0.2  # so that the presenter is not repainted at the same moment as a seat
_FIDGET_FRAMES = 130  # its blinks and glances repeat after this many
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
    """Draw the presenter, centred on `x`, as it is at `now` seconds.

    `mouth` runs from shut (0) to wide open (1), and is all that moves when `still`.
    """
    if not canvas.shows(x - size // 2):
        return
    opened = math.ceil(mouth * _WIDEST_MOUTH - 0.2)  # a mouth that is barely open is drawn shut
    opened = min(_WIDEST_MOUTH, max(0, opened))
    frame = int(now * POSES_A_SECOND + _FRAME_OFFSET)
    eyes, bob, waggle = ("eyes", 0, 0) if still else _fidget(frame, opened)
    canvas.place(_posed(size, opened, eyes, bob, waggle), x, y_bottom)


def _fidget(frame: int, opened: int) -> tuple[str, int, int]:
    """The presenter's eyes, how far it has bobbed, and how far its aerials have waggled."""
    at = frame % _FIDGET_FRAMES
    preening = 100 <= at < 112  # it beams, and waggles its aerials harder
    bob = round(1.4 * math.sin(frame * math.tau / 28)) - opened // 2
    liveliness = (2 if preening else 1) + opened / 3
    waggle = round(1.4 * liveliness * math.sin(frame * math.tau / 14))
    if at in (12, 50, 53, 88):
        eyes = "eyes-blink"
    elif opened == _WIDEST_MOUTH:
        eyes = "eyes-raised"
    elif preening:
        eyes = "eyes-beaming"
    elif 30 <= at < 50:
        eyes = "eyes-aside"
    else:
        eyes = "eyes"
    return eyes, bob, waggle


@lru_cache(1024)
def _posed(size: int, opened: int, eyes: str, bob: int, waggle: int) -> Layer:
    """The presenter, standing on (0, 0)."""
    unit = size / _HEIGHT
    bow_tie_turn = 3 * (waggle // 2) if opened else 0
    parts = (
        (part("aerial", unit, turn=-32 + 3 * waggle), -3, -113),
        (part("aerial", unit, turn=30 + 3 * waggle), 3, -113),
        (part("cabinet", unit), 0, -66),
        (part(f"presenter-{eyes}", unit * _FACE_SCALE), -11, -63),
        (part(f"presenter-mouth-{opened}", unit * _FACE_SCALE), -11, -64),
        (part("bow-tie", unit, turn=bow_tie_turn), -4, -14),
    )
    drop = round(bob * unit)
    return Layer.of(each.at(across * unit, down * unit + drop) for each, across, down in parts)


def bubble(canvas: Canvas, box: Box, words: str, tail: Tail = "left") -> None:
    """A caption that takes no more of `box` than it needs, at the tail's side."""
    if canvas.shows(box.x):
        canvas.group(_draw_bubble, box, words, tail)


def _draw_bubble(canvas: Canvas, box: Box, words: str, tail: Tail) -> None:
    room = box.inset(*_PADDING)
    wide = room.w - (_TAIL_LENGTH if tail else 0)
    text_w, text_h = _caption_size(words, wide, room.h, canvas.ink(theme.INK))
    w, h = text_w + 2 * _PADDING[0], text_h + 2 * _PADDING[1]
    x = {
        "left": box.x + _TAIL_LENGTH,
        "right": box.right - _TAIL_LENGTH - w,
        None: box.centre[0] - w // 2,
    }[tail]
    body = Box(x, box.centre[1] - h // 2, w, h)
    canvas.panel(body.inset(-3, -3), (theme.INK, theme.INK), edge=None, radius=31)
    canvas.panel(body, (theme.CREAM, theme.CREAM), edge=None, radius=28)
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


def _caption_size(words: str, wide: int, high: int, ink: theme.Colour) -> tuple[int, int]:
    """The size that the words come out. Given their own ink, drawing them finds them cached."""
    return text.paragraph(words, wide, high, _LARGEST_TEXT, _SMALLEST_TEXT, ink, True).sprite.size


@cache
def _tail(flipped: bool, colour: theme.Colour) -> Surface:
    """A bubble's tail, drawn four times too large and then shrunk, to smooth its edges."""
    large = shapes.blank(8 * _TAIL_LENGTH, 8 * _TAIL_LENGTH)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, ((0, 112), (150, 16), (150, 144)))
    sprite = pygame.transform.smoothscale(large, (2 * _TAIL_LENGTH, 2 * _TAIL_LENGTH))
    return pygame.transform.flip(sprite, flipped, False)
