"""The logos: fat lettering, extruded, outlined in ink and edged in gold."""

import numpy as np
from PIL.Image import Image, fromarray
from PIL.ImageDraw import floodfill
from PIL.ImageFilter import MaxFilter

from tools.art.canvas import Canvas, Field, fade, overlap, ramp, repeat, union
from tools.art.motifs import (
    BRONZE,
    CREAM,
    CRIMSON,
    GOLD,
    INK,
    bulbs,
    gilt,
    gold_star,
    inked,
    sparkle,
    television,
)

SIZE = 870, 420
DEPTH = 15

# A face from top to bottom, its bevel's shade, and its extruded side from near to far.
Finish = tuple[tuple[str, str, str], str, tuple[str, str]]
GOLDEN: Finish = (("#fffbd0", "#ffcf35", "#ff9616"), "#c2600a", ("#e8235a", "#7c0a35"))
CANDY: Finish = (("#ffffff", "#ffd9e8", "#ff8fbf"), "#d6418c", ("#b52bd0", "#4d1288"))
AMBER: Finish = (GOLDEN[0], GOLDEN[1], ("#b8500a", "#521c04"))
IVORY: Finish = (("#ffffff", CREAM, "#ffd98a"), "#c98a2e", AMBER[2])
HOT: Finish = (("#ffe3d6", "#ff7566", "#f52a44"), "#a80d2c", ("#a30c2e", "#520418"))
COLD: Finish = (("#f0fcff", "#74ccff", "#2f8cf5"), "#1750b8", ("#1c48b8", "#0c1a5c"))
TEAL: Finish = (GOLDEN[0], GOLDEN[1], ("#10a5a0", "#064a5c"))

# The words, the middle of their baseline, their size and their finish.
Line = tuple[str, float, float, float, Finish]


def _enclosed(shape: Field) -> Field:
    """The shape with its holes filled, so that no gold edge shows between the letters."""
    gaps = fromarray((shape > 4).astype(np.uint8)).copy()
    floodfill(gaps, (0, 0), 2)
    outside = fromarray((np.asarray(gaps) == 2).astype(np.uint8)).filter(MaxFilter(21))
    return np.where(np.asarray(outside), shape, union(shape, np.full_like(shape, -1)))


def _edge(c: Canvas, outline: Field) -> None:
    outline = _enclosed(outline)
    c.fill(c.moved(outline, 1, 2) - 4, "black", 0.5, 5)
    c.fill(outline - 5, ramp(c.y + c.x * 0.1, {0: "#fff2b0", 200: GOLD, 480: "#d9850f"}))
    c.fill(outline, INK)


def _lettering(c: Canvas, lines: list[Line], turn: float = -6) -> None:
    faces, heights = [], []
    for words, x, y, size, _ in lines:
        with c.at(x, y, turn=turn):
            faces.append(c.text(words, size))
            heights.append(c.y / size)
    solids = [c.extruded(face - 2.5, DEPTH) for face in faces]
    _edge(c, union(*solids) - 8)
    for line, face, height, solid in zip(lines, faces, heights, solids, strict=True):
        (top, middle, bottom), shade, (near, far) = line[-1]
        c.fill(solid - 4, INK)
        c.fill(solid, ramp(face, {2: near, DEPTH + 6: far}))
        c.bevel(solid, 3, far, 0.3)
        c.fill(face - 2.2, far)
        c.fill(face, ramp(height, {-0.7: top, -0.36: middle, 0.05: bottom}))
        c.fill(overlap(face + 4, (height + 0.33) * line[3]), "white", fade(height, -0.8, 0) * 0.3)
        c.bevel(face, 4.5, shade)


def telly_night() -> Image:
    c = Canvas(760, 330)
    with c.at(150, 180, 1.1, -9):
        television(c)
    _lettering(c, [("Telly", 482, 139, 150, GOLDEN), ("Night", 498, 260, 146, CANDY)], -4)
    sparkle(c, 322, 50, 22)
    sparkle(c, 715, 70, 20, CREAM)
    return c.image()


def blankety_blank() -> Image:
    c = Canvas(*SIZE)
    _lettering(c, [("Blankety", 430, 172, 164, GOLDEN), ("Blank", 415, 342, 190, GOLDEN)])
    gold_star(c, 70, 335, 34, -14)
    gold_star(c, 780, 290, 34, 12)
    sparkle(c, 100, 98, 26)
    return c.image()


