"""A seat's podium, its badge, and the tag above it."""

from functools import lru_cache

from pygame import Surface

from game.engine.players import Player
from game.engine.table import Table
from game.party.controls import PHONE
from game.tv import theme
from game.tv.input.door import claim_choice
from game.tv.paint import art, glyphs, shapes, text
from game.tv.paint.canvas import Canvas
from game.tv.theme import Box

HEADER = 52


def podium(canvas: Canvas, box: Box, player: Player, lit: bool = False) -> Box:
    """Draw it with its name, and return the space below the name."""
    if lit:
        canvas.glow(box, theme.SEAT_COLOURS[player.seat])
    canvas.put(_body(box.w, box.h, player.seat, lit), box.x, box.y)
    name_plate(canvas, box.part(0, 0, h=HEADER).inset(8), player, theme.INK)
    return box.part(0, HEADER)


def name_plate(
    canvas: Canvas, box: Box, player: Player, colour: theme.Colour | None = None, size: int = 30
) -> None:
    """A seat's symbol and name, centred together."""
    colour = colour or theme.SEAT_COLOURS[player.seat]
    lead = size + 2
    made = text.line(player.name, box.w - lead, size, theme.SMALLEST_TEXT, colour, text.Face.BODY)
    x = (box.w - lead - made.sprite.width) // 2
    canvas.centre(
        art.symbol(player.seat, size - 4, colour), box.x + x + size // 2 - 2, box.centre[1]
    )
    canvas.text(player.name, box.part(x + lead, 0, box.w - lead), size, colour, align="left")


def badge(canvas: Canvas, x: int, y: int, seat: int, wide: int = 150) -> None:
    colour = theme.SEAT_COLOURS[seat]
    canvas.glow(theme.around(x, y, wide, wide), colour)
    canvas.centre(shapes.disc(wide, colour), x, y)
    canvas.centre(art.symbol(seat, wide // 2, theme.INK), x, y)


def tag(
    canvas: Canvas,
    over: Box,
    words: str,
    fill: theme.Fill = theme.PAPER,
    glyph: Surface | None = None,
) -> None:
    box = theme.around(over.centre[0], over.y - 26, min(over.w, 202), 42)
    canvas.panel(box, fill, None, 21)
    inside = box.inset(10)
    if glyph:
        canvas.centre(glyph, inside.x + 22, box.centre[1])
        inside = inside.part(44, 0)
    canvas.text(words, inside, 26, theme.CREAM if fill is theme.PANEL else theme.INK)


def absence_tag(canvas: Canvas, over: Box, table: Table, player: Player) -> bool:
    """Tag a seat whose device has gone. False if it has not."""
    device = None if player.panellist else table[player.seat].device  # it may be a stand-in
    if device is None or device in table.connected:
        return False
    if device.startswith(PHONE):
        tag(canvas, over, "Phone away", theme.PANEL)
    else:
        glyph = glyphs.choice(claim_choice(table.on(device)[0]), keyboard=False, size=36)
        tag(canvas, over, "to rejoin", theme.PANEL, glyph)
    return True


@lru_cache(48)
def _body(width: int, height: int, seat: int, lit: bool) -> Surface:
    colour = theme.SEAT_COLOURS[seat]
    sprite = shapes.edged(width, height, theme.PANEL, 20, colour if lit else theme.FAINT, 4)
    sprite.blit(
        shapes.rounded(width, HEADER + 20, (colour, colour), 20), area=(0, 0, width, HEADER)
    )
    return sprite
