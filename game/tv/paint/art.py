"""The pictures in assets/art."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.files import ASSETS
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import Colour

FOLDER = ASSETS / "art"

_IN_THE_LOBBY = ("set-lobby", "logo-telly-night", "logo-blankety-blank", "logo-doubletake")
_decoding: dict[str, Future[Surface]] = {}


def start_on_the_lobby() -> None:
    """Decode the first frame's pictures on another thread, while the window opens."""
    decoder = ThreadPoolExecutor(1, "art")
    _decoding.update({name: decoder.submit(_decoded, name) for name in _IN_THE_LOBBY})
    decoder.shutdown(wait=False)


@cache
def picture(name: str) -> Surface:
    ahead = _decoding.pop(name, None)
    decoded = ahead.result() if ahead else _decoded(name)
    return decoded.convert() if _is_opaque(name) else decoded.convert_alpha()


def _decoded(name: str) -> Surface:
    return pygame.image.load(FOLDER / f"{name}.{'jpg' if _is_opaque(name) else 'png'}")


def _is_opaque(name: str) -> bool:
    return name.startswith("set-") or name == "curtain"


@sprite_cache(megabytes=4)
def sized(name: str, width: int, tint: Colour | None = None) -> Surface:
    """A picture at that width, and in proportion."""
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
