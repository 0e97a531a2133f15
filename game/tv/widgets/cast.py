"""The cast: each seat's symbol, alive. What it does depends only on its seat, mood and the time.

A character is listed as its parts, so a blink repaints only a face and a jump makes no sprite.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, Vector2

from game.tv.paint.canvas import Canvas, Item
from game.tv.paint.parts import limb, part
from game.tv.theme import SEAT_COLOURS, WHITE, Colour
from game.tv.widgets.poses import POSES, RATE, Mood, Pose

__all__ = ["HERO", "LARGE", "PODIUM", "SMALL", "Mood", "character", "figure"]

SMALL, PODIUM, LARGE, HERO = 60, 112, 180, 280  # heights in pixels

_HEIGHT = 106  # from sole to crown, in the units of the parts
_DIMMED = (140, 128, 170)
_TILT = 7  # degrees
_SQUASH = 0.07


class _Build(NamedTuple):
    face: int  # how far below the middle of the body
    face_scale: float  # of two sizes only, so that seats share their sprites
    hat: tuple[int, int, int]  # across, down and turn
    stance: int  # from the middle to each shoe


_BUILDS = (
    _Build(0, 1.08, (10, -55, 12), 19),
    _Build(13, 0.95, (2, -52, 8), 25),
    _Build(2, 1.08, (12, -53, 6), 22),
    _Build(-2, 0.95, (3, -55, 8), 15),
    _Build(3, 0.95, (2, -54, 8), 34),
    _Build(-4, 1.08, (27, -54, 20), 15),
    _Build(1, 0.95, (5, -57, 10), 16),
    _Build(0, 0.95, (3, -61, 6), 16),
)


def character(
    canvas: Canvas,
    seat: int,
    x: int,
    y_bottom: int,
    mood: Mood,
    now: float,
    size: int = PODIUM,
    still: bool = False,
    temperament: str | None = None,
    dim: bool = False,
) -> None:
    """`now` is in seconds. A panellist's `temperament` is sensible, contrary or silly."""
    # Each seat keeps its own time, so that they neither blink together nor repaint together.
    frame = 0 if still else int(now * RATE + seat * 37.375)
    canvas.items += figure(seat, x, y_bottom, POSES[mood](frame), size, temperament, dim)


@lru_cache(160)  # each holds its parts in memory
def figure(
    seat: int,
    x: int,
    y_bottom: int,
    pose: Pose,
    size: int,
    temperament: str | None = None,
    dim: bool = False,
) -> list[Item]:
    """A character's parts in one pose, from the back to the front."""
    build, unit = _BUILDS[seat], size / _HEIGHT
    light = _DIMMED if dim else WHITE
    skin = _lit(SEAT_COLOURS[seat], light)
    wide, high = unit * (1 + _SQUASH * pose.squash), unit * (1 - _SQUASH * pose.squash)
    turn = _TILT * pose.tilt
    sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    floor = y_bottom - pose.lift * unit
    items: list[Item] = []

    def on_body(across: float, down: float) -> tuple[float, float]:
        """The body leans and squashes about its foot."""
        dx, dy = across * wide, (down - 50) * high
        return x + dx * cos - dy * sin, floor + (pose.bob - 7) * unit + dx * sin + dy * cos

    def put(sprite: Surface, at_x: float, at_y: float) -> None:
        items.append((sprite, (round(at_x - sprite.width / 2), round(at_y - sprite.height / 2))))

    put(part("shadow", unit), x, y_bottom - unit)
    hands = [
        (side, hand, on_body(side * hand.out, build.face * 0.6 + hand.down))
        for side, hand in ((-1, pose.left), (1, pose.right))
    ]
    for side, hand, (hand_x, hand_y) in hands:
        wrist = Vector2(0, 10 * unit).rotate(side * hand.turn)
        hand_x, hand_y = hand_x + wrist.x, hand_y + wrist.y
        from_x, from_y = on_body(side * 24, build.face + 8)
        arm = limb(round(hand_x - from_x), round(hand_y - from_y), round(7 * unit), skin)
        put(arm, (from_x + hand_x) / 2, (from_y + hand_y) / 2)
        airborne = pose.lift > 8
        shoe = part("shoe", unit, side * 15 * airborne, skin)
        put(shoe, x + side * (build.stance + 5 * airborne) * unit, floor - 8 * unit)
    put(part(f"body-{seat}", unit, turn, light, squash=_SQUASH * pose.squash), *on_body(0, 0))
    scale = unit * build.face_scale
    put(part(f"face-{pose.face}", scale, turn, light), *on_body(0, build.face))
    if temperament:
        put(part(f"wear-{temperament}", scale, turn, light), *on_body(0, build.face))
        across, down, jaunt = build.hat
        put(part(f"hat-{temperament}", unit, turn + jaunt, light), *on_body(across, down))
    for side, hand, at in hands:
        put(part(f"glove-{hand.glove}", unit, side * hand.turn, light, side < 0), *at)
    for prop in pose.props:
        sprite = part(prop.name, unit * prop.scale, 0, light)
        put(sprite, x + prop.x * unit, floor + (prop.y - 57) * unit)
    return items


def _lit(colour: Colour, light: Colour) -> Colour:
    red, green, blue = (own * lit // 255 for own, lit in zip(colour, light, strict=True))
    return red, green, blue
