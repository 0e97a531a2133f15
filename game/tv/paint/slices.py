"""A wide shape drawn as its two ends and a strip repeated between them.

One narrow picture then serves every width, and the strip is opaque, which is the quickest to paint.
"""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.tv.paint.layer import Layer
from game.tv.theme import Box

STRIP_WIDTH = 159  # odd, since SDL copies aligned rows past the processor's cache, which is slower


class Slices(NamedTuple):
    """A shape's two ends, and the strip that is repeated between them."""

    left: Surface
    strip: Surface
    right: Surface


def cut(narrow: Surface) -> Slices:
    """The picture is the two ends, and between them one opaque column to make the strip of."""
    end = narrow.width // 2
    high = narrow.height
    column = narrow.subsurface(end, 0, 1, high).convert()
    return Slices(
        narrow.subsurface(0, 0, end, high).copy(),
        pygame.transform.scale(column, (STRIP_WIDTH, high)),
        narrow.subsurface(end + 1, 0, end, high).copy(),
    )


def spread(slices: Slices, box: Box) -> Layer:
    """The shape across a box, which must be at least as wide as its ends and one strip."""
    first = box.x + slices.left.width
    last = box.right - slices.right.width - STRIP_WIDTH
    strips = [(slices.strip, (x, box.y)) for x in (*range(first, last, STRIP_WIDTH), last)]
    items = [(slices.left, (box.x, box.y)), *strips, (slices.right, (last + STRIP_WIDTH, box.y))]
    return Layer(items, Rect(box))
