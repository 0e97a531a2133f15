"""A wide shape drawn as its two ends and a strip repeated between them.

One narrow picture then serves every width, and the strip is opaque, which is the quickest to paint.
"""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

STRIP = 160


class Slices(NamedTuple):
    left: Surface
    strip: Surface
    right: Surface


def cut(narrow: Surface) -> Slices:
    """Its middle `STRIP` must be opaque, and the same all the way across."""
    end, high = (narrow.width - STRIP) // 2, narrow.height
    return Slices(
        narrow.subsurface(0, 0, end, high).copy(),
        narrow.subsurface(end, 0, STRIP, high).convert(),
        narrow.subsurface(end + STRIP, 0, end, high).copy(),
    )


@lru_cache(32)
def spread(slices: Slices, x: int, y: int, width: int) -> list[tuple[Surface, tuple[int, int]]]:
    """At least as wide as the picture that was cut."""
    first, last = x + slices.left.width, x + width - slices.right.width - STRIP
    strips = [(slices.strip, (at, y)) for at in (*range(first, last, STRIP), last)]
    return [(slices.left, (x, y)), *strips, (slices.right, (last + STRIP, y))]
