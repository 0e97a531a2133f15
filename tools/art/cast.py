"""The parts of the cast, which the game puts together: bodies, faces, gloves, shoes and hats.

A body is about 100 units high. Each part is drawn about its own centre.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL.Image import Image

from game.tv.paint.parts import DETAIL
from game.tv.theme import SEAT_COLOURS
from tools.art import faces
from tools.art.canvas import Canvas, Field, curve, cut, fade, overlap, ramp, repeat, rgb, union
from tools.art.motifs import CREAM, CRIMSON, GOLD, INK, gilt, inked, sparkle
from tools.art.props import Outline

LINE = 3


def _blend(a: Field, b: Field, fillet: float) -> Field:
    """A union whose inside corners are rounded."""
    near: Field = (1 - abs(a - b) / fillet).clip(0)
    return union(a, b) - near**2 * fillet / 4


def _heart(c: Canvas) -> Field:
    lobes = _blend(c.disc(-24, -18, 31), c.disc(24, -18, 31), 3)
    return _blend(lobes, c.polygon([(-39, -3), (0, -16), (39, -3), (0, 39)]) - 10, 2)


def _club(c: Canvas) -> Field:
    sides = union(c.disc(-28, 11, 27), c.disc(28, 11, 27), c.disc(0, 4, 30))
    stalk = c.polygon([(0, 20), (13, 46), (-13, 46)]) - 3
    return _blend(_blend(sides, c.disc(0, -22, 28), 4), stalk, 4)


# The seats' symbols, plump enough to hold a face.
BODIES: list[Outline] = [
    lambda c: c.disc(0, 0, 49),
    lambda c: c.polygon([(0, -42), (46, 37), (-46, 37)]) - 12,
    lambda c: c.box(0, 3, 92, 92, 17),
    lambda c: c.polygon([(0, -42), (43, -2), (0, 38), (-43, -2)]) - 13,
    lambda c: c.star(0, 3, 51, 0.56) - 8,
    _heart,
    _club,
    lambda c: _blend(c.box(0, -1, 104, 50, 12), c.box(0, -1, 52, 100, 12), 8),
]


def _blurred(field: Field, sigma: float) -> Field:
    down, across = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])
    bell = np.exp(-2 * (np.pi * sigma) ** 2 * (down**2 + across**2))
    return np.fft.irfft2(np.fft.rfft2(field) * bell, field.shape)


def glossy(c: Canvas, shape: Field, colour: Field, plump: float = 1) -> None:
    """Fill a shape as a boiled sweet: lit from the top left, with the stage's glow from below."""
    solid = c.cover(shape)
    height = sum(_blurred(solid, reach * plump / c.pixel) * reach * plump for reach in (3, 7, 15))
    down, right = np.gradient(np.asarray(height) * 1.7, c.pixel)
    facing = (right * 0.45 + down * 0.62 + 0.64) / np.sqrt(right**2 + down**2 + 1)
    inked(c, shape, colour, LINE)
    shade = colour**2.4 * np.array([0.72, 0.6, 0.82], np.float32)
    c.fill(shape, shade, fade(facing, 0.68, -0.25) * 0.9)
    c.fill(shape, colour**0.3, fade(facing, 0.66, 1.05) * 0.75)
    c.fill(shape, colour**0.5, fade(shape, -5 * plump, 0) * fade(facing, 0.2, -0.2) * 0.7)
    streak = abs(shape + 6.5 * plump) - 2.6 * plump + fade(facing, 0.99, 0.88) * 4 * plump
    c.fill(streak, "white", 0.85, 0.3)


def part(draw: Callable[[Canvas], None], width: int, height: int) -> Image:
    c = Canvas(round(width * DETAIL), round(height * DETAIL))
    with c.at(width * DETAIL / 2, height * DETAIL / 2, DETAIL):
        draw(c)
    return c.image()


def _body(seat: int, c: Canvas) -> None:
    glossy(c, BODIES[seat](c), np.array(SEAT_COLOURS[seat], np.float32) / 255)


