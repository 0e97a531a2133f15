"""The parts in assets/art/cast, each loaded, sized and turned when it is first wanted."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, wraps
from itertools import repeat
from typing import TypeVarTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Surface, Vector2

from game.tv.paint import art, shapes
from game.tv.paint.layer import Item
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.theme import INK, WHITE, Colour

Args = TypeVarTuple("Args")

FOLDER = art.FOLDER / "cast"
DETAIL = 2.4  # pixels in the files for each unit that the parts are drawn in

_CLEAR_RIM = 4  # pixels of its file left round a part, or it comes out jagged when turned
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


def _shared(make: Callable[[*Args], Part]) -> Callable[[*Args], Part]:
    """Never make a part twice while some pose still holds its sprite."""
    sprites: WeakValueDictionary[tuple[*Args], Surface] = WeakValueDictionary()
    corners: dict[tuple[*Args], tuple[float, float]] = {}

    @wraps(make)
    def shared(*args: *Args) -> Part:
        if (sprite := sprites.get(args)) is not None:
            return Part(sprite, *corners[args])
        made = make(*args)
        corners[args] = made.left, made.top
        sprites[args] = made.sprite
        return made

    return shared


@cache
def whole(name: str) -> Part:
    """A part at the size of its file."""
    picture = pygame.image.load(FOLDER / f"{name}.png").convert_alpha()
    inked = picture.get_bounding_rect().inflate(2 * _CLEAR_RIM, 2 * _CLEAR_RIM)
    crop = inked.clip(picture.get_rect())
    sprite = picture.subsurface(crop).copy()
    return Part(sprite, crop.x - picture.width / 2, crop.y - picture.height / 2)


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


@sprite_cache(megabytes=2)
@_shared
def _part(name: str, unit: float, turn: int, tint: Colour, flip: bool, squash: float) -> Part:
    if turn or squash:
        return _bent(_part(name, unit, 0, tint, flip, 0), turn, squash)
    drawn = whole(name)
    scale = unit / DETAIL
    sprite = pygame.transform.smoothscale(drawn.sprite, round(Vector2(drawn.sprite.size) * scale))
    left = drawn.left * scale
    if flip:
        sprite = pygame.transform.flip(sprite, True, False)
        left = -left - sprite.width
    if tint != WHITE:
        art.stain(sprite, tint)
    return Part(sprite, left, drawn.top * scale)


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


@_shared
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
