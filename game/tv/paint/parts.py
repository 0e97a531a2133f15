"""The parts in assets/art/cast, each loaded, sized and turned when it is first wanted."""

import math
from functools import cache
from weakref import WeakValueDictionary

import pygame
from cachetools import cached
from pygame import Surface

from game.tv.paint import art, shapes
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import INK, WHITE, Colour

FOLDER = art.FOLDER / "cast"
DETAIL = 2.4  # pixels in the files for each unit that the parts are drawn in


@cache
def whole(name: str) -> Surface:
    return pygame.image.load(FOLDER / f"{name}.png").convert_alpha()


def part(
    name: str,
    unit: float,
    turn: int = 0,
    tint: Colour = WHITE,
    flip: bool = False,
    squash: float = 0,
) -> Surface:
    """A part at so many pixels a unit, turned clockwise about its centre."""
    return _part(name, unit, turn, tint, flip, squash)


@sprite_cache(megabytes=8)
@cached(WeakValueDictionary())  # a part that a kept pose still holds is not made twice
def _part(name: str, unit: float, turn: int, tint: Colour, flip: bool, squash: float) -> Surface:
    if turn or squash:
        sprite = part(name, unit, 0, tint, flip)
        if squash:
            sprite = pygame.transform.smoothscale_by(sprite, (1 + squash, 1 - squash))
        return pygame.transform.rotozoom(sprite, -turn, 1) if turn else sprite
    sprite = pygame.transform.smoothscale_by(whole(name), unit / DETAIL)
    if tint != WHITE:
        art.stain(sprite, tint)
    return pygame.transform.flip(sprite, True, False) if flip else sprite


@sprite_cache(megabytes=1)
def limb(across: int, down: int, thick: int, colour: Colour) -> Surface:
    """A rubber-hose arm that reaches so far and sags a little, centred between its ends."""
    length = math.hypot(across, down) or 1
    side = math.copysign(0.3, across)
    sag = (-down * side, across * side)
    margin = 2 * thick + round(length * 0.16)
    sprite = shapes.blank(abs(across) + margin, abs(down) + margin)
    joints = math.ceil(length / math.sqrt(thick))  # the gaps leave dents of a quarter of a pixel
    path = [
        (
            sprite.width / 2 + across * (t - 0.5) + sag[0] * t * (1 - t),
            sprite.height / 2 + down * (t - 0.5) + sag[1] * t * (1 - t),
        )
        for t in (joint / joints for joint in range(joints + 1))
    ]
    for wide, ink in ((round(thick * 1.6), INK), (thick, colour)):
        disc = shapes.disc(wide, ink)
        sprite.fblits([(disc, (round(x - wide / 2), round(y - wide / 2))) for x, y in path])
    return sprite
