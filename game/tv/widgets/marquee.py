"""The gold frame with chasing bulbs, and the card inside it."""

from functools import cache, lru_cache
from itertools import cycle

from pygame import Surface

from game.tv import theme
from game.tv.paint import art, shapes, slices
from game.tv.paint.canvas import Canvas
from game.tv.paint.layer import Layer
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.paint.text import Face
from game.tv.theme import Box

PHRASE = Box(392, 56, 1136, 230)

_RIM = 34
_BULB_PITCH = 46
_FAINTEST_HALO = 8  # alpha
_CHASE_STEP_MS = 170  # a bulb is off for one step in three, so it flashes twice a second


def marquee(canvas: Canvas, box: Box, now: int | None) -> Box:
    """Draw the frame and return the space inside. With no time given, the bulbs stay lit."""
    if canvas.shows(box.x):
        canvas.spread(_frame(box.h), box)
        unlit = None if now is None else now // _CHASE_STEP_MS % 3
        for side in _bulbs(box.w, box.h, unlit):
            canvas.place(side, box.x, box.y)
    return box.inset(_RIM, _RIM)


def card(canvas: Canvas, box: Box, words: str, side: str | None, turned: float = 1.0) -> None:
    """A card with those words, `turned` from edge-on (0) to flat (1)."""
    if turned <= 0:
        return  # edge-on, so lettering it can wait for a less busy frame
    with canvas.flipping(box, turned):
        canvas.panel(box, theme.CARD_FILLS.get(side, theme.PAPER), None, 14)
        size = _card_text_size(words)
        canvas.paragraph(words, box.inset(22, 2), size, theme.INK, smallest=theme.CARD_TEXT)


def _card_text_size(words: str) -> int:
    if len(words) < 22:
        return 80
    return 64 if len(words) < 70 else 56


def category(canvas: Canvas, box: Box, words: str, turned: float = 1.0) -> None:
    with canvas.flipping(box, turned):
        canvas.panel(box, theme.PAPER, None, 14)
        canvas.text(words, box.inset(20), 64, theme.INK, Face.SCRIPT, smallest=theme.CARD_TEXT)


def _sockets(width: int, height: int) -> list[list[tuple[int, int]]]:
    """Where the bulbs go on each side, clockwise from the top left."""
    edge = _RIM // 2
    wide, high = width - 2 * edge, height - 2 * edge
    across = round(wide / _BULB_PITCH)
    down = round(high / _BULB_PITCH)
    # A multiple of three in all, so that the chase has no seam.
    across += (1 - across - down) % 3 - 1
    corners = [(edge, edge), (edge + wide, edge), (edge + wide, edge + high), (edge, edge + high)]
    sockets = []
    for side, (x, y) in enumerate(corners):
        (to_x, to_y), count = corners[(side + 1) % 4], down if side % 2 else across
        sockets.append(
            [(x + (to_x - x) * n // count, y + (to_y - y) * n // count) for n in range(count)]
        )
    return sockets


@sprite_cache(megabytes=3)
def _frame(height: int) -> slices.Slices:
    width = 2 * (_RIM + 14) + 1  # its two ends, and the column that `slices.cut` stretches
    sprite = shapes.edged(width, height, theme.FRAME, 30, theme.GOLD, 2)
    well = shapes.rounded(width - 2 * _RIM, height - 2 * _RIM, (theme.NIGHT, theme.NIGHT), 14)
    sprite.blit(well, (_RIM, _RIM))
    return slices.cut(sprite)


@lru_cache(32)
def _bulbs(width: int, height: int, unlit: int | None) -> list[Layer]:
    """A layer for each side, in which one bulb of every three is `unlit`."""
    bulbs = cycle([_bulb("off" if third == unlit else "on") for third in range(3)])
    return [
        Layer.of(
            (bulb, bulb.get_rect(center=socket).topleft)
            for socket, bulb in zip(side, bulbs, strict=False)
        )
        for side in _sockets(width, height)
    ]


@cache
def _bulb(state: str) -> Surface:
    """A bulb without the clear margins of its file, which would only slow the painting."""
    picture = art.picture(f"bulb-{state}")
    return picture.subsurface(picture.get_bounding_rect(_FAINTEST_HALO)).copy()
