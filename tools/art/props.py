"""The pieces that the game moves about: counters, bulbs, symbols and stage properties."""

from collections.abc import Callable

import numpy as np
from PIL.Image import Image

from tools.art import motifs
from tools.art.canvas import Canvas, Field, curve, cut, fade, overlap, ramp, repeat, union
from tools.art.motifs import BRONZE, CREAM, GOLD, INK, gilt, inked, sparkle

Outline = Callable[[Canvas], Field]


def _heart(c: Canvas) -> Field:
    lobes = union(c.disc(-25, -19, 30), c.disc(25, -19, 30))
    return union(lobes, c.polygon([(-44.5, -1), (0, -20), (44.5, -1), (0, 48)]) - 3)


def _club(c: Canvas) -> Field:
    leaves = union(c.disc(0, -29, 26), c.disc(-30, 11, 26), c.disc(30, 11, 26), c.disc(0, 0, 16))
    return union(leaves, c.polygon([(0, 0), (4, 32), (16, 52), (-16, 52), (-4, 32)]) - 2)


# Sized for much the same area of ink, so that no seat's symbol shouts.
SYMBOLS: list[Outline] = [
    lambda c: c.disc(0, 0, 48),
    lambda c: c.polygon([(0, -47), (53, 43), (-53, 43)]) - 6,
    lambda c: c.box(0, 0, 86, 86, 8),
    lambda c: c.polygon([(0, -55), (52, 0), (0, 55), (-52, 0)]) - 5,
    lambda c: c.star(0, 5, 60, 0.52) - 4,
    _heart,
    _club,
    lambda c: union(c.box(0, 0, 106, 40, 7), c.box(0, 0, 40, 106, 7)),
]


def white(outline: Outline) -> Image:
    c = Canvas(128, 128, 4)
    with c.at(64, 64):
        c.fill(outline(c), "white")
    return _tintable(c)


def _tintable(c: Canvas) -> Image:
    """White even where it is clear, so that scaling leaves no dark fringe."""
    picture = c.image()
    alpha = picture.getchannel("A")
    picture.paste("white", (0, 0, *picture.size))
    picture.putalpha(alpha)
    return picture


def tick() -> Image:
    return white(lambda c: c.line([(-43, 5), (-14, 35), (44, -35)], 26))


def cross() -> Image:
    return white(
        lambda c: union(c.line([(-36, -36), (36, 36)], 26), c.line([(36, -36), (-36, 36)], 26))
    )


def counter(tones: tuple[str, ...]) -> Image:
    c = Canvas(128, 128, 4)
    motifs.counter(c, 64, 64, 62, tones)
    return c.image()


def draw_token(c: Canvas) -> None:
    """A milled coin of radius 62."""
    reach = c.disc(0, 0, 0)
    rim = reach - 60.5 - 1.5 * np.cos(np.arctan2(c.y, c.x) * 24)
    c.fill(rim, ramp(c.y + c.x * 0.5, {-60: "#ffe27a", 0: "#f2a81c", 65: "#b5650a"}))
    c.bevel(rim, 4, "#7a3c04", 0.7)
    c.fill(reach - 52, ramp(c.y + c.x * 0.5, {-50: BRONZE, 50: "#fff2b0"}))
    c.fill(reach - 49, ramp(c.y + c.x * 0.5, {-50: "#fff3b0", 0: "#ffd84a", 55: "#ffb824"}))


def token() -> Image:
    c = Canvas(128, 128, 4)
    with c.at(64, 64):
        draw_token(c)
    return c.image()


def bulb(lit: bool) -> Image:
    c = Canvas(44, 44, 4)
    reach = c.disc(22, 22, 0)
    c.fill(reach - 9.5, ramp(c.y, {13: "#5c3004", 31: "#d9962a"}))
    if lit:
        c.wash("#ffd45c", fade(reach, 21.5, 3) ** 1.5)
        c.fill(reach - 8, ramp(reach, {4: "#ffffff", 8: "#fff0b0"}))
    else:
        c.fill(reach - 8, ramp(c.disc(20, 19, 0), {0: "#dba040", 11: "#8f520e"}))
        c.fill(c.oval(19.5, 18.5, 2.6, 2), CREAM, 0.6, 0.6)
    return c.image()


def spotlight() -> Image:
    c = Canvas(500, 560)
    off_axis = abs(c.x - 250) / (42 + c.y * 0.39)
    pool = c.oval(250, 508, 238, 42)
    landed = np.maximum(fade(c.y, 520, 490), c.cover(pool, 8))
    shafts = 1 + 0.07 * np.cos(off_axis * 13)
    haze = (0.36 - 0.25 * fade(c.y, -100, 520)) * fade(c.y, 0, 36) * shafts
    c.wash("white", fade(off_axis, 1.02, 0.78) * landed * haze)
    c.fill(pool + 2, "white", 0.2 + 0.14 * fade(pool, 0, -42), 7)
    return _tintable(c)


