"""The six studio sets. Text goes anywhere in the safe area, so bright trim stays outside it."""

import numpy as np
from PIL.Image import Image

from tools.art.canvas import Canvas, Field, fade, overlap, ramp, repeat, union
from tools.art.motifs import GOLD, bulbs, gilt
from tools.art.velvet import BRAID, drapes

# The relative luminance against which the darkest seat colour still reads at 4.5:1, less a
# margin for grain and JPEG error.
BRIGHTEST = 0.032
HORIZON = 860


def _stage() -> Canvas:
    return Canvas(1920, 1080, 1)


def _inward(c: Canvas) -> Field:
    """The distance from the nearer side."""
    return 960 - abs(c.x - 960)


def _spot(c: Canvas, x: float, y: float, across: float, down: float) -> Field:
    glow: Field = np.exp(-(((c.x - x) / across) ** 2) - ((c.y - y) / down) ** 2)
    return glow


def _beam(c: Canvas, x: float, y: float, turn: float, spread: float) -> Field:
    with c.at(x, y, turn=turn):
        off_axis = abs(c.x) / (14 + abs(c.y) * spread)
        return fade(off_axis, 1.1, 0.75) * fade(c.y, -1500, 0) * fade(c.y, 20, -20)


def _glossy_floor(c: Canvas, tint: str, lip: str) -> None:
    """Mirror the wall in the floor, more blurred the nearer it comes."""
    depth = 1080 - HORIZON
    mirrored = c.colour[HORIZON - 1 : HORIZON - 1 - 2 * depth : -2]
    blurred = sum(np.roll(mirrored, shift, 1) for shift in range(-15, 16)) / np.float32(31)
    near = np.linspace(0, 1, depth)[:, None, None]
    haze = (0.4 + 2 * near).clip(0, 1)
    c.colour[HORIZON:] = (mirrored * (1 - haze) + blurred * haze) * (0.72 - 0.55 * near)
    floor = c.cover(HORIZON - c.y)
    c.light(tint, floor * (0.2 + 0.8 * _spot(c, 960, HORIZON, 760, 150)))
    for across in (700, 1060):
        c.light(lip, floor * c.cover(abs(c.oval(960, HORIZON, across, across / 6.6)) - 1, 1) * 0.1)
    c.light(lip, _spot(c, 960, HORIZON, 1100, 2) * 0.2 + _spot(c, 960, HORIZON, 900, 26) * 0.06)


def _dim(c: Canvas, vignette: float = 0.55) -> None:
    """Darken the corners, and roll highlights off below BRIGHTEST without changing their hue."""
    c.colour *= (1 - vignette * fade(np.hypot(c.x - 960, (c.y - 480) * 1.4), 500, 1400))[..., None]
    linear = ((c.colour + 0.055) / 1.055) ** 2.4
    luminance = linear @ np.array([0.2126, 0.7152, 0.0722], np.float32)
    linear /= ((1 + (luminance / BRIGHTEST) ** 3) ** (1 / 3))[..., None]
    c.colour = linear ** (1 / 2.4) * 1.055 - 0.055


def _marquee_posts(c: Canvas, panel: str) -> None:
    u = _inward(c) - 30
    c.fill(u - 30, "black", 0.6, 22)
    c.fill(u - 26, panel)
    shine = 0.62 + 0.2 * np.sin(c.y / 130 + 4.4)
    c.fill(abs(abs(u) - 24) - 3, ramp(shine - (abs(u) - 24) * 0.06, BRAID))
    bulbs(c, np.hypot(u, repeat(c.y - 30, 60)), 7.5)