def doubletake() -> Image:
    """One word on black and one on white, like the halves of a phrase."""
    c = Canvas(*SIZE)
    for words, x, y, width, turn, slab, letters, side in (
        ("Take", 506, 292, 560, -4, (CREAM, "#ecd3a6"), ("#4a2378", INK), "#f0306a"),
        ("Double", 424, 120, 740, -4, ("#35185a", "#120422"), ("#ffffff", "#ffe2a0"), CRIMSON),
    ):
        with c.at(x, y, 0.95, turn):
            plate = c.box(0, 0, width, 166, 30)
            solid = c.extruded(plate - 7, 11)
            c.fill(c.moved(solid, 0, 4), "black", 0.55, 8)
            inked(c, solid, "#8f4a08")
            c.fill(plate - 7, gilt(c.x * 0.2 + c.y, -150, 150))
            c.bevel(plate - 7, 4, BRONZE)
            inked(c, plate + 3, ramp(c.y, {-80: slab[0], 80: slab[1]}), 2)
            with c.at(-3, 54):
                face = c.text(words, 164)
            c.fill(c.extruded(face - 1, 10), side)
            c.fill(face, ramp(c.y, {-50: letters[0], 60: letters[1]}))
            c.bevel(face, 3.5, letters[1], 0.5)
    gold_star(c, 148, 316, 58, -14)
    sparkle(c, 766, 30, 24)
    return c.image()


def super_match() -> Image:
    c = Canvas(*SIZE)
    with c.at(435, 372):
        wide = c.x / 1.2
        reach, angle = np.hypot(wide, c.y), np.arctan2(wide, -c.y)
        across = repeat(angle, np.pi / 13) * reach
        tips = np.hypot(across, reach - 310)
        fan = overlap(
            union(reach - 310, tips - 38), (abs(angle) - np.pi * 5.5 / 13) * reach, c.y + 40
        )
        paint = ramp(reach, {150: "#2b0410", 345: "#d01c44"})
        ribs = abs(repeat(angle + np.pi / 26, np.pi / 13)) * reach - 1.5
        lamps = overlap(np.hypot(across * 1.1, reach - 322), (c.y + 80) * 3)
    _edge(c, fan)
    c.fill(fan + 3, paint)
    c.fill(overlap(fan, ribs), GOLD, 0.8)
    bulbs(c, lamps, 8)
    _lettering(c, [("Super", 428, 212, 162, IVORY), ("Match", 428, 356, 178, AMBER)], -4)
    sparkle(c, 182, 262, 24)
    return c.image()


def head_to_head() -> Image:
    c = Canvas(*SIZE)
    _lettering(c, [("Head", 322, 186, 196, HOT), ("Head", 552, 352, 196, COLD)], -5)
    with c.at(168, 322, 0.88, -8):
        burst = c.star(0, 0, 94, 0.78, 12) - 2
        inked(c, burst, gilt(c.y, -95, 95), 6)
        c.bevel(burst, 6, BRONZE)
        with c.at(0, 30):
            c.fill(c.text("to", 106), INK)
    with c.at(700, 96, turn=14):
        bolt = c.polygon([(-8, -70), (38, -70), (14, -18), (44, -18), (-22, 72), (-6, 8), (-36, 8)])
        inked(c, bolt - 2, gilt(c.y, -70, 70), 6)
        c.bevel(bolt - 2, 6, BRONZE)
    sparkle(c, 104, 82, 26)
    return c.image()


def grand_final() -> Image:
    c = Canvas(*SIZE)
    for x, y, size in ((120, 330, 52), (764, 150, 62), (790, 330, 36)):
        gold_star(c, x, y, size, (x - 430) / 20)
    _lettering(c, [("Grand", 392, 190, 190, IVORY), ("Final", 462, 372, 206, AMBER)], -5)
    sparkle(c, 84, 96, 26)
    return c.image()


def scores() -> Image:
    c = Canvas(*SIZE)
    for x, y, size in (
        (200, 140, 34),
        (305, 104, 48),
        (430, 84, 66),
        (558, 84, 48),
        (665, 104, 34),
    ):
        gold_star(c, x, y, size, (x - 430) / 10 - 5)
    _lettering(c, [("Scores", 430, 322, 222, TEAL)], -5)
    sparkle(c, 120, 200, 28)
    return c.image()
