"""The scoreboard: a lane each, and the characters run as far as their scores."""

from functools import cache

from pygame import Surface

from game.engine.cues import Standing
from game.tv import theme
from game.tv.paint import easing, shapes
from game.tv.paint.canvas import Canvas
from game.tv.paint.text import Face
from game.tv.theme import Box

_LANES = Box(96, 290, 1728, 676)
_START, _RUN = 400, 860  # from a lane's left edge, and then as far as the leader gets
_TILE = 48
_SHORTEST_RACE = 5  # so that one point does not look like the finish


def lanes(count: int) -> list[Box]:
    pitch = min(150, _LANES.h // count)
    top = (_LANES.h - pitch * count) // 3
    return [_LANES.part(0, top + pitch * place, h=pitch - 8) for place in range(count)]


def lane(canvas: Canvas, box: Box, name: str, runner: Standing, most: int, run: float) -> int:
    """Draw all but the runner, who has come `run` of the way. Returns where they are."""
    colour, leads = theme.SEAT_COLOURS[runner.seat], runner.score == most > 0 and run >= 1
    canvas.panel(box, edge=theme.GOLD if leads else theme.FAINT, radius=24, rim=4 if leads else 2)
    canvas.paragraph(name, box.part(20, 0, _START - 40), 48, colour, "left")
    score = runner.before + (runner.score - runner.before) * easing.in_out(run)
    length = int(_RUN * max(0, score) / max(most, _SHORTEST_RACE))
    # Laid in tiles, so that a growing track needs no new sprite and repaints only its end.
    tile = _tile(box.h * 5 // 9, colour)
    for across in (*range(0, length, _TILE // 2), length):
        canvas.put(tile, box.x + _START + across, box.centre[1] - tile.height // 2)
    x = box.x + _START + length + _TILE + box.h // 2 + 12
    figure = Box(x + box.h // 2 + 20, box.y, 120, box.h)
    canvas.text(
        str(round(score)), figure, 56, theme.GOLD if leads else theme.CREAM, Face.BLOCK, "left"
    )
    gained = runner.score - runner.before
    note = runner.note or (f"{gained:+}" if gained and runner.before else "")
    canvas.text(note, Box(box.right - 204, box.y, 180, box.h), 34, theme.LILAC, align="right")
    return x


@cache
def _tile(high: int, colour: theme.Colour) -> Surface:
    red, green, blue = (each * 3 // 4 for each in colour)
    return shapes.rounded(_TILE, high, (colour, (red, green, blue)), 10)
