"""A canvas on which shapes are signed distances: negative inside, positive outside.

So `shape - 3` is an outline, `union` and `cut` combine shapes, and every edge is anti-aliased.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from itertools import pairwise
from math import cos, radians, sin
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

Field = NDArray[np.floating[Any]]
Paint = str | Field
Point = tuple[float, float]

ASSETS = Path(__file__).resolve().parents[2] / "assets"
TEXT_REACH = 40  # How far from a letter's edge its distance is worked out.


def rgb(paint: Paint) -> Field:
    if isinstance(paint, str):
        return np.array(ImageColor.getrgb(paint), np.float32) / 255
    return paint


def ramp(along: Field, stops: dict[float, str]) -> Field:
    """Colour each value by the stops on either side of it."""
    channels = np.array([rgb(colour) for colour in stops.values()]).T
    return np.stack([np.interp(along, list(stops), c) for c in channels], -1).astype(np.float32)


def fade(along: Field, start: float, end: float) -> Field:
    """Ease from 0 at `start` to 1 at `end`."""
    t: Field = np.clip((along - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def cut(shape: Field, hole: Field) -> Field:
    return overlap(shape, -hole)


def repeat(along: Field, period: float) -> Field:
    """The offset from the nearest multiple of `period`, so one shape draws a whole row."""
    return (along + period / 2) % period - period / 2


def curve(start: Point, pull: Point, end: Point, steps: int = 12) -> list[Point]:
    t = np.linspace(0, 1, steps + 1)[:, None]
    points = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
    return [(x, y) for x, y in points.tolist()]


def _distance_to(mask: NDArray[np.bool_], reach: int) -> Field:
    """Euclidean distance to the nearest set pixel, up to `reach`, one axis at a time."""
    squared = np.where(mask, 0, reach**2).astype(np.int16)
    for _ in range(2):
        source = squared.copy()
        for step in range(1, reach):
            np.minimum(squared[step:], source[:-step] + step**2, out=squared[step:])
            np.minimum(squared[:-step], source[step:] + step**2, out=squared[:-step])
        squared = squared.T.copy()
    return np.sqrt(squared.astype(np.float32))


def _soften(field: Field, passes: int) -> Field:
    for _ in range(passes * 2):
        padded = np.pad(field, ((1, 1), (0, 0)), "edge")
        field = ((padded[:-2] + field + padded[2:]) / 3).T
    return field


class Canvas:
    def __init__(self, width: int, height: int, oversample: int = 2) -> None:
        self.oversample = oversample
        rows, columns = np.indices((height * oversample, width * oversample), np.float32)
        self.x: Field = (columns + 0.5) / oversample
        self.y: Field = (rows + 0.5) / oversample
        self.pixel = 1 / oversample
        self.colour: Field = np.zeros((*rows.shape, 3), np.float32)  # Premultiplied.
        self.alpha: Field = np.zeros_like(rows)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw about a new origin, scaled, and turned clockwise by degrees."""
        before = self.x, self.y, self.pixel
        c, s = cos(radians(turn)) / scale, sin(radians(turn)) / scale
        dx, dy = self.x - x, self.y - y
        self.x, self.y, self.pixel = dx * c + dy * s, dy * c - dx * s, self.pixel / scale
        try:
            yield
        finally:
            self.x, self.y, self.pixel = before

    def disc(self, x: float, y: float, radius: float) -> Field:
        reach: Field = np.sqrt((self.x - x) ** 2 + (self.y - y) ** 2)
        return reach - radius

    def oval(self, x: float, y: float, across: float, down: float) -> Field:
        u, v = (self.x - x) / across, (self.y - y) / down
        reach = np.hypot(u, v)
        shape: Field = reach * (reach - 1) / (np.hypot(u / across, v / down) + 1e-9)
        return np.where(reach < 1e-4, -min(across, down), shape)

    def box(self, x: float, y: float, width: float, height: float, corner: float = 0) -> Field:
        """A rounded rectangle centred on x, y."""
        u = abs(self.x - x) - width / 2 + corner
        v = abs(self.y - y) - height / 2 + corner
        outside: Field = np.hypot(u.clip(0), v.clip(0))
        inside: Field = overlap(u, v).clip(None, 0)
        return outside + inside - corner

    def line(self, points: Sequence[Point], width: float) -> Field:
        nearest = np.full_like(self.x, np.inf)
        for (ax, ay), (bx, by) in pairwise(points):
            u, v, dx, dy = self.x - ax, self.y - ay, bx - ax, by - ay
            t = ((u * dx + v * dy) / (dx * dx + dy * dy + 1e-9)).clip(0, 1)
            nearest = union(nearest, (u - t * dx) ** 2 + (v - t * dy) ** 2)
        return np.sqrt(nearest) - width / 2

    def polygon(self, points: Sequence[Point]) -> Field:
        closed = [*points, points[0]]
        inside = np.zeros(self.x.shape, bool)
        for (ax, ay), (bx, by) in pairwise(closed):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= ((self.y < ay) != (self.y < by)) & (self.x < crossing)
        edge = self.line(closed, 0)
        return np.where(inside, -edge, edge)

    def star(self, x: float, y: float, radius: float, waist: float = 0.5, tips: int = 5) -> Field:
        # Folding the plane into half of one tip leaves a single edge to measure from.
        wedge = 2 * np.pi / tips
        angle = abs(repeat(np.arctan2(self.x - x, y - self.y), wedge))
        reach = self.disc(x, y, 0)
        u, v = reach * np.cos(angle) - radius, reach * np.sin(angle)
        dx, dy = radius * (waist * cos(wedge / 2) - 1), radius * waist * sin(wedge / 2)
        t = ((u * dx + v * dy) / (dx * dx + dy * dy)).clip(0, 1)
        shape: Field = np.copysign(np.hypot(u - t * dx, v - t * dy), u * dy - v * dx)
        return shape

    def text(self, words: str, size: float, font: str = "Shrikhand") -> Field:
        """Lettering whose baseline is centred on the origin."""
        fine = 1 / self.pixel
        face = ImageFont.truetype(
            ASSETS / "fonts" / f"{font}.ttf", size * fine, layout_engine=ImageFont.Layout.BASIC
        )
        reach = int(TEXT_REACH * fine)
        left, top, right, bottom = face.getbbox(words, anchor="ls")
        sheet = Image.new("L", (int(right - left) + 2 * reach, int(bottom - top) + 2 * reach))
        ImageDraw.Draw(sheet).text((reach - left, reach - top), words, 255, face, "ls")
        ink = np.asarray(sheet) > 127
        distance = _soften(_distance_to(ink, reach) - _distance_to(~ink, reach), 3) / fine
        u = (self.x * fine + sheet.width / 2).clip(0, sheet.width - 1.01)
        v = (self.y * fine + reach - top).clip(0, sheet.height - 1.01)
        i, j = v.astype(int), u.astype(int)
        u, v = u % 1, v % 1
        upper = distance[i, j] * (1 - u) + distance[i, j + 1] * u
        lower = distance[i + 1, j] * (1 - u) + distance[i + 1, j + 1] * u
        shape: Field = upper * (1 - v) + lower * v
        return shape

    def moved(self, shape: Field, right: float, down: float) -> Field:
        """The shape shifted right and down the picture, whatever way it is turned."""
        dx, dy = round(right / self.pixel), round(down / self.pixel)
        padded = np.pad(shape, ((dy, 0), (dx, 0)), constant_values=1e3)
        return padded[: shape.shape[0], : shape.shape[1]]

    def extruded(self, shape: Field, depth: float) -> Field:
        steps = np.arange(0, depth + self.pixel, self.pixel).tolist()
        return reduce(np.minimum, (self.moved(shape, step * 0.45, step) for step in steps))

    def cover(self, shape: Field, blur: float = 0) -> Field:
        return fade(shape, blur + self.pixel * 0.75, -blur - self.pixel * 0.75)

    def wash(self, paint: Paint, alpha: Field) -> None:
        """Lay paint over the canvas, as thickly at each pixel as `alpha` says."""
        rows, columns = np.flatnonzero(alpha.any(1)), np.flatnonzero(alpha.any(0))
        if not rows.size:
            return
        area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        colour = np.broadcast_to(rgb(paint), self.colour.shape)
        self.colour[area] += (colour[area] - self.colour[area]) * alpha[area][..., None]
        self.alpha[area] += (1 - self.alpha[area]) * alpha[area]

    def fill(self, shape: Field, paint: Paint, alpha: float | Field = 1, blur: float = 0) -> None:
        self.wash(paint, self.cover(shape, blur) * alpha)

    def light(self, paint: Paint, strength: Field) -> None:
        """Add light to an opaque canvas."""
        self.colour += rgb(paint) * strength[..., None]

    def bevel(self, shape: Field, width: float, shade: str, strength: float = 0.85) -> None:
        """Round off a filled shape's edge, lit from the top left."""
        down, right = np.gradient(_soften(shape, 2), self.pixel)
        facing = (down * -0.88 + right * -0.47).clip(-1, 1)
        edge = self.cover(shape) * fade(shape, -width, -width * 0.35) * strength
        self.wash("white", edge * facing.clip(0) ** 1.5)
        self.wash(shade, edge * (-facing).clip(0))

    def image(self) -> Image.Image:
        n = self.oversample
        layers = np.dstack([self.colour, self.alpha])
        layers = np.mean([layers[i::n, j::n] for i in range(n) for j in range(n)], 0)
        layers[..., :3] /= layers[..., 3:].clip(1e-6)
        return Image.fromarray((layers.clip(0, 1) * 255).round().astype(np.uint8))

    def dithered(self) -> Image.Image:
        """An opaque picture with enough grain to hide the steps in dark gradients."""
        grain = np.random.default_rng(0).normal(0, 1.1, (*self.alpha.shape, 1))
        pixels = (self.colour * 255 + grain).round().clip(0, 255).astype(np.uint8)
        return Image.fromarray(pixels).reduce(self.oversample)
