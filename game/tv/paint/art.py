"""The pictures in assets/art."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.files import ASSETS
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import Colour

FOLDER = ASSETS / "art"


@cache
def picture(name: str) -> Surface:
    if name.startswith("set-") or name == "curtain":
        return pygame.image.load(FOLDER / f"{name}.jpg").convert()
    return pygame.image.load(FOLDER / f"{name}.png").convert_alpha()


@sprite_cache(megabytes=6)
def sized(name: str, width: int, tint: Colour | None = None) -> Surface:
    whole = picture(name)
    sprite = pygame.transform.smoothscale(whole, (width, whole.height * width // whole.width))
    if tint:
        stain(sprite, tint)
    return sprite


def stain(sprite: Surface, tint: Colour) -> None:
    wash = Surface(sprite.size, pygame.SRCALPHA)
    wash.fill(tint)
    sprite.blit(wash, special_flags=pygame.BLEND_RGBA_MULT)


@lru_cache(16)
def turned(sprite: Surface, degrees: int) -> Surface:
    return pygame.transform.rotozoom(sprite, degrees, 1)


def symbol(seat: int, width: int, tint: Colour) -> Surface:
    return sized(f"symbol-{seat}", width, tint)
