"""Anti-aliased panels, discs and glows. Only corners are supersampled, so any size is cheap."""

from functools import cache

import pygame
from pygame import Surface

from game.tv.paint import slices
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import WHITE, Colour, Fill

_SUPERSAMPLING = 4
_SUPERSAMPLING_WHEN_LARGE = 2
_GRADIENT_BANDS = 48
GLOW = 32  # how far a glow spreads


def blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


@cache
def disc(width: int, colour: Colour, ring: int = 0) -> Surface:
    """A filled circle, or with `ring` an outline of that thickness."""
    fine = _SUPERSAMPLING if width < 100 else _SUPERSAMPLING_WHEN_LARGE
    large = blank(width * fine, width * fine)
    large.fill((*colour, 0))  # so that the soft edge is not mixed with black
    radius = width * fine / 2
    pygame.draw.circle(large, colour, (radius, radius), radius, ring * fine)
    return pygame.transform.smoothscale(large, (width, width))


def rounded(width: int, height: int, fill: Fill, radius: int) -> Surface:
    """A new sprite of a box with round corners, shaded from the top colour to the bottom one."""
    top, bottom = fill
    if top == bottom:
        sprite = blank(width, height)
        sprite.fill(top)
    else:
        sprite = pygame.transform.scale(_gradient(fill), (width, height))
    r = min(radius, width // 2, height // 2)
    if r > 0:
        mask = disc(2 * r, WHITE)
        for x, mask_x in ((0, 0), (width - r, r)):
            for y, mask_y in ((0, 0), (height - r, r)):
                sprite.blit(mask, (x, y), (mask_x, mask_y, r, r), pygame.BLEND_RGBA_MULT)
    return sprite


@cache
def _gradient(fill: Fill) -> Surface:
    """A column of pixels, to be stretched."""
    column = blank(1, _GRADIENT_BANDS)
    top = pygame.Color(fill[0])
    for band in range(_GRADIENT_BANDS):
        column.set_at((0, band), top.lerp(fill[1], band / _GRADIENT_BANDS))
    return column


def edged(
    width: int, height: int, fill: Fill, radius: int, edge: Colour | None, rim: int
) -> Surface:
    """A new sprite of a rounded box, with an outline `rim` pixels thick if it has an `edge`."""
    if edge is None:
        return rounded(width, height, fill, radius)
    sprite = rounded(width, height, (edge, edge), radius)
    sprite.blit(rounded(width - 2 * rim, height - 2 * rim, fill, radius - rim), (rim, rim))
    return sprite


@sprite_cache(megabytes=2)
def panel(
    width: int, height: int, fill: Fill, radius: int, edge: Colour | None = None, rim: int = 3
) -> Surface:
    return edged(width, height, fill, radius, edge, rim)


@sprite_cache(megabytes=5)
def sliced_panel(
    height: int, fill: Fill, radius: int, edge: Colour | None, rim: int
) -> slices.Slices:
    return slices.cut(edged(2 * max(radius, rim) + 1, height, fill, radius, edge, rim))


@sprite_cache(megabytes=1)
def glow(width: int, height: int, colour: Colour, is_round: bool) -> Surface:
    """A halo for something of that size. It is blurred small and then enlarged."""
    size = (width + 2 * GLOW, height + 2 * GLOW)
    small = blank(size[0] // 8, size[1] // 8)
    small.fill((*colour, 0))
    core = small.get_rect().inflate(-6, -6)
    pygame.draw.rect(small, (*colour, 190), core, border_radius=core.w if is_round else 2)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), size)
