"""The faces that every character shares, what the panellists wear, and the presenter's face."""

from collections.abc import Callable
from functools import partial

from tools.art.canvas import Canvas, Point, curve, cut, overlap, ramp, union
from tools.art.motifs import CREAM, GOLD, INK, inked

Feature = Callable[[Canvas], None]

_APART, _EYES = 12.5, -8  # where the eyes are
_SIDES = (-1, 1)


def _stroke(c: Canvas, start: Point, pull: Point, end: Point, width: float = 3.2) -> None:
    c.fill(c.line(curve(start, pull, end), width), INK)


def _eyes(c: Canvas, look: Point = (0, 0), pupil: float = 6, lid: float = -20) -> None:
    """A `lid` cuts off the top of each eye, lower at the outer corner."""
    for side in _SIDES:
        with c.at(side * _APART, _EYES):
            white = overlap(c.oval(0, 0, 9.6, 11.6), lid + c.x * side * 0.35 - c.y)
            inked(c, white, ramp(c.y, {-12: "#cfc4ea", -4: "#ffffff"}), 1.9)
            x, y = look[0] - side * 0.9, look[1] + 0.6
            iris = ramp(c.y - y, {0: INK, pupil * 1.2: "#6a34b0"})
            c.fill(overlap(white - 0.5, c.oval(x, y, pupil, pupil * 1.14)), iris)
            glints = union(
                c.disc(x - pupil * 0.34, y - pupil * 0.42, pupil * 0.38),
                c.disc(x + pupil * 0.38, y + pupil * 0.4, pupil * 0.17),
            )
            c.fill(overlap(white, glints), "white")


def _shut(c: Canvas, arch: float) -> None:
    for side in _SIDES:
        x, y = side * _APART, _EYES + 1 + arch / 4
        _stroke(c, (x - 8, y), (x, y - arch), (x + 8, y), 3.6)


def _squeezed(c: Canvas) -> None:
    for s in _SIDES:
        c.fill(c.line([(s * 19, -15), (s * 6.5, -8.5), (s * 20, -4)], 3.6), INK)


def _brows(c: Canvas, left: Point = (0, 0), right: Point = (0, 0)) -> None:
    """Each is raised by so much at its inner end and at its outer."""
    for s, (inner, outer) in zip(_SIDES, (left, right), strict=True):
        middle = -28 - (inner + outer) / 2
        _stroke(c, (s * 7.5, -25 - inner), (s * 13, middle), (s * 18.5, -24.5 - outer), 2.7)


def _cheeks(c: Canvas) -> None:
    for side in _SIDES:
        c.fill(c.oval(side * 22, 8, 5.6, 3.6), "#ff4f86", 0.5, 1.8)


def _smile(c: Canvas, wide: float = 10, deep: float = 10) -> None:
    _stroke(c, (-wide, 11), (0, 11 + deep), (wide, 11))


def _grin(c: Canvas, wide: float = 13, deep: float = 16) -> None:
    mouth = overlap(c.oval(0, 9, wide - 1.5, deep - 1.5), 10.6 - c.x**2 * 0.008 - c.y) - 1.5
    inked(c, mouth, "#5c0a30", 1.9)
    c.fill(overlap(mouth, c.oval(1, 9 + deep, wide * 0.66, deep * 0.42)), "#ff6488")
    c.fill(overlap(mouth, c.box(0, 8, wide * 1.45, 9.5, 3)), "white")


def _gasp(c: Canvas, wide: float, high: float) -> None:
    mouth = c.oval(0, 9 + high, wide, high)
    inked(c, mouth, "#5c0a30", 1.9)
    c.fill(overlap(mouth, c.disc(0, 10 + high * 2, wide)), "#ff6488")


def _face(*features: Feature) -> Feature:
    def draw(c: Canvas) -> None:
        for feature in features:
            feature(c)

    return draw


