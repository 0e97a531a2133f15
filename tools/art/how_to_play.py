"""The how-to-play pictures, three for each game."""

from collections.abc import Sequence
from typing import Literal

from PIL.Image import Image

from tools.art.canvas import Canvas, Point, curve, cut, fade, overlap, ramp, union
from tools.art.motifs import (
    BRONZE,
    CREAM,
    CRIMSON,
    GOLD,
    GOLDS,
    INK,
    LEMON,
    MINT,
    ORANGE,
    PINK,
    REDS,
    SKY,
    bulbs,
    counter,
    gilt,
    inked,
    sparkle,
)
from tools.art.props import draw_token

SIZE = 480, 300
Mood = Literal["glad", "thinking", "shouting", "hopeful"]
Hair = Literal["quiff", "bun", "curls", "bob"]
# Skin, hair colour, hair style and clothes.
Guest = tuple[str, str, Hair, str]
GRAN: Guest = ("#ffd2b0", "#e4e0f0", "bun", SKY)
DAD: Guest = ("#f0b488", "#a8501c", "quiff", MINT)
AUNT: Guest = ("#b8744a", "#5c2c22", "curls", ORANGE)
NIECE: Guest = ("#ffc9a0", "#f0702c", "bob", PINK)
UNCLE: Guest = ("#c98c5c", "#54404a", "quiff", LEMON)


def _head(c: Canvas, guest: Guest, mood: Mood, look: float = 0) -> None:
    """A head of radius 30 at the origin, its features turned right by `look`."""
    skin, colour, style, _ = guest
    fringe = cut(c.disc(0, -3, 32), c.oval(look - 3, 10, 33, 27))
    match style:
        case "bun":
            back = union(c.disc(0, -38, 13), c.disc(0, -4, 33))
        case "curls":
            back = c.star(0, -10, 31, 0.8, 11) - 9
        case "bob":
            back = c.box(0, -4, 74, 66, 28)
        case "quiff":
            back = fringe = union(fringe, c.oval(6, -29, 23, 12))
    inked(c, back, colour)
    inked(c, c.disc(0, 0, 30), skin, 2.5)
    c.fill(fringe, colour)
    with c.at(look, 0):
        for side in (-1, 1):
            c.fill(c.disc(side * 17, 10, 5), "#ff5a6e", 0.35)
            c.fill(c.oval(side * 10, -3 if mood == "thinking" else -1, 3.2, 4.4), INK)
            if mood == "hopeful":
                c.fill(
                    c.line(curve((side * 6, -10), (side * 11, -14), (side * 16, -12), 4), 2.4), INK
                )
        match mood:
            case "thinking":
                c.fill(c.line(curve((-8, 13), (-2, 16), (4, 13), 4), 3), INK)
            case "hopeful":
                c.fill(c.line(curve((-9, 13), (0, 21), (9, 13), 6), 3), INK)
            case "shouting":
                c.fill(c.oval(0, 15, 8, 9.5), INK)
                c.fill(overlap(c.oval(0, 15, 6.5, 8), c.disc(0, 23, 7)), "#ff5a6e")
            case "glad":
                c.fill(overlap(c.disc(0, 10, 12), 9 - c.y), INK)
                c.fill(c.box(0, 12, 17, 3.6, 1.5), "white")


def _person(
    c: Canvas, guest: Guest, mood: Mood, *arms: Sequence[Point], look: float = 0, legs: bool = False
) -> None:
    """A figure whose head is at the origin: a bust down to 80, or with legs down to 132."""
    if legs:
        for side in (-1, 1):
            inked(c, c.line([(side * 11, 80), (side * 17, 122)], 18), "#7a5cd6")
            inked(c, c.oval(side * 22, 128, 15, 7.5), CREAM)
    body = c.box(0, 60, 50, 62, 18) if legs else overlap(c.box(0, 80, 76, 104, 32), c.y - 80)
    inked(c, union(body, *(c.line(arm, 15) for arm in arms)), guest[3])
    c.fill(overlap(body, c.disc(0, 8, 31)), INK, 0.25)
    for arm in arms:
        # A forearm that crosses the chest needs its own outline.
        c.fill(overlap(abs(c.line(arm[1:], 17)) - 1, body, -c.disc(*arm[1], 10)), INK)
    _head(c, guest, mood, look)
    for arm in arms:
        inked(c, c.disc(*arm[-1], 9.5), guest[0], 2.5)


def _speech(c: Canvas, x: float, y: float, width: float, height: float, tail: Point) -> None:
    root = (x + tail[0]) / 2
    spike = c.polygon([(root - 22, y), (root + 22, y), tail]) - 1
    inked(c, union(c.box(x, y, width, height, height * 0.38), spike), CREAM)


