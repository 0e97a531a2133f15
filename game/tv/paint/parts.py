"""The parts in assets/art/cast, each loaded, sized and turned when it is first wanted."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from weakref import WeakValueDictionary

import pygame
from cachetools import cached
from pygame import Rect, Surface, Vector2

from game.tv.paint import art, shapes
from game.tv.paint.layer import Item
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import INK, WHITE, Colour

FOLDER = art.FOLDER / "cast"
DETAIL = 2.4  # pixels in the files for each unit that the parts are drawn in

_CLEAR_RIM = 2  # pixels left round a part, or its edges come out jagged when it is turned
_LIMB_SAG = 0.3
_LIMB_OUTLINE = 1.6  # times its thickness


@dataclass
class Part:
    """A sprite without the clear margins of its file, which would only slow the painting."""

    sprite: Surface
    left: float  # from its pivot, which is the centre of the file
    top: float

    def at(self, x: float, y: float) -> Item:
        """The part with its pivot there."""
        return self.sprite, (round(x + self.left), round(y + self.top))


@cache
def whole(name: str) -> tuple[Surface, Rect]:
    """A part's file, and the area of it that is not clear."""
    picture = pygame.image.load(FOLDER / f"{name}.png").convert_alpha()
    return picture, picture.get_bounding_rect()


def part(
    name: str,
    unit: float,
    turn: int = 0,
    tint: Colour = WHITE,
    flip: bool = False,
    squash: float = 0,
) -> Part:
    """A part at so many pixels a unit, turned clockwise about its pivot."""
    return _part(name, unit, turn, tint, flip, squash)


@sprite_cache(megabytes=8)
@cached(WeakValueDictionary())  # a part that a kept pose still holds is not made twice
def _part(name: str, unit: float, turn: int, tint: Colour, flip: bool, squash: float) -> Part:
    if turn or squash:
        return _bent(_part(name, unit, 0, tint, flip, 0), turn, squash)
    picture, inked = whole(name)
    scale = unit / DETAIL
    sized = pygame.transform.smoothscale_by(picture, scale)
    crop = Rect([length * scale for length in inked]).inflate(2 * _CLEAR_RIM, 2 * _CLEAR_RIM)
    crop = crop.clip(sized.get_rect())
    sprite = pygame.transform.flip(sized.subsurface(crop), flip, False)
    if tint != WHITE:
        art.stain(sprite, tint)
    left = sized.width / 2 - crop.right if flip else crop.x - sized.width / 2
    return Part(sprite, left, crop.y - sized.height / 2)


def _bent(upright: Part, turn: int, squash: float) -> Part:
    # A sprite cannot be painted while it is being transformed, which may be on another thread.
    sprite = upright.sprite.copy()
    centre = Vector2(upright.left + sprite.width / 2, upright.top + sprite.height / 2)
    if squash:
        sprite = pygame.transform.smoothscale_by(sprite, (1 + squash, 1 - squash))
        centre = Vector2(centre.x * (1 + squash), centre.y * (1 - squash))
    if turn:
        sprite = pygame.transform.rotozoom(sprite, -turn, 1)
        centre = centre.rotate(turn)
    return Part(sprite, centre.x - sprite.width / 2, centre.y - sprite.height / 2)


@sprite_cache(megabytes=2)
@cached(WeakValueDictionary())
def limb(across: int, down: int, thick: int, colour: Colour) -> Part:
    """A rubber-hose arm that reaches so far from its pivot and sags a little, drawn as discs."""
    side = math.copysign(_LIMB_SAG, across)
    sag_x = -down * side
    sag_y = across * side
    # The gaps between so many discs leave dents of a quarter of a pixel.
    gaps = max(1, math.ceil(math.hypot(across, down) / math.sqrt(thick)))
    steps = [(gap / gaps, gap / gaps * (1 - gap / gaps)) for gap in range(gaps + 1)]
    xs = [round(across * along + sag_x * sagged) for along, sagged in steps]
    ys = [round(down * along + sag_y * sagged) for along, sagged in steps]
    left, top = min(xs), min(ys)
    path = [(x - left, y - top) for x, y in zip(xs, ys, strict=True)]
    outline, skin = _limb_discs(thick, colour)
    sprite = shapes.blank(max(xs) - left + outline.width, max(ys) - top + outline.height)
    sprite.fblits(zip(repeat(outline), path))
    sprite.fblits(zip(repeat(skin), path))
    return Part(sprite, left - outline.width / 2, top - outline.height / 2)


@cache
def _limb_discs(thick: int, colour: Colour) -> tuple[Surface, Surface]:
    """A limb's outline and its skin, on sprites of one size so that they can share a path."""
    rim = round(thick * (_LIMB_OUTLINE - 1) / 2)
    outline = shapes.disc(thick + 2 * rim, INK)
    skin = shapes.blank(*outline.size)
    skin.blit(shapes.disc(thick, colour), (rim, rim))
    return outline, skin