def _pondering(side: int) -> Feature:
    quizzical = ((3, 2), (-1, -1))[::side]
    return _face(
        partial(_eyes, look=(3.2 * side, -4), pupil=5.4),
        lambda c: _brows(c, *quizzical),
        lambda c: _stroke(c, (-6 * side, 15), (0, 12), (6 * side, 13)),
    )


_happy, _asleep = partial(_shut, arch=12), partial(_shut, arch=-8)
_worried = partial(_brows, left=(-1, -7), right=(-1, -7))
_raised = partial(_brows, left=(3, 2), right=(3, 2))

FACES: dict[str, Feature] = {
    "smile": _face(_cheeks, _eyes, _smile),
    "left": _face(_cheeks, partial(_eyes, look=(-3.4, 0)), _smile),
    "right": _face(_cheeks, partial(_eyes, look=(3.4, 0)), _smile),
    "blink": _face(_cheeks, partial(_shut, arch=-4), _smile),
    "ponder-left": _pondering(-1),
    "ponder-right": _pondering(1),
    "smug": _face(_cheeks, _eyes, partial(_grin, wide=12, deep=8)),
    "grin": _face(_cheeks, _eyes, _raised, _grin),
    "joy": _face(_cheeks, _happy, partial(_grin, wide=14, deep=18)),
    "laugh": _face(_cheeks, _squeezed, partial(_grin, wide=15, deep=19)),
    "sulk": _face(
        partial(_eyes, look=(0, 3), lid=-5),
        _worried,
        lambda c: _stroke(c, (-8, 18), (0, 8), (8, 18)),
    ),
    "gasp": _face(partial(_eyes, pupil=3.6), _raised, partial(_gasp, wide=6, high=8)),
    "doze": _face(_cheeks, _asleep, partial(_gasp, wide=2.6, high=3)),
    "shut": _face(_cheeks, _squeezed, partial(_smile, wide=7, deep=7)),
}


def _spectacles(c: Canvas) -> None:
    lenses = union(*(c.disc(side * 14.5, _EYES, 13.5) for side in _SIDES))
    c.fill(lenses, "#cfeaff", 0.2)
    arms = cut(c.line([(-32, -11), (32, -11)], 2.2), lenses)
    inked(c, union(abs(lenses) - 1.1, arms), "#3d4fd0", 1)


def _monocle_and_moustache(c: Canvas) -> None:
    lens = c.disc(_APART + 1, _EYES, 13)
    chain = c.line(curve((26, -3), (33, 10), (27, 20)), 1.2)
    inked(c, union(abs(lens) - 1.1, chain), GOLD, 1)
    whiskers = union(
        *(c.oval(s * 7.5, 7.5, 8.5, 3.8) for s in _SIDES),
        *(c.line(curve((s * 10, 9), (s * 20, 12), (s * 22, 5)), 3) for s in _SIDES),
    )
    inked(c, whiskers, CREAM, 1.5)


def _red_nose(c: Canvas) -> None:
    inked(c, c.disc(0, 3.5, 6.4), ramp(c.disc(-2, 1, 0), {0: "#ff8a80", 8: "#d80f2c"}), 1.6)
    c.fill(c.disc(-2, 1.2, 1.7), "white")


WEAR: dict[str, Feature] = {
    "sensible": _spectacles,
    "contrary": _monocle_and_moustache,
    "silly": _red_nose,
}

PRESENTER: dict[str, Feature] = {
    "eyes": _face(_cheeks, _eyes, partial(_brows, right=(2, 3))),
    "eyes-aside": _face(_cheeks, partial(_eyes, look=(3.2, 0.5)), _brows),
    "eyes-raised": _face(_cheeks, _eyes, _raised),
    "eyes-blink": _face(_cheeks, partial(_shut, arch=-4), _brows),
    "eyes-beaming": _face(_cheeks, _happy, _raised),
    "mouth-0": partial(_smile, wide=13, deep=12),
    "mouth-1": partial(_grin, wide=13, deep=8),
    "mouth-2": partial(_grin, wide=11, deep=13),
    "mouth-3": partial(_grin, wide=14, deep=18),
}
