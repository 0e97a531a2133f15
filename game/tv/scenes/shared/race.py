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
_START_X = 400  # from a lane's left edge
_LONGEST_TRACK = 860
_TILE_WIDTH = 48
_FEWEST_POINTS_AT_THE_FINISH = 5  # so that one point does not look like the finish


def lanes(count: int) -> list[Box]:
    pitch = min(150, _LANES.h // count)
    top = (_LANES.h - pitch * count) // 3
    return [_LANES.part(0, top + pitch * place, h=pitch - 8) for place in range(count)]


def leads(runner: Standing, most: int, run: float) -> bool:
    """Whether the race is run and this runner has the top score, `most`."""
    return run >= 1 and most > 0 and runner.score == most


def lane(canvas: Canvas, box: Box, name: str, runner: Standing, most: int, run: float) -> int:
    """Draw a lane whose runner has come `run` of the way, and return the x for their character."""
    colour = theme.SEAT_COLOURS[runner.seat]
    ahead = leads(runner, most, run)
    canvas.panel(box, edge=theme.GOLD if ahead else theme.FAINT, radius=24, rim=4 if ahead else 2)
    canvas.paragraph(name, box.part(20, 0, _START_X - 40), 48, colour, "left")
    score = runner.before + (runner.score - runner.before) * easing.in_out(run)
    length = int(_LONGEST_TRACK * max(0, score) / max(most, _FEWEST_POINTS_AT_THE_FINISH))
    tile = _tile(box.h * 5 // 9, colour)
    canvas.group(_draw_track, tile, box.x + _START_X, box.centre[1] - tile.height // 2, length)
    x = box.x + _START_X + length + _TILE_WIDTH + box.h // 2 + 12
    figure = Box(x + box.h // 2 + 20, box.y, 120, box.h)
    canvas.text(
        str(round(score)), figure, 56, theme.GOLD if ahead else theme.CREAM, Face.BLOCK, "left"
    )
    gained = runner.score - runner.before
    note = runner.note or (f"{gained:+}" if gained and runner.before else "")
    canvas.text(note, Box(box.right - 204, box.y, 180, box.h), 34, theme.LILAC, align="right")
    return x


def _draw_track(canvas: Canvas, tile: Surface, x: int, y: int, length: int) -> None:
    """A track is laid in tiles, so that it needs no new sprite as it grows."""
    for across in (*range(0, length, _TILE_WIDTH // 2), length):
        canvas.put(tile, x + across, y)


@cache
def _tile(high: int, colour: theme.Colour) -> Surface:
    red, green, blue = (each * 3 // 4 for each in colour)
    return shapes.rounded(_TILE_WIDTH, high, (colour, (red, green, blue)), 10)
