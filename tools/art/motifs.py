"""The colours and small ornaments that the pictures share."""

import numpy as np

from tools.art.canvas import Canvas, Field, Paint, cut, fade, overlap, ramp, union

INK = "#1b0730"
CREAM = "#fff6e0"
GOLD = "#ffc531"
BRONZE = "#a85a08"
CRIMSON = "#c4164a"
SKY, LEMON, MINT, ORANGE, PINK = "#56b4e9", "#f0e442", "#2fd0a0", "#ff9d3c", "#f08fcb"

# Each runs from highlight to deepest shade.
GOLDS = ("#fff7c2", "#ffd23e", "#f09c12", "#9a4f05")
REDS = ("#ffa596", "#f5333a", "#c60f2a", "#6c0418")


def gilt(along: Field, start: float, end: float) -> Field:
    """Polished gold, with the dark line of a reflected horizon just past the middle."""
    stops = {0: "#fffbd9", 0.3: "#ffe066", 0.56: "#ffc02a", 0.64: "#f29a10", 1: "#ffd84f"}
    return ramp((along - start) / (end - start), stops)


def inked(c: Canvas, shape: Field, paint: Paint, line: float = 3) -> None:
    c.fill(shape - line, INK)
    c.fill(shape, paint)


def sparkle(c: Canvas, x: float, y: float, size: float, colour: str = "white") -> None:
    c.wash(colour, fade(c.disc(x, y, 0), size * 0.8, 0) ** 2 * 0.6)
    c.fill(c.star(x, y, size, 0.2, 4), colour)


def gold_star(c: Canvas, x: float, y: float, size: float, turn: float = 0) -> None:
    with c.at(x, y, turn=turn):
        star = c.star(0, 0, size * 0.9) - size * 0.1
        inked(c, star, gilt(c.y, -size, size), size * 0.13)
        c.bevel(star, size * 0.2, BRONZE)


def bulbs(c: Canvas, distance: Field, radius: float) -> None:
    """Light a bulb wherever `distance` is zero."""
    c.wash("#ffc94d", fade(distance, radius * 3.2, 0) ** 2 * 0.9)
    c.fill(distance - radius, ramp(distance / radius, {0.4: "#ffffff", 1: "#ffeaa6"}))


def counter(c: Canvas, x: float, y: float, radius: float, tones: tuple[str, ...]) -> None:
    high, bright, mid, deep = tones
    with c.at(x, y, radius / 60):
        rim, dome = c.disc(0, 0, 60), c.disc(0, 0, 49)
        c.fill(rim, ramp(c.y + c.x * 0.4, {-60: bright, 20: mid, 70: deep}))
        c.bevel(rim, 5, deep, 0.6)
        c.fill(dome - 2, ramp(c.y, {-50: deep, 50: bright}))
        c.fill(dome, ramp(c.disc(-14, -20, 0), {0: high, 32: bright, 68: mid, 90: deep}))
        c.fill(cut(dome + 5, c.disc(-5, -9, 47)), high, 0.55, 2.5)
        with c.at(-13, -25, turn=-26):
            c.fill(c.oval(0, 4, 29, 19), "white", fade(c.y, 30, -16) * 0.75)
            c.fill(c.oval(-2, -6, 13, 5), "white", 0.9, 1)


def television(c: Canvas) -> None:
    """A set about 200 wide, from its aerials at -125 to its feet at 98."""
    aerials = c.line([(-42, -112), (0, -68), (50, -116)], 7)
    tips = union(c.disc(-42, -112, 10), c.disc(50, -116, 10))
    feet = union(c.line([(-52, 70), (-63, 90)], 15), c.line([(52, 70), (63, 90)], 15))
    inked(c, union(aerials, tips, feet, c.disc(0, -64, 22)), GOLD, 5)
    cabinet = c.box(0, 4, 200, 148, 32)
    inked(c, cabinet, ramp(c.y, {-70: "#ff5a6e", 0: "#e8214f", 80: "#a80f42"}), 5)
    c.bevel(cabinet, 7, "#5c0628", 0.6)
    screen = c.box(-19, 4, 130, 112, 30)
    inked(c, screen - 5, CREAM, 2)
    c.fill(screen, ramp(c.disc(-19, 4, 0), {0: "#a03cf0", 80: "#2c0c66"}))
    rays = np.sin(np.arctan2(c.y - 6, c.x + 19) * 10) * c.disc(-19, 6, 0) / 10
    c.fill(overlap(screen, rays), "#d879ff", 0.25)
    gold_star(c, -19, 8, 46)
    c.fill(cut(screen + 5, c.disc(8, 40, 100)), "white", 0.3)
    for y in (-30, 3):
        inked(c, c.disc(75, y, 11), GOLD, 2.5)
        c.fill(c.line([(75, y), (80, y - 6)], 3.5), INK)
    for y in (30, 41, 52):
        c.fill(c.line([(66, y), (84, y)], 5), INK)
