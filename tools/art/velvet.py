"""Red velvet: the acting stage's drapes, and the curtain that closes over it."""

import numpy as np
from PIL.Image import Image

from tools.art.canvas import Canvas, Field, fade, overlap, ramp, repeat
from tools.art.motifs import BRONZE, gilt

VELVET = {0: "#140106", 0.3: "#4f0415", 0.62: "#990c28", 0.88: "#cc1c3a", 1.1: "#f04a58"}
BRAID = {0: "#2e1402", 0.45: "#a8660e", 0.8: "#f0b530", 1.1: "#fff0a8"}


def _folds(phase: Field) -> Field:
    """The light on hanging cloth: round ridges of uneven width between sharp creases."""
    uneven = phase + 0.5 * np.sin(phase * 0.73 + 1) + 0.35 * np.sin(phase * 0.31)
    ridge = np.sqrt(np.sin(uneven) ** 2 + 0.02)
    lit: Field = 0.16 + 0.62 * ridge + 0.13 * np.sin(2 * uneven) + 0.07 * np.sin(phase * 0.57)
    return lit


def _fringe(c: Canvas, below: Field, length: float, lit: Field) -> None:
    """Gold threads hanging from a braid, which runs where `below` is zero."""
    thread = np.random.default_rng(5).random(1000)[(c.x // 4).astype(int)]
    hang = overlap(-below, below - length * (0.88 + 0.12 * thread))
    twist = 0.7 + 0.3 * np.cos(repeat(c.x - 2, 4) * np.pi / 2)
    c.fill(hang, ramp(lit * twist * (0.8 + 0.4 * thread) * fade(below, -14, 14), BRAID))
    rope = 0.9 + 0.22 * np.sin((c.x + below * 1.4) * 0.6) - (below / length * 5) ** 2 * 0.3
    c.fill(abs(below) - length / 6, ramp(lit * rope, BRAID))


def drapes(c: Canvas) -> None:
    """Hang tied-back curtains and a swagged pelmet round a full-width set."""
    inward = 960 - abs(c.x - 960)
    above, below = (c.y / 720).clip(0, 1), ((c.y - 720) / 360).clip(0, 1)
    width = 62 + 170 * (1 - above**2.6) ** 0.8 + 30 * np.sin(below * np.pi / 2) ** 0.7
    drape = inward - width
    c.fill(drape - 8, "black", 0.7, 30)
    gathered = 1 - 0.45 * fade(abs(c.y - 720), 110, 0)
    lit = _folds(inward / width * 16) * gathered * (fade(c.y, -120, 300) - 0.35 * below)
    c.fill(drape, ramp(lit * (1 - 0.25 * fade(drape, -30, 0)), VELVET))
    tie = c.y - 720 + inward**2 / 420 - 8
    rope = 0.8 + 0.25 * np.sin((inward + tie) * 0.6) - (tie / 14) ** 2
    c.fill(overlap(abs(tie) - 8, drape - 3), ramp(rope, BRAID))
    u = inward - 46
    c.fill(overlap(abs(u) - 2, abs(c.y - 750) - 26), BRONZE)
    skirt = overlap(abs(u) - 7 - (c.y - 785) * 0.14, abs(c.y - 818) - 33)
    c.fill(skirt, ramp(0.75 + 0.22 * np.sin(u * 110 / (c.y - 730).clip(1)) - (u / 26) ** 2, BRAID))
    c.fill(np.hypot(u, c.y - 780) - 11, gilt(c.y, 769, 795))

    sag = np.cos(repeat(c.x - 120, 240) * np.pi / 240)
    hem = 20 + 26 * sag
    c.fill(c.y - hem - 18, "black", 0.6, 22)
    c.fill(c.y - hem, ramp(_folds((c.y + 14) / (hem + 14) * 11) * (0.6 + 0.45 * sag), VELVET))
    _fringe(c, c.y - hem, 14, 0.6 + 0.35 * sag)


def curtain() -> Image:
    """It serves for either side."""
    c = Canvas(960, 1080, 1)
    sway = np.sin(c.x / 83 + c.y / 520) * c.y / 1080
    folds = _folds(c.x / 27 + 0.55 * sway)
    pleats = 1 - 0.3 * fade(c.y, 330, 0) * np.sin(c.x / 9.1) ** 2
    footlights = 0.62 + 0.5 * fade(c.disc(480, 620, 0), 1150, 0) + 0.1 * fade(c.y, 700, 1000)
    lit = folds * pleats * footlights * fade(c.y, -260, 260) * fade(abs(c.x - 480), 495, 455)
    c.light(ramp(lit, VELVET), np.ones_like(lit))
    hem = c.y - 990 - 13 * folds
    c.fill(-hem, "#140106")
    c.fill(abs(hem + 34) - 3.5, ramp(0.2 + folds * 0.8, BRAID))
    _fringe(c, hem, 66, 0.42 + folds * 0.72)
    return c.dithered()