def _striped_bar(c: Canvas, lean: int) -> None:
    bar = c.box(280, 30, 560, 60, 9)
    c.fill(bar, "#0d0814")
    c.fill(bar + 3, ramp(c.y, {0: "#3a3348", 60: "#17121f"}))
    stripes = (abs(repeat(c.x + lean * (c.y - 30) * 0.7, 112)) - 28) * 0.82
    c.fill(overlap(bar + 3, stripes), ramp(c.y, {0: "#ffffff", 60: "#ecdcb8"}))
    c.fill(abs(bar + 1.5) - 1.5, "#cfc2a8")
    c.bevel(bar, 4, "black", 0.4)
    hinge = c.disc(28, 30, 12)
    inked(c, hinge, gilt(c.y, 18, 42), 2)
    c.fill(c.line([(22, 35), (34, 25)], 3), BRONZE)


def clapper_board() -> Image:
    c = Canvas(560, 340)
    slate = c.box(280, 185, 560, 310, 20)
    c.fill(slate, "#cfc2a8")
    c.fill(slate + 3, ramp(c.y + c.x * 0.25, {60: "#2e283c", 460: "#14101c"}))
    c.fill(abs(c.box(280, 199, 524, 246, 10)) - 1, CREAM, 0.4)
    c.fill(overlap(slate + 3, c.y - 64), "black", 0.5, 3)
    _striped_bar(c, -1)
    return c.image()


def clapper_arm() -> Image:
    c = Canvas(560, 60)
    _striped_bar(c, 1)
    return c.image()


def trophy() -> Image:
    c = Canvas(300, 360, 3)
    polish = {-1: "#b86a08", -0.72: GOLD, -0.45: "#fffad2", -0.15: "#ffd84a"}
    polish |= {0.35: "#f5a818", 0.7: "#b86408", 1: "#f7b62c"}
    with c.at(150, 0):
        handles = union(
            *(c.line(curve((70 * s, 62), (128 * s, 34), (126 * s, 90)), 16) for s in (-1, 1)),
            *(c.line(curve((126 * s, 90), (122 * s, 140), (52 * s, 166)), 16) for s in (-1, 1)),
        )
        inked(c, handles, gilt(c.y, 40, 180))
        c.bevel(handles, 6, BRONZE)
        flare = 13 + 42 * ((c.y - 215) / 62).clip(0, 1) ** 3
        stem = overlap((abs(c.x) - flare) * 0.7, abs(c.y - 232) - 45)
        for part, half_width in (
            (stem, flare),
            (c.box(0, 212, 56, 18, 9), 28),
            (overlap(c.oval(0, 56, 88, 144), 32 - c.y), 88 * (1 - (c.y / 235) ** 4).clip(0.1)),
            (c.box(0, 30, 196, 22, 11), 98),
            (c.box(0, 279, 132, 16, 7), 66),
        ):
            inked(c, part, ramp(c.x / half_width, polish))
            c.bevel(part, 4, BRONZE, 0.6)
        plinth = union(c.box(0, 314, 164, 52, 8), c.box(0, 343, 196, 20, 7))
        inked(c, plinth, ramp(c.y, {288: "#c4164a", 352: "#620828"}))
        c.bevel(plinth, 4, INK, 0.45)
        inked(c, c.box(0, 314, 96, 26, 5), gilt(c.y, 300, 328), 2)
        star = c.star(0, 108, 40) - 2
        c.fill(star - 3, "#8f4a08")
        c.fill(star, ramp(c.y, {70: "#f5335f", 145: "#a80f42"}))
        c.bevel(star, 6, "#620828", 0.6)
    sparkle(c, 84, 34, 26)
    sparkle(c, 252, 222, 17, CREAM)
    sparkle(c, 46, 204, 12, CREAM)
    return c.image()


def eyes_shut() -> Image:
    c = Canvas(480, 240)
    for x, turn in ((126, -3), (354, 3)):
        with c.at(x, 92, turn=turn):
            lid = curve((-84, 0), (0, 84), (84, 0), 24)
            lashes = [
                c.line(curve((u, v), (u * 1.05, v + 20), (u * 1.3, v + 30), 5), 11)
                for u, v in lid[2::5]
            ]
            c.fill(union(c.line(lid, 19), *lashes), CREAM)
            c.fill(c.line(curve((-58, -54), (0, -84), (58, -54)), 12), CREAM)
    c.fill(c.line(curve((192, 194), (240, 238), (288, 194)), 15), CREAM)
    return c.image()


def icon() -> Image:
    c = Canvas(512, 512)
    tile = c.box(256, 256, 488, 488, 108)
    c.fill(tile, gilt(c.y, 0, 512))
    c.fill(tile + 12, ramp(c.disc(256, 220, 0), {0: "#6a22b4", 340: "#220a4a"}))
    c.fill(cut(tile + 12, tile + 16), INK, 0.6)
    with c.at(256, 284, 1.86):
        motifs.television(c)
    return c.image()
