"""The cast: each seat's symbol, alive. What it does depends only on its seat, mood and the time.

A character is listed as its parts, so a blink repaints only a face and a jump makes no sprite.
"""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Vector2

from game.tv.paint.canvas import Canvas
from game.tv.paint.layer import Item, Layer
from game.tv.paint.parts import limb, part
from game.tv.theme import SEAT_COLOURS, WHITE, Colour
from game.tv.widgets.poses import POSES_A_SECOND, Mood, Pose, pose_at, poses_of

__all__ = ["HERO", "LARGE", "PODIUM", "SMALL", "Mood", "character", "figure"]

SMALL, PODIUM, LARGE, HERO = 60, 112, 180, 280  # heights in pixels

_HEIGHT = 106  # from sole to crown, in the units of the parts
_DIMMED = (140, 128, 170)
_TILT_DEGREES = 7
_SQUASH_SHARE = 0.07
_FRAMES_BETWEEN_SEATS = 37.375

# The whole cast may take on one of these moods in a single frame, at that size. So their poses are
# made behind the lobby, and kept for good.
CROWD_MOODS = {
    PODIUM: frozenset(Mood) - {Mood.MIME, Mood.DOZE, Mood.SULK},
    LARGE: frozenset({Mood.WAVE}),
}
_RECENT_POSES = 190  # enough for the routines of two actors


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
    if not canvas.shows(x - size):
        return
    # Each seat keeps its own time, so that they neither blink together nor repaint together.
    frame = 0 if still else int(now * POSES_A_SECOND + seat * _FRAMES_BETWEEN_SEATS)
    posed = _posed_for_good if mood in CROWD_MOODS.get(size, ()) else _posed_for_now
    canvas.place(posed(seat, pose_at(mood, frame), size, temperament, dim), x, y_bottom)


def figure(
    seat: int, x: int, y_bottom: int, pose: Pose, size: int, temperament: str | None = None
) -> list[Item]:
    """A character's parts in one pose, for a picture that is not the screen's."""
    return _posed(seat, pose, size, temperament, False).moved(x, y_bottom).items


def warm_up(seat: int, mood: Mood, size: int) -> None:
    """Make the poses of one of the `CROWD_MOODS`. Another thread may call this."""
    for pose in poses_of(mood):
        _posed_for_good(seat, pose, size, None, False)


def rehearse(seat: int, pose: Pose, size: int) -> None:
    """Make a pose that a person's character will soon need."""
    _posed_for_now(seat, pose, size, None, False)


def _posed(seat: int, pose: Pose, size: int, temperament: str | None, dim: bool) -> Layer:
    """A character in one pose, standing on (0, 0)."""
    build = _BUILDS[seat]
    unit = size / _HEIGHT
    light = _DIMMED if dim else WHITE
    skin = _lit(SEAT_COLOURS[seat], light)
    squash = _SQUASH_SHARE * pose.squash
    turn = _TILT_DEGREES * pose.tilt
    wide, high = unit * (1 + squash), unit * (1 - squash)
    sin = math.sin(math.radians(turn))
    cos = math.cos(math.radians(turn))
    floor = -pose.lift * unit

    def on_body(across: float, down: float) -> tuple[float, float]:
        """Where a point of the body is, as it leans and squashes about its foot."""
        dx = across * wide
        dy = (down - 50) * high
        return dx * cos - dy * sin, floor + (pose.bob - 7) * unit + dx * sin + dy * cos

    items = [part("shadow", unit).at(0, -unit)]
    gloves = []
    kick, splay = (15, 5) if pose.lift > 8 else (0, 0)  # the feet fly out in a jump
    for side, hand in ((-1, pose.left), (1, pose.right)):
        palm = on_body(side * hand.out, build.face * 0.6 + hand.down)
        shoulder = on_body(side * 24, build.face + 8)
        reach = Vector2(0, 10 * unit).rotate(side * hand.turn) + palm - shoulder
        items.append(limb(round(reach.x), round(reach.y), round(7 * unit), skin).at(*shoulder))
        shoe = part("shoe", unit, side * kick, skin)
        items.append(shoe.at(side * (build.stance + splay) * unit, floor - 8 * unit))
        gloves.append(
            part(f"glove-{hand.glove}", unit, side * hand.turn, light, side < 0).at(*palm)
        )
    items.append(part(f"body-{seat}", unit, turn, light, squash=squash).at(*on_body(0, 0)))
    face_unit = unit * build.face_scale
    face = on_body(0, build.face)
    items.append(part(f"face-{pose.face}", face_unit, turn, light).at(*face))
    if temperament:
        across, down, jaunt = build.hat
        items.append(part(f"wear-{temperament}", face_unit, turn, light).at(*face))
        items.append(
            part(f"hat-{temperament}", unit, turn + jaunt, light).at(*on_body(across, down))
        )
    props = [
        part(prop.name, unit * prop.scale, 0, light).at(prop.x * unit, floor + (prop.y - 57) * unit)
        for prop in pose.props
    ]
    return Layer.of([*items, *gloves, *props])


_posed_for_good = cache(_posed)
_posed_for_now = lru_cache(_RECENT_POSES)(_posed)  # a kept pose holds its parts in memory


def _lit(colour: Colour, light: Colour) -> Colour:
    red, green, blue = (own * lit // 255 for own, lit in zip(colour, light, strict=True))
    return red, green, blue
