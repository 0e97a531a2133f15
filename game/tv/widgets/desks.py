"""The row of contestants: each character stands on a desk that bears its player's name."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.tv import theme
from game.tv.paint import art, shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box
from game.tv.widgets.cast import PODIUM

_TOP, _HEIGHT = 854, 116
_PLATE_HEIGHT = 64  # two lines of the smallest text
LIT_SIZE = 128
_TAG_FOOT = 126  # above the desk
_CORNER_RADIUS = 18
_BEAM_WIDTH = 230


class Tag(NamedTuple):
    """A label above a character's head."""

    words: str
    fill: theme.Fill = theme.PAPER
    glyph: Surface | None = None


def places(count: int) -> list[Box]:
    """Where that many desks stand, from the left."""
    return theme.in_a_row(count, _TOP, _HEIGHT, 250)


def desk(canvas: Canvas, box: Box, seat: int, name: str, lit: bool, dim: bool) -> Box:
    """Draw a desk at one of the `places`, and return the space below its name."""
    if canvas.shows(box.x - shapes.GLOW):
        canvas.group(_draw_furniture, box, seat, name, lit, dim)
    return box.part(0, _PLATE_HEIGHT)


def footing(box: Box, lit: bool) -> tuple[int, int, int]:
    """Where the character on that desk stands, as x and y, and how tall it is."""
    return box.centre[0], box.y + 3, LIT_SIZE if lit else PODIUM


def desk_tag(canvas: Canvas, box: Box, tag: Tag, lit: bool) -> None:
    """A label above the character on that desk."""
    _x, _y, size = footing(box, lit)
    canvas.group(_draw_tag, box, box.y - _TAG_FOOT - (size - PODIUM), tag)


def _draw_furniture(canvas: Canvas, box: Box, seat: int, name: str, lit: bool, dim: bool) -> None:
    colour = theme.SEAT_COLOURS[seat]
    if lit:
        beam = art.sized("spotlight", _BEAM_WIDTH, theme.CREAM)
        canvas.put(beam, box.centre[0] - _BEAM_WIDTH // 2, box.y + 18 - beam.height)
        canvas.glow(box, colour)
    canvas.put(_front(box.w, box.h, colour, lit, dim), box.x, box.y)
    plate = box.part(0, 2, h=_PLATE_HEIGHT).inset(8)
    canvas.paragraph(name, plate, 30, colour if dim else theme.INK)


def empty_desk(canvas: Canvas, box: Box, words: str, inviting: bool = False) -> None:
    canvas.panel(box, edge=theme.GOLD if inviting else theme.FAINT, radius=_CORNER_RADIUS)
    canvas.paragraph(words, box.inset(10, 8), 26, theme.GOLD if inviting else theme.LILAC)


def _draw_tag(canvas: Canvas, over: Box, foot: int, tag: Tag) -> None:
    lead = tag.glyph.width + 6 if tag.glyph else 0
    needed = text.width(tag.words, theme.SMALLEST_TEXT) + lead + 20
    high = 42 if needed <= over.w else 72
    box = Box(over.x, foot - high, over.w, high)
    dark = tag.fill == theme.PANEL
    canvas.panel(box, tag.fill, theme.EDGE if dark else None, _CORNER_RADIUS, 2)
    if tag.glyph:
        canvas.centre(tag.glyph, box.x + 10 + tag.glyph.width // 2, box.centre[1])
    canvas.paragraph(
        tag.words,
        box.inset(10).part(lead, 0),
        30 if needed * 1.2 < over.w else 26,
        theme.CREAM if dark else theme.INK,
    )


@lru_cache(20)
def _front(width: int, height: int, colour: theme.Colour, lit: bool, dim: bool) -> Surface:
    unlit_edge = theme.FAINT if dim else theme.EDGE
    edge = theme.CREAM if lit else unlit_edge
    sprite = shapes.edged(width, height, theme.PANEL, _CORNER_RADIUS, edge, 3)
    if not dim:
        red, green, blue = ((2 * each + 255) // 3 for each in colour)
        fill = ((red, green, blue), colour)
        plate = shapes.rounded(width - 6, _PLATE_HEIGHT + _CORNER_RADIUS, fill, _CORNER_RADIUS - 3)
        sprite.blit(plate, (3, 3), (0, 0, width, _PLATE_HEIGHT - 1))
    return sprite
