"""The code that phones scan."""

from functools import lru_cache

import pygame
from pygame import Surface

_QUIET = 3  # modules of white all round, which a camera needs


@lru_cache(2)
def qr_code(modules: tuple[tuple[bool, ...], ...], widest: int) -> Surface:
    side = len(modules) + 2 * _QUIET
    small = Surface((side, side))
    small.fill("white")
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            if dark:
                small.set_at((x + _QUIET, y + _QUIET), "black")
    return pygame.transform.scale_by(small, widest // side)