def _write(c: Canvas, words: str, x: float, y: float, size: float, colour: str) -> None:
    with c.at(x, y):
        c.fill(c.text(words, size, "Bungee"), colour)


def _cloud(c: Canvas, colour: str) -> None:
    puffs = c.disc(-16, -8, 17), c.disc(10, -14, 22), c.box(0, 6, 88, 28, 14)
    inked(c, union(*puffs), colour)


def _teapot(c: Canvas) -> None:
    handle = abs(c.oval(-27, 0, 12, 13)) - 3.5
    spout = c.line([(18, 10), (31, 4), (39, -13)], 9)
    pot = overlap(c.oval(0, 3, 27, 23), c.y - 22)
    c.fill(union(handle, spout, pot, c.disc(0, -24, 5.5)), CRIMSON)
    c.fill(c.line([(-18, -11), (18, -11)], 2.5), CREAM)


def blank_1() -> Image:
    c = Canvas(*SIZE)
    with c.at(240, 80, turn=-2):
        frame = c.box(0, 0, 340, 136, 20)
        inked(c, frame, ramp(c.y, {-68: "#e0a020", 68: "#9a5c0a"}))
        inked(c, frame + 18, ramp(c.y, {-50: "#ffd9e6", 50: "#ffb0d0"}), 2)
        lamps = [(x, y) for x in range(-150, 151, 30) for y in (-59, 59)]
        lamps += [(x, y) for x in (-161, 161) for y in (-30, 0, 30)]
        bulbs(c, union(*(c.disc(x, y, 0) for x, y in lamps)), 4)
        for left, right, y in ((-120, -62, -22), (-40, 44, -22), (66, 120, -22), (-120, -34, 18)):
            c.fill(c.line([(left, y), (right, y)], 13), "#5a2a60")
        c.fill(c.line([(-6, 33), (120, 33)], 7), CRIMSON)
        _write(c, "?", 57, 24, 42, CRIMSON)
    for x, guest in ((84, GRAN), (228, AUNT), (372, DAD)):
        with c.at(x, 213):
            _person(c, guest, "thinking", [(28, 52), (40, 66), (17, 30)], look=4)
            inked(c, c.disc(43, -6, 4), CREAM, 2)
            inked(c, c.disc(64, -27, 18), CREAM, 2)
            _write(c, "?", 64, -18, 25, INK)
    return c.image()


def blank_2() -> Image:
    c = Canvas(*SIZE)
    for x, guest, side in ((64, GRAN, 1), (416, AUNT, -1)):
        with c.at(x, 200, 1.12):
            _person(c, guest, "glad", look=4 * side)
        _speech(c, x + 54 * side, 58, 156, 96, (x + 22 * side, 138))
        with c.at(x + 54 * side - 2, 60, 1.3):
            _teapot(c)
    for y in (46, 72):
        inked(c, c.box(240, y, 50, 15, 6), GOLD)
    podium = c.box(240, 232, 212, 116, 16)
    inked(c, podium, SKY)
    c.fill(podium + 5, "#22104a")
    for slot in range(8):
        x, y = 168 + slot % 4 * 48, 207 + slot // 4 * 50
        c.fill(abs(c.disc(x, y, 18)) - 1.5, "#8a6cd0")
        if slot not in (3, 6, 7):
            counter(c, x, y, 21, REDS)
    c.fill(c.line(curve((244, 104), (278, 104), (298, 138)), 16), "#ff8a80", fade(c.y, 90, 170))
    counter(c, 304, 152, 23, REDS)
    sparkle(c, 335, 132, 13, CREAM)
    return c.image()


def blank_3() -> Image:
    c = Canvas(*SIZE)
    for x, guest, side, colour in ((104, DAD, 1, "#c4163c"), (376, NIECE, -1, "#1f58d0")):
        ring = c.disc(x, 194, 92)
        inked(c, ring - 4, gilt(c.y, 100, 290))
        c.fill(ring, colour)
        with c.at(x, 186, 1.55, 7 * side):
            shoulders = c.box(0, 80, 76, 104, 32)
            c.fill(overlap(shoulders, ring / 1.55), guest[3])
            _head(c, guest, "hopeful", 7 * side)
    with c.at(240, 196, 0.92, 6):
        bolt = c.polygon([(-8, -70), (32, -70), (10, -16), (36, -16), (-18, 80), (-4, 8), (-30, 8)])
        inked(c, bolt - 1, gilt(c.y, -70, 80))
        c.bevel(bolt - 1, 5, BRONZE)
    for x, y, radius in ((164, 60, 31), (316, 60, 31), (240, 50, 40)):
        c.fill(c.disc(x, y, radius + 3), INK)
        counter(c, x, y, radius, GOLDS)
    sparkle(c, 108, 36, 16, CREAM)
    sparkle(c, 372, 36, 16, CREAM)
    return c.image()