def _shoe(c: Canvas) -> None:
    """White, to be tinted."""
    glossy(c, overlap(c.oval(0, 2, 13, 9.5), c.y - 5) - 1, rgb("#e6e6e6"), 0.35)


def _glove(fingers: list[tuple[float, float, float, float]], c: Canvas) -> None:
    """A right hand, raised, with its wrist at the bottom."""
    inked(c, c.box(0, 9.5, 14, 6, 3), "#ddd2f0", 2)
    digits = [c.line([(ax, ay), (bx, by)], 6.2) for ax, ay, bx, by in fingers]
    hand = union(c.disc(0, 0, 8.6), *digits)
    inked(c, hand, ramp(c.y + c.x * 0.5, {-4: "#ffffff", 14: "#d5c8ee"}), 2)
    for digit in digits[1:]:
        c.fill(overlap(abs(digit - 0.2) - 0.55, hand, c.y + 4), INK, 0.7)


_GLOVES: dict[str, list[tuple[float, float, float, float]]] = {
    "open": [(-4, 2, -11.5, -2), (-3, -3, -5.6, -11.5), (0.6, -3, 1, -13), (4, -2, 7.6, -10)],
    "fist": [(-5, 2, -7.5, 0), (-4, -3, -4.4, -6), (0.6, -3, 0.6, -7), (5, -2, 5.4, -5.4)],
}


def _thumbs_up(c: Canvas) -> None:
    thumb = c.line([(-4, 0), (-3.6, -8), (-2, -13)], 7)
    inked(c, union(thumb, c.disc(-2, 3, 8.6)), ramp(c.y, {0: "#ffffff", 14: "#d5c8ee"}), 2)
    fingers = union(*(c.line([(1.5, y), (7.5, y)], 5.4) for y in (-1.5, 3.5, 8.5)))
    inked(c, fingers, "white", 1.5)
    for y in (1, 6):
        c.fill(c.line([(1, y), (9, y)], 1), INK, 0.7)


def _mortarboard(c: Canvas) -> None:
    slate = ramp(c.y + c.x * 0.3, {-18: "#7f93f0", 14: "#2f3a9c"})
    inked(c, c.box(0, 8, 34, 18, 5), "#2f3a9c", 2.5)
    inked(c, c.polygon([(-31, -3), (0, -13), (31, -3), (0, 7)]) - 1, slate, 2.5)
    inked(c, union(c.line([(0, -4), (24, 0), (25, 9)], 2), c.oval(25, 12, 3, 5)), GOLD, 1.2)


def _bowler(c: Canvas) -> None:
    crown = overlap(c.oval(0, 6, 19, 23), c.y - 11)
    glossy(c, crown, rgb("#6d6485"), 0.45)
    c.fill(overlap(crown, 3 - c.y), CRIMSON)
    inked(c, c.line(curve((-26, 8), (0, 18), (26, 8)), 5), "#6d6485", 2.5)


def _party_hat(c: Canvas) -> None:
    cone = c.polygon([(0, -15), (15, 15), (-15, 15)]) - 2
    inked(c, cone, "#f5335f", 2.5)
    c.fill(overlap(cone, abs(repeat(c.y + c.x * 0.5, 11)) - 2.6), CREAM)
    c.bevel(cone, 4, INK, 0.4)
    inked(c, c.star(0, -16, 6, 0.7, 8), GOLD, 1.6)


def _thought(c: Canvas) -> None:
    inked(c, union(c.box(2, -3, 34, 17, 8.5), c.disc(-12, 11, 2.6)), CREAM, 1.8)


def _dot(c: Canvas) -> None:
    c.fill(c.disc(0, 0, 2.8), INK)


def _snore(c: Canvas) -> None:
    inked(c, c.line([(-5, -6), (5, -6), (-5, 6), (5, 6)], 3.6), CREAM, 1.8)


def _cloud(c: Canvas) -> None:
    puffs = union(c.disc(-4, -3, 9), c.disc(7, -1, 7), c.box(0, 4, 38, 11, 5.5))
    inked(c, puffs, ramp(c.y, {-10: "#d3d9f2", 10: "#7a80b4"}), 1.8)


