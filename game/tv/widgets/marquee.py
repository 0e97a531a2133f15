"""The gold frame with chasing bulbs, and the card inside it."""

from functools import lru_cache

from game.tv import theme
from game.tv.paint import art, shapes, slices
from game.tv.paint.canvas import Canvas, Item
from game.tv.paint.sprite_cache import sprite_cache
from game.tv.paint.text import Face
from game.tv.theme import Box

SENTENCE = Box(392, 56, 1136, 360)
PHRASE = Box(392, 56, 1136, 230)
CATEGORY = Box(460, 58, 1000, 164)

_RIM = 34
_PITCH = 46
_STEP = 170  # ms; a bulb is off for one step in three, so it flashes twice a second


def marquee(canvas: Canvas, box: Box, now: int | None) -> Box:
    """Draw the frame and return the space inside. With no time given, the bulbs stay lit."""
    canvas.spread(_frame(box.h), box)
    canvas.items += _bulbs(box, None if now is None else now // _STEP % 3)
    return box.inset(_RIM, _RIM)


def card(canvas: Canvas, box: Box, words: str, side: str | None, turned: float = 1.0) -> None:
    if turned <= 0:
        return  # edge-on, so lettering it can wait for a less busy frame
    with canvas.flipping(box, turned):
        canvas.panel(box, theme.CARD_FILLS.get(side, theme.PAPER), None, 14)
        size = 64 if len(words) < 70 else 56
        size = 80 if len(words) < 22 else size
        canvas.paragraph(words, box.inset(22, 2), size, theme.INK, smallest=theme.CARD_TEXT)


def category(canvas: Canvas, box: Box, words: str, turned: float = 1.0) -> None:
    with canvas.flipping(box, turned):
        canvas.panel(box, theme.PAPER, None, 14)
        canvas.text(words, box.inset(20), 64, theme.INK, Face.SCRIPT, smallest=theme.CARD_TEXT)


def _sockets(width: int, height: int) -> list[tuple[int, int]]:
    """Clockwise from the top left, and a multiple of three, so that the chase has no seam."""
    edge = _RIM // 2
    wide, high = width - 2 * edge, height - 2 * edge
    across, down = round(wide / _PITCH), round(high / _PITCH)
    across += (1 - across - down) % 3 - 1
    corners = [(edge, edge), (edge + wide, edge), (edge + wide, edge + high), (edge, edge + high)]
    sockets = []
    for side, (x, y) in enumerate(corners):
        (to_x, to_y), count = corners[(side + 1) % 4], down if side % 2 else across
        sockets += [
            (x + (to_x - x) * n // count, y + (to_y - y) * n // count) for n in range(count)
        ]
    return sockets


@sprite_cache(megabytes=3)
def _frame(height: int) -> slices.Slices:
    width = 2 * (_RIM + 14) + slices.STRIP
    sprite = shapes.edged(width, height, theme.FRAME, 30, theme.GOLD, 2)
    well = shapes.rounded(width - 2 * _RIM, height - 2 * _RIM, (theme.NIGHT, theme.NIGHT), 14)
    sprite.blit(well, (_RIM, _RIM))
    return slices.cut(sprite)


@lru_cache(32)
def _bulbs(box: Box, dark: int | None) -> list[Item]:
    on, off = art.picture("bulb-on"), art.picture("bulb-off")
    return [
        (off if number % 3 == dark else on, on.get_rect(center=(box.x + x, box.y + y)).topleft)
        for number, (x, y) in enumerate(_sockets(box.w, box.h))
    ]