def double_1() -> Image:
    c = Canvas(*SIZE)
    for x, guest, side in ((62, DAD, 1), (418, AUNT, -1)):
        with c.at(x, 112, 1.22):
            reaching = [(20 * side, 42), (40 * side, 58), (56 * side, 44)]
            resting = [(-20 * side, 42), (-36 * side, 60), (-30 * side, 78)]
            _person(c, guest, "glad", reaching, resting, look=6 * side, legs=True)
    with c.at(240, 136, turn=-3):
        card = c.box(0, 0, 200, 220, 16)
        inked(c, card - 5, gilt(c.y, -110, 110))
        c.fill(card, "#0e0816")
        c.fill(overlap(card, -c.x), "white")
        _write(c, "RAIN", -50, -56, 31, "white")
        _write(c, "BOW", 50, -56, 31, INK)
        for row, (black, white) in enumerate(((60, 44), (40, 66), (68, 52), (48, 60))):
            y = -22 + row * 34
            c.fill(c.line([(-18 - black, y), (-18, y)], 11), "#8d84a0")
            c.fill(c.line([(18, y), (18 + white, y)], 11), "#a79fb8")
    return c.image()


def double_2() -> Image:
    c = Canvas(*SIZE)
    for x in (118, 362):
        beam = c.polygon([(x - 34, -10), (x + 34, -10), (x + 108, 276), (x - 108, 276)])
        c.fill(beam, "#ffe9a8", fade(c.y, 0, 40) * (0.3 - c.y / 1700), 2)
        c.fill(c.oval(x, 276, 108, 19), "#9a7a78")
    with c.at(118, 150, 0.96):
        up = [[(20 * side, 42), (46 * side, 40), (58 * side, 12)] for side in (-1, 1)]
        _person(c, DAD, "thinking", *up, legs=True)
    for x, y in ((-52, 96), (-28, 82), (0, 86), (28, 82), (56, 92), (-72, 124), (72, 124)):
        c.fill(c.line([(120 + x, y - 6), (116 + x, y + 6)], 6), "#7fd4ff")
    with c.at(118, 50, 1.1):
        _cloud(c, "#dcecff")
    with c.at(362, 150, 0.96):
        up = [[(20 * side, 42), (50 * side, 26), (54 * side, -22)] for side in (-1, 1)]
        _person(c, AUNT, "glad", *up, legs=True)
    with c.at(362, 54):
        for side in (-1, 1):
            inked(c, c.line([(0, 0), (side * 22, 34)], 12), CRIMSON)
            inked(c, c.polygon([(0, 0), (side * 42, -22), (side * 42, 14)]) - 7, "#f5335f")
            c.fill(c.line([(side * 12, -1), (side * 27, -4)], 3.5), "#8c0a34")
        inked(c, c.box(0, 0, 20, 24, 8), "#ff6a86")
    inked(c, union(c.box(240, 140, 54, 17, 6), c.box(240, 140, 17, 54, 6)), GOLD)
    return c.image()


def double_3() -> Image:
    c = Canvas(*SIZE)
    for x, guest in ((62, GRAN), (418, UNCLE)):
        with c.at(x, 213):
            cupped = [[(28 * side, 52), (42 * side, 50), (27 * side, 22)] for side in (-1, 1)]
            _person(c, guest, "shouting", *cupped)
    with c.at(236, 197, 1.2):
        up = [[(26 * side, 50), (56 * side, 30), (66 * side, -10)] for side in (-1, 1)]
        _person(c, NIECE, "shouting", *up)
    for x, tail in ((48, 56), (436, 424)):
        _speech(c, x, 122, 56, 46, (tail, 160))
        _write(c, "?", x, 133, 30, INK)
    _speech(c, 176, 58, 170, 100, (206, 140))
    for band, colour in enumerate(("#f5333a", ORANGE, "#ffd92e", MINT, "#3d8cf0")):
        c.fill(overlap(abs(c.disc(176, 90, 62 - band * 9.5)) - 5, c.y - 90), colour)
    with c.at(336, 92, 0.82, 10):
        c.fill(c.disc(0, 0, 66), INK)
        draw_token(c)
        _write(c, "+1", 0, 19, 54, INK)
    sparkle(c, 396, 38, 18, CREAM)
    sparkle(c, 292, 26, 11, CREAM)
    return c.image()