def _drop(c: Canvas) -> None:
    inked(c, union(c.disc(0, 1.5, 3), c.polygon([(0, -5), (2.6, 0), (-2.6, 0)])), "#9fe2ff", 1)


def _twinkle(c: Canvas) -> None:
    sparkle(c, 0, 0, 11, "#ffe680")


def _shadow(c: Canvas) -> None:
    c.fill(c.oval(0, 0, 36, 4), INK, 0.5, 3)


def _cabinet(c: Canvas) -> None:
    """The logo's television set, with a lit screen for a face."""
    inked(c, c.disc(0, -42, 13), gilt(c.y, -56, -40), LINE)
    glossy(c, c.box(0, 2, 124, 92, 21), rgb("#f52c5a"), 0.55)
    screen = c.box(-11, 1, 82, 70, 19)
    inked(c, screen - 3.2, gilt(c.y, -38, 40), 1.6)
    inked(c, screen, ramp(c.disc(-11, -2, 0), {18: "#fffdf2", 52: "#ffd9a0"}), 1.4)
    c.fill(overlap(screen, abs(repeat(c.y, 3.2)) - 0.5), "#c98a3c", 0.1)
    c.fill(cut(screen + 3, c.disc(2, 22, 64)), "white", 0.8)
    for y in (-20, 0):
        inked(c, c.disc(47, y, 6.6), gilt(c.y, y - 7, y + 7), 1.6)
        c.fill(c.line([(47, y), (50, y - 3.6)], 2), INK)
    for y in (16, 23, 30):
        c.fill(c.line([(42, y), (52, y)], 3), INK)


def _aerial(c: Canvas) -> None:
    """Its foot is at the centre, so that it turns about its foot."""
    inked(c, c.line([(0, 0), (0, -32)], 3.6), GOLD, 2.2)
    glossy(c, c.disc(0, -34, 5.6), rgb(GOLD), 0.3)


def _bow_tie(c: Canvas) -> None:
    wings = union(*(c.polygon([(0, 0), (23 * s, -9), (23 * s, 9)]) - 3 for s in (-1, 1)))
    glossy(c, wings, rgb(GOLD), 0.35)
    spots = np.hypot(repeat(c.x + 4, 8), repeat(c.y + 4 * np.floor(c.x / 8 + 1), 8)) - 1.4
    c.fill(overlap(wings + 1, spots), CRIMSON)
    glossy(c, c.box(0, 0, 9, 11, 4), rgb(GOLD), 0.25)


_PARTS: dict[str, tuple[Callable[[Canvas], None], int, int]] = {
    **{f"body-{seat}": (partial(_body, seat), 125, 120) for seat in range(len(BODIES))},
    **{f"face-{name}": (draw, 75, 70) for name, draw in faces.FACES.items()},
    **{f"wear-{name}": (draw, 75, 70) for name, draw in faces.WEAR.items()},
    **{f"glove-{name}": (partial(_glove, each), 40, 40) for name, each in _GLOVES.items()},
    "glove-thumb": (_thumbs_up, 40, 40),
    "shoe": (_shoe, 35, 25),
    "hat-sensible": (_mortarboard, 75, 50),
    "hat-contrary": (_bowler, 75, 50),
    "hat-silly": (_party_hat, 75, 50),
    "thought": (_thought, 45, 35),
    "dot": (_dot, 10, 10),
    "snore": (_snore, 20, 20),
    "cloud": (_cloud, 45, 30),
    "drop": (_drop, 10, 15),
    "twinkle": (_twinkle, 25, 25),
    "shadow": (_shadow, 80, 15),
    "cabinet": (_cabinet, 135, 120),
    "aerial": (_aerial, 20, 90),
    "bow-tie": (_bow_tie, 60, 35),
    **{f"presenter-{name}": (draw, 75, 70) for name, draw in faces.PRESENTER.items()},
}
PICTURES = {f"cast/{name}.png": partial(part, *how) for name, how in _PARTS.items()}
