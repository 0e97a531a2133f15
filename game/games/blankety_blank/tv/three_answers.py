"""A Head to Head's three answers, and the labels that say who chose which."""

from game.tv import theme
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

TILES = [Box(392 + 384 * place, 456, 368, 156) for place in range(3)]


def tile(canvas: Canvas, option: int, words: str, room: bool, pick: bool) -> None:
    """A Head to Head's answer, which the room or the contestant may have chosen."""
    box = TILES[option]
    fill = theme.PANEL
    if room:
        fill = theme.MINT if pick else theme.GILT
    canvas.panel(box, fill, theme.WHITE if room or pick else theme.EDGE, 28, 4)
    ink = theme.INK if room else theme.CREAM
    canvas.paragraph(words, box.inset(18, 14), 56, ink, smallest=theme.CARD_TEXT)


def marker(canvas: Canvas, option: int, words: str, fill: theme.Fill, above: float | None) -> None:
    """A label on one of the three: underneath it, or this far `above` where it comes to rest."""
    tile = TILES[option]
    y = tile.bottom + 16 if above is None else tile.y - 16 - int(above)
    box = theme.around(tile.centre[0], y, 320, 54)
    canvas.panel(box, fill, theme.INK, 27)
    canvas.text(words, box.inset(18), 34, theme.INK)
