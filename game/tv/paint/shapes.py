"""Anti-aliased panels, discs and glows. Only corners are supersampled, so any size is cheap."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.tv.paint import slices
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import WHITE, Colour, Fill

_FINE = 4


def blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


@cache
def disc(width: int, colour: Colour, ring: int = 0) -> Surface:
    """A filled circle, or with `ring` an outline of that thickness."""
    fine = _FINE if width < 100 else 2
    large = blank(width * fine, width * fine)
    large.fill((*colour, 0))  # so that the soft edge is not mixed with black
    radius = width * fine / 2
    pygame.draw.circle(large, colour, (radius, radius), radius, ring * fine)
    return pygame.transform.smoothscale(large, (width, width))


def rounded(width: int, height: int, fill: Fill, radius: int) -> Surface:
    sprite = blank(width, height)
    top, bottom = pygame.Color(fill[0]), pygame.Color(fill[1])
    bands = 1 if top == bottom else min(height, 48)
    for band in range(bands):
        y = height * band // bands
        colour = top.lerp(bottom, band / bands)
        sprite.fill(colour, (0, y, width, height * (band + 1) // bands - y))
    r = min(radius, width // 2, height // 2)
    if r > 0:
        mask = disc(2 * r, WHITE)
        for x, mask_x in ((0, 0), (width - r, r)):
            for y, mask_y in ((0, 0), (height - r, r)):
                sprite.blit(mask, (x, y), (mask_x, mask_y, r, r), pygame.BLEND_RGBA_MULT)
    return sprite


def edged(
    width: int, height: int, fill: Fill, radius: int, edge: Colour | None, rim: int
) -> Surface:
    if edge is None:
        return rounded(width, height, fill, radius)
    sprite = rounded(width, height, (edge, edge), radius)
    sprite.blit(rounded(width - 2 * rim, height - 2 * rim, fill, radius - rim), (rim, rim))
    return sprite


@sprite_cache(megabytes=3)
def panel(
    width: int, height: int, fill: Fill, radius: int, edge: Colour | None = None, rim: int = 3
) -> Surface:
    return edged(width, height, fill, radius, edge, rim)


@sprite_cache(megabytes=6)
def sliced_panel(
    height: int, fill: Fill, radius: int, edge: Colour | None, rim: int
) -> slices.Slices:
    return slices.cut(edged(2 * max(radius, rim) + slices.STRIP, height, fill, radius, edge, rim))


GLOW = 32  # how far a glow spreads


@lru_cache(12)
def glow(width: int, height: int, colour: Colour, round_: bool = False) -> Surface:
    """A halo for something of that size. It is blurred small and then enlarged."""
    size = (width + 2 * GLOW, height + 2 * GLOW)
    small = blank(size[0] // 8, size[1] // 8)
    small.fill((*colour, 0))
    core = small.get_rect().inflate(-6, -6)
    pygame.draw.rect(small, (*colour, 190), core, border_radius=core.w if round_ else 2)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), size)
