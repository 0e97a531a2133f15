"""The code that phones scan."""

from functools import lru_cache

import pygame
from pygame import Surface


@lru_cache(2)
def qr_code(modules: tuple[tuple[bool, ...], ...], widest: int) -> Surface:
    """A QR code, as large as fits with whole pixels. `modules` includes its white border."""
    side = len(modules)
    small = Surface((side, side))
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            small.set_at((x, y), "black" if dark else "white")
    return pygame.transform.scale_by(small, widest // side)