def lobby() -> Image:
    """Lit arches, one inside another, before a glitter curtain and under a festoon."""
    c = _stage()
    rng = np.random.default_rng(1)
    strand = (c.x // 12).astype(int)
    drop = c.y + rng.uniform(0, 900, 160)[strand]
    shimmer = np.sin(drop / rng.uniform(50, 130, 160)[strand]) ** 4
    sequins = c.cover(np.hypot(repeat(c.x - 6, 12), repeat(drop - 7, 14)) - 4, 0.6)
    glint = rng.random((160, 150))[strand, (drop // 14).astype(int)] ** 7
    c.wash(ramp(c.y, {0: "#0f0830", 500: "#1a0c48", 860: "#340c54"}), np.ones_like(c.x))
    c.light("#1c0c38", shimmer * np.cos(repeat(c.x - 6, 12) * np.pi / 12) * 0.7)
    c.light("#7030a0", sequins * glint * (0.1 + 0.5 * fade(abs(c.x - 960), 100, 700)))
    arch = c.box(960, 1150, 1380, 2120, 520)
    c.fill(-arch - 10, "#07031a", 0.7, 40)
    for step, colour in enumerate(
        ("#2a1a86", "#4a1486", "#6c1078", "#800e5c", "#5a0a40", "#30083a")
    ):
        across = arch - step * 72
        c.fill(-across, ramp(across, {0: colour, 100: "#0e0424"}))
        c.light("#c05cff", c.cover(abs(across) - 1, 0.5) * 0.2)
    c.light("#500a48", _spot(c, 960, 900, 700, 260) * 0.5)
    _glossy_floor(c, "#16082c", "#ff4fc0")
    _dim(c, 0.25)
    swag = c.y - 6 - 20 * np.cos(repeat(c.x - 120, 240) * np.pi / 240)
    c.fill(abs(swag) - 1, "#a8660e")
    bulbs(c, np.hypot(repeat(c.x - 20, 40), swag - 5), 5)
    _marquee_posts(c, "#4a0a44")
    return c.dithered()


def board() -> Image:
    c = _stage()
    reach, angle = c.disc(960, 250, 0), np.arctan2(c.x - 960, c.y - 250)
    across = abs(repeat(angle, np.pi / 16)) * reach - reach * np.pi / 64
    c.wash(ramp(reach, {0: "#561a94", 450: "#290c52", 1200: "#120528"}), np.ones_like(c.x))
    rays = ramp(reach, {0: "#6420a4", 500: "#3e1274", 1200: "#260a48"})
    c.fill(across, rays, fade(reach, 0, 220))
    c.light("#30104a", c.cover(abs(across) - 0.6, 0.6) * fade(reach, 150, 700) * 0.5)
    for radius in (760, 900):
        c.light("#50146a", c.cover(abs(reach - radius) - 1.5, 1) * 0.25)
        studs = np.hypot(repeat(angle, np.pi / 32) * reach, reach - radius - 22)
        c.light("#a040a0", c.cover(studs - 4) * 0.25 + fade(studs, 18, 0) * 0.1)
    c.light("#480a38", _spot(c, 0, 860, 460, 380) * 0.7 + _spot(c, 1920, 860, 460, 380) * 0.7)
    _glossy_floor(c, "#14062a", "#c060ff")
    _dim(c)
    _marquee_posts(c, "#3a1060")
    return c.dithered()


def super_match() -> Image:
    """Tiers of a scalloped fan between stepped gold pilasters."""
    c = _stage()
    reach, angle = c.disc(960, HORIZON, 0), np.arctan2(c.x - 960, HORIZON - c.y)
    c.wash("#140702", np.ones_like(c.x))
    for tier, (radius, blades) in enumerate(((1130, 19), (860, 19), (590, 19), (300, 11))):
        pitch = np.pi / blades
        across = repeat(angle + tier % 2 * (blades > 11) * pitch / 2, pitch) * reach
        fan = union(reach - radius, np.hypot(across, reach - radius) - radius * pitch / 2)
        c.fill(fan - 8, "#0a0300", 0.7, 26)
        c.fill(fan, ramp(reach - radius, {-250: "#100302", -70: "#300e02", 70: "#602602"}))
        c.fill(overlap(fan, across), "#0a0300", 0.2)
        ribs = overlap(fan, reach * pitch / 2 - abs(across) - 1.2)
        c.fill(
            union(abs(fan) - 3, ribs),
            "#8a5004",
            fade(reach - radius, -330, 0) * 0.8,
            blur=1.2,
        )
    c.light("#582800", _spot(c, 960, HORIZON, 420, 240) * 0.6)
    _glossy_floor(c, "#140802", "#ffa820")
    _dim(c, 0.6)
    inward = _inward(c)
    for centre, top in ((70, 640), (50, 400), (30, 190), (10, 40)):
        u = inward - centre
        flute = union(overlap(abs(u) - 9, top - c.y), np.hypot(u, c.y - top) - 9)
        c.fill(flute - 3, "#0a0300", 0.8, 4)
        c.fill(flute, ramp((0.95 - (u / 12) ** 2) * (1 - 0.65 * fade(c.y, top, 1150)), BRAID))
        bulbs(c, np.hypot(u, c.y - top + 20), 6.5)
    return c.dithered()


def head_to_head() -> Image:
    """Red and blue chevrons closing on a lightning split."""
    c = _stage()
    split = c.x - 960 + (c.y - 430) * 0.1 + (abs(repeat(c.y, 290)) - 72) * 0.42
    inward = _inward(c)
    chevron = abs(repeat(inward + abs(c.y - 430) * 0.55, 230)) - 57
    dots = np.hypot(repeat(c.x + c.y, 30), repeat(c.x - c.y, 30)) - 13 * fade(inward, 620, -100)
    glow = 0.3 + 0.4 * fade(abs(c.y - 450), 650, 0) + 0.17 * c.cover(chevron)
    glow += 0.1 * c.cover(dots + 1) + 0.3 * fade(abs(split), 150, 0) ** 2
    c.wash(ramp(glow, {0: "#0c0108", 0.6: "#400718", 1.2: "#820e28"}), np.ones_like(c.x))
    c.fill(-split, ramp(glow, {0: "#02030f", 0.6: "#0a1850", 1.2: "#12329a"}))
    c.fill(abs(split) - 4, "#08020e", 1, 1.5)
    _glossy_floor(c, "#0a0412", "#a070c0")
    _dim(c, 0.45)
    neon = ramp(c.x, {900: "#ff2848", 1020: "#2c84ff"})
    for centre, length in ((20, 470), (50, 330)):
        tube = np.hypot(inward - centre, (abs(c.y - 520) - length).clip(0))
        c.light(neon, fade(tube, 44, 0) ** 2 * 0.55 + c.cover(tube - 5) * 0.6)
        c.fill(tube - 2, "white", 0.85, 1)
    return c.dithered()


def acting() -> Image:
    c = _stage()
    c.wash(ramp(c.y, {0: "#0c0418", 600: "#160828"}), np.ones_like(c.x))
    c.light("#1a0a30", _spot(c, 960, 420, 640, 340) * (0.85 + 0.15 * np.sin(c.x / 17)))
    floor = c.cover(520 - c.y, 2)
    plank = (c.x - 960) / (c.y + 260) * 11
    tone = np.random.default_rng(2).uniform(0.85, 1.1, 100)[np.floor(plank).astype(int) + 50]
    seams = c.cover(abs(repeat(plank, 1)) * (c.y + 260) / 11 - 1, 0.6)
    wood = tone * (1 - 0.45 * seams) * (0.25 + 0.75 * _spot(c, 960, 700, 800, 300))
    c.wash(ramp(wood, {0: "#08030e", 1: "#301428"}), floor)
    c.fill(abs(c.y - 520) - 6, "#08030e", 0.5, 30)
    _dim(c, 0.4)
    drapes(c)
    return c.dithered()


def scoreboard() -> Image:
    """Searchlights over a city at midnight."""
    c = _stage()
    rng = np.random.default_rng(3)
    c.wash(ramp(c.y, {0: "#020c1c", 500: "#04202e", 860: "#063640"}), np.ones_like(c.x))
    cell = (c.x // 60).astype(int), (c.y // 60).astype(int)
    u, v, size = (layer[cell] for layer in rng.random((3, 32, 18)))
    star = np.hypot(c.x % 60 - 8 - 44 * u, c.y % 60 - 8 - 44 * v)
    c.light("#80d8e0", c.cover(star - 0.6 - 2 * size**3, 1.2) * size * fade(c.y, 800, 200) * 0.5)
    for x, y, radius in rng.uniform((100, 40, 9), (1820, 520, 20), (16, 3)).tolist():
        c.light("#2c6870", c.cover(c.star(x, y, radius, 0.24, 4), 0.6))
    for x, turn in ((150, 27), (430, -13), (700, 15), (1220, -15), (1490, 13), (1770, -27)):
        c.light("#14585c", _beam(c, x, HORIZON, turn, 0.085) * 0.42)
    inward = _inward(c)
    for width, height, colour in ((46, 250, "#03202c"), (74, 170, "#02121c")):
        roof = rng.uniform(0.3, 1, 50)[(c.x // width).astype(int)] * height
        rise = 0.35 + 0.9 * fade(960 - abs((c.x // width + 0.5) * width - 960), 800, 0)
        skyline = HORIZON - roof * rise - c.y
        c.fill(skyline, colour)
    lit = rng.random((160, 60))[(c.x // 14.8).astype(int), (c.y // 20).astype(int)] > 0.74
    windows = overlap(abs(c.x % 14.8 - 7.4) - 2.5, abs(c.y % 20 - 10) - 4, skyline + 12)
    c.fill(windows, "#54400e", lit * 0.7, 0.8)
    _glossy_floor(c, "#02121a", "#30e0d0")
    _dim(c, 0.35)
    for x, y, radius in ((54, 110, 27), (26, 270, 17), (62, 420, 21), (30, 570, 14)):
        c.fill(overlap(abs(inward - x) - 0.7, c.y - y), GOLD, 0.4)
        for side in (x, 1920 - x):
            hanging = c.star(side, y, radius) - 1
            c.fill(hanging, gilt(c.y, y - radius, y + radius))
    return c.dithered()
